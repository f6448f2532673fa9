import type { PacketHandler, WorldContext } from '../world-context.ts';
import { castleAttendants } from './attendants.ts';
import { siegeBattle } from './battle.ts';
import { siegeCommand } from './command.ts';
import { siegeCrown } from './crown.ts';
import { effectChanges } from './effect-changes.ts';
import { castleGates } from './gates.ts';
import { siegeHeralds } from './heralds.ts';
import { huntingGround } from './hunting-ground.ts';
import { siegeMachines } from './machines.ts';
import { siegeRegistration } from './registration.ts';
import { siegeStatus } from './status.ts';
import { castleTaxes } from './taxes.ts';
import { castleUpkeep } from './upkeep.ts';

const FEATURES = [
  siegeStatus,
  siegeRegistration,
  castleUpkeep,
  castleTaxes,
  huntingGround,
  castleAttendants,
  castleGates,
  effectChanges,
  siegeBattle,
  siegeCrown,
  siegeMachines,
  siegeCommand,
  siegeHeralds,
];

export function siegeFeatures(world: WorldContext): PacketHandler[] {
  return FEATURES.map((feature) => feature(world));
}
