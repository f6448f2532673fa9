import type { Content } from '../../content/content.ts';
import { mintZen } from '../../rules/ledger.ts';
import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import type { Bounty } from './protocol.ts';
import { isMet } from './rules.ts';

function stands({ monsters, resources, maps }: Content, { kind, subject, map }: Bounty): boolean {
  return maps.has(map) && { kill: monsters, gather: resources, dungeon: maps }[kind].has(subject);
}

export function reconcileBounties({ content, snapshot, characters, changes }: Reconciliation): void {
  for (const character of characters) {
    for (const bounty of character.bounties) {
      if (!stands(content, bounty)) {
        if (isMet(bounty)) mintZen(snapshot.realm.ledger, character, bounty.zen, 'bounties');
        changes.note(`Bounties on what is gone, ${isMet(bounty) ? 'paid in Zen' : 'dropped'}`);
      } else if (bounty.item !== null && !content.items.has(bounty.item)) {
        changes.note(`The item "${bounty.item}" is gone. Bounties that no longer promise it`);
        bounty.item = null;
      }
    }
    character.bounties = character.bounties.filter((bounty) => stands(content, bounty));
  }
}
