import type { MONSTER_BEHAVIOURS } from '../../../content/schema/creatures.ts';
import type { Behaviour } from '../rules.ts';

const LOOKS_ABOUT_SECONDS = 1;

export const BEHAVIOURS: Record<(typeof MONSTER_BEHAVIOURS)[number], Behaviour> = {
  aggressive: {
    idle({ tools }, monster) {
      const rest = tools.roam(monster);
      return tools.ambush(monster) ? LOOKS_ABOUT_SECONDS : Math.max(rest, LOOKS_ABOUT_SECONDS);
    },
  },
  passive: { idle: ({ tools }, monster) => tools.roam(monster) },
  /** It stands and takes it. */
  dummy: {},
};
