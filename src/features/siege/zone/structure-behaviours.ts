import type { StructureBehaviourId } from '../../../content/schema/siege.ts';
import { ticks } from '../../../kernel/time.ts';
import { MAX_MANA } from '../../../rules/gear.ts';
import { heal } from '../../../sim/zone/combat/harm.ts';
import type { Structure } from '../../../sim/zone/state.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { isDefender } from '../rules/sides.ts';
import { sideOf, standingAround } from './allegiance.ts';
import type { Castle } from './state.ts';
import { isWork } from './structures.ts';

interface StructureBehaviour {
  /** Whether its tiles are shut while it stands and is not open. */
  blocks?: true;
  /** While it stands. */
  everySecond?(zone: Zone, castle: Castle, structure: Structure): void;
}

const BEHAVIOURS: Record<StructureBehaviourId, StructureBehaviour> = {
  barrier: { blocks: true },
  guardian: {
    everySecond(zone, { siege }, statue) {
      const { regenSeconds, healTiles, healShare } = siege.guardian;
      const percent = isWork(statue) ? (siege[statue.structure].regen[statue.regenLevel]?.value ?? 0) : 0;
      if (percent > 0 && zone.tick % ticks(Math.round(regenSeconds)) === 0) {
        const gain = Math.max(1, Math.floor((statue.maxHealth * percent) / 100));
        statue.health = Math.min(statue.maxHealth, statue.health + gain);
      }
      for (const character of standingAround(zone, statue, healTiles)) {
        if (isDefender(zone.state.siegeStatus, character))
          heal(zone, statue, character, character.maxHealth * healShare);
      }
    },
  },
  'life-stone': {
    everySecond(zone, castle, stone) {
      if (builtShareOf(zone, castle, stone) < 1) return;
      const { healTiles, healShare } = castle.siege.lifeStone;
      for (const character of standingAround(zone, stone, healTiles)) {
        if (sideOf(zone, character) !== stone.side) continue;
        heal(zone, stone, character, character.maxHealth * healShare);
        character.mana = Math.min(MAX_MANA, character.mana + Math.ceil(MAX_MANA * healShare));
      }
    },
  },
  inert: {},
};

const BY_NAME = new Map(Object.entries(BEHAVIOURS));

const PLUGGED: StructureBehaviour = {
  everySecond(zone, { siege }, structure) {
    const { behaviour } = siege[structure.structure];
    zone.rules.behaviours.get(behaviour)?.everySecond?.(zone, structure);
  },
};

export function behaviourOf({ siege }: Castle, { structure }: Structure): StructureBehaviour {
  return BY_NAME.get(siege[structure].behaviour) ?? PLUGGED;
}

/** It rises in stages, to 1. */
export function builtShareOf({ tick }: Zone, { siege }: Castle, structure: Structure): number {
  const { stages, stageSeconds } = siege.lifeStone;
  if (isWork(structure) || stages === 0) return 1;
  return Math.min(1, Math.floor((tick - structure.builtAt) / ticks(stageSeconds)) / stages);
}
