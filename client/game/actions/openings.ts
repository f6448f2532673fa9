// Whether an ability's conditions forbid it just now, or make it worth pressing.
import type { Codex } from '../../../src/content/content.ts';
import type { Ability } from '../../../src/content/schema/classes.ts';
import type { Condition } from '../../../src/content/schema/effects.ts';
import { NOBODY } from '../../../src/protocol/bodies.ts';
import type { EntityView } from '../../../src/protocol/views.ts';
import { holds, type Subject, type User } from '../../../src/rules/auras.ts';
import { heldAurasOf } from '../world/auras.ts';
import { type Fighter, isFighter, type World } from '../world/world.ts';

export type Opening = 'barred' | 'plain' | 'lit';

function subjectOf(codex: Codex, fighter: Fighter): Subject {
  const { id, x, y, health, maxHealth } = fighter;
  return { id, x, y, health, maxHealth, auras: heldAurasOf(codex, fighter) };
}

function userOf({ codex, me, self, entities }: World): User {
  const isPet = (entity: EntityView): boolean =>
    entity.kind === 'pet' && entity.owner === me.value.id && entity.life === 'alive';
  return { ...subjectOf(codex, me.value), mana: self.value.mana, hasPet: [...entities.values()].some(isPet) };
}

const asksForAura = ({ has, targetHas }: Condition): boolean => (has ?? targetHas) !== undefined;
/** A pet or a distance is no news, since it holds most of the time. */
const isPassing = (condition: Condition): boolean =>
  asksForAura(condition) || (condition.below ?? condition.targetBelow) !== undefined;

/** The moments to press it. The pack's hints for bots know them best, such as how many stacks to wait for. */
function momentsFor({ auras }: Codex, { hints = [], requires, effects }: Ability): Condition[] {
  const hinted = hints.flatMap(({ when }) => (when && asksForAura(when) ? when : []));
  if (hinted.length > 0) return hinted;
  const fullStacks = effects.flatMap((effect) =>
    'perStack' in effect && effect.perStack ? { has: effect.perStack, stacks: auras.get(effect.perStack)?.stacks } : [],
  );
  if (fullStacks.length > 0) return fullStacks;
  return [requires, ...effects.map(({ when }) => when)].flatMap((when) => (when && isPassing(when) ? when : []));
}

/** `aim` gives whom it would be used on. It is asked only if that matters. */
export function openingFor(world: World, ability: Ability, aim: () => EntityView | undefined): Opening {
  const moments = momentsFor(world.codex, ability);
  if (!ability.requires && moments.length === 0) return 'plain';
  const [user, aimed] = [userOf(world), aim()];
  const nobody = { ...user, id: NOBODY, health: 1, maxHealth: 1, auras: [] };
  const unaimed = ability.target === 'enemy' ? nobody : user;
  const target = aimed && isFighter(aimed) ? subjectOf(world.codex, aimed) : unaimed;
  if (!holds(ability.requires, user, target)) return 'barred';
  return moments.some((moment) => holds(moment, user, target)) ? 'lit' : 'plain';
}
