// What characters were in the middle of.
import type { Content, Table } from '../../../content/content.ts';
import type { Task } from '../../../protocol/bodies.ts';
import type { Bounty } from '../../../features/bounties/protocol.ts';
import type { TaskKind } from '../../../protocol/views.ts';
import { isMet } from '../../../features/bounties/rules.ts';
import { mintZen } from '../../../rules/ledger.ts';
import type { Reconciliation } from './changes.ts';

function isPossible(content: Content, { kind, subject }: Task): boolean {
  const subjects: Partial<Record<TaskKind, Table<unknown>>> = {
    cast: content.abilities,
    eat: content.items,
    drink: content.items,
    craft: content.recipes,
    gather: content.resources,
  };
  return subjects[kind]?.has(subject) ?? true;
}

function stands({ monsters, resources, maps }: Content, { kind, subject, map }: Bounty): boolean {
  return maps.has(map) && { kill: monsters, gather: resources, dungeon: maps }[kind].has(subject);
}

export function reconcilePursuits({ content, snapshot, characters, changes }: Reconciliation): void {
  for (const character of characters) {
    if (character.task && !isPossible(content, character.task)) {
      character.task = null;
      changes.note('Meals, spells and pieces of work broken off');
    }
    for (const bounty of character.bounties) {
      if (!stands(content, bounty)) {
        if (isMet(bounty)) mintZen(snapshot.realm.ledger, character, bounty.zen);
        changes.note(`Bounties on what is gone, ${isMet(bounty) ? 'paid in Zen' : 'dropped'}`);
      } else if (bounty.item !== null && !content.items.has(bounty.item)) {
        changes.note(`The item "${bounty.item}" is gone. Bounties that no longer promise it`);
        bounty.item = null;
      }
    }
    character.bounties = character.bounties.filter((bounty) => stands(content, bounty));
  }
}
