import type { Translator, WorldContext } from '../session/world-context.ts';
import { siegeAnnouncements } from './announcements.ts';
import { siegeBattle } from './battle.ts';
import { castleNpcs } from './castle-npcs.ts';
import { siegeCommand } from './command.ts';
import { siegeCrown } from './crown.ts';
import { effectChanges } from './effect-changes.ts';
import { castleGates } from './gates.ts';
import { huntingGround } from './hunting-ground.ts';
import { siegeMachines } from './machines.ts';
import { siegeRegistration } from './registration.ts';
import { siegeStatus } from './status.ts';
import { castleTaxes } from './taxes.ts';
import { castleUpkeep } from './upkeep.ts';

const TRANSLATORS = [
  siegeStatus,
  siegeRegistration,
  castleUpkeep,
  castleTaxes,
  huntingGround,
  castleNpcs,
  castleGates,
  effectChanges,
  siegeBattle,
  siegeCrown,
  siegeMachines,
  siegeCommand,
  siegeAnnouncements,
];

export function siegeTranslators(world: WorldContext): Translator[] {
  return TRANSLATORS.map((translator) => translator(world));
}
