import { z } from 'zod';
import type { Step } from '../../../kernel/slices.ts';
import { NEVER } from '../../../kernel/time.ts';

const oldCharacter = z.looseObject({ health: z.number() });
const oldCastle = z.looseObject({ garrison: z.array(z.number()) });
const oldFoe = z.looseObject({ id: z.number(), damage: z.number() });
const oldZone = z.looseObject({ monsters: z.array(z.looseObject({ foes: z.array(oldFoe) })) });

/** What does not fit the old schema is left as it is, for the new one to name. */
function step<T>(change: string, old: z.ZodType<T>, up: (value: T) => unknown): Step {
  return {
    change,
    up(value) {
      const { data } = old.safeParse(value);
      return data === undefined ? value : up(data);
    },
  };
}

export const AFTER_FIGHTS = step(
  "It recovers after a duel, may wait to log out, and keeps its pet's health.",
  oldCharacter,
  (old) => ({ ...old, petHealth: 1, healthBeforeDuel: old.health, respiteUntil: 0, leavesAt: NEVER }),
);

export const ADMITTED = step('It lists all who are inside, with their sides.', oldCastle, ({ garrison, ...old }) => ({
  ...old,
  admitted: Object.fromEntries(garrison.map((id) => [id, 'Defense'])),
}));

export const CREDITS = step("A monster's record of damage is kept apart from its foes.", oldZone, (old) => ({
  ...old,
  monsters: old.monsters.map((monster) => ({
    ...monster,
    foes: monster.foes.map(({ damage: _damage, ...foe }) => foe),
    credits: monster.foes.flatMap(({ id, damage }) => (damage > 0 ? { id, damage, support: 0 } : [])),
  })),
}));

export function renamed(from: string, to: string): Step {
  return step(`"${from}" is called "${to}".`, z.looseObject({}), ({ [from]: value, ...old }) => ({ ...old, [to]: value }));
}

export const STATUS_MESSAGE = step(
  'A "decree" is called "siege-status".',
  z.looseObject({ type: z.literal('decree') }),
  ({ decree, ...old }) => ({ ...old, type: 'siege-status', siegeStatus: decree }),
);
