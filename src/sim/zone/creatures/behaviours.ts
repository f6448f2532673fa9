import type { MONSTER_BEHAVIOURS } from '../../../content/schema/creatures.ts';
import type { NpcBehaviour } from '../../../plugins/api.ts';

const LOOKS_ABOUT_SECONDS = 1;

export const BEHAVIOURS: Record<(typeof MONSTER_BEHAVIOURS)[number], NpcBehaviour> = {
  aggressive: {
    idle(zone, monster) {
      const rest = zone.roam(monster);
      return zone.ambush(monster) ? LOOKS_ABOUT_SECONDS : Math.max(rest, LOOKS_ABOUT_SECONDS);
    },
  },
  passive: { idle: (zone, monster) => zone.roam(monster) },
  /** It stands and takes it. */
  dummy: {},
};
