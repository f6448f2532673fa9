// A character whose faction, class or profession is gone gets another, and its own back if that returns.
import { type Content, entryOf } from '../../../content/content.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { refreshStats } from '../../../rules/condition.ts';
import { statsOf } from '../../../rules/gear.ts';
import { changeProfession } from '../../../rules/professions.ts';
import { CALLINGS, type Calling } from '../../realm/state.ts';
import type { Reconciliation } from './changes.ts';

const TABLES = { faction: 'factions', class: 'classes', profession: 'professions' } as const;

/** Nothing is left of the old class but the health and power that it gave. */
function nearestClass(content: Content, character: Character): string[] {
  const gap = (id: string): number => {
    const { health, power } = statsOf(content, { ...character, class: id });
    return Math.abs(health / character.maxHealth - 1) + Math.abs(power / character.power - 1);
  };
  return [...content.classes.keys()].sort((a, b) => gap(a) - gap(b));
}

function substituteFor(content: Content, character: Character, calling: Calling): string {
  const [substitute] = calling === 'class' ? nearestClass(content, character) : content[TABLES[calling]].keys();
  if (substitute === undefined) throw new Error(`The pack has no ${calling} to give to ${character.name}.`);
  return substitute;
}

function takeUp(content: Content, character: Character, calling: Calling, id: string, skill: number): void {
  if (calling === 'profession') {
    changeProfession(character, id);
    character.skill = Math.max(character.skill, skill);
  } else character[calling] = id;
  if (calling !== 'class') return;
  character.hasPet = entryOf(content.classes, id).pet !== null;
  refreshStats(content, character);
}

export function reconcileCallings({ content, snapshot: { realm }, characters, changes }: Reconciliation): void {
  const members = new Map(realm.members.map((member) => [member.summary.id, member]));
  for (const character of characters) {
    const member = members.get(character.id);
    if (!member) continue;
    for (const calling of CALLINGS) {
      const table = content[TABLES[calling]];
      const [held, former] = [character[calling], member.former?.[calling]];
      if (former && table.has(former.id)) {
        delete member.former?.[calling];
        // Someone who has since chosen another keeps it.
        if (held === former.substitute) {
          takeUp(content, character, calling, former.id, former.skill);
          changes.note(`The ${calling} "${former.id}" is back. Characters who have it again`);
          continue;
        }
      }
      if (table.has(held)) continue;
      const substitute = substituteFor(content, character, calling);
      const { id, skill } = member.former?.[calling] ?? { id: held, skill: character.skill };
      member.former = { ...member.former, [calling]: { id, skill, substitute } };
      takeUp(content, character, calling, substitute, 0);
      changes.note(`The ${calling} "${held}" is gone. Characters who have "${substitute}" until it is back`);
    }
  }
}
