import type { FittingBehaviourId } from '../../../content/schema/siege.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import type { CheckResult } from '../../../sim/zone/commands/check.ts';
import { tellMap, type Zone } from '../../../sim/zone/zone.ts';
import { isOfTheHouse } from '../rules/sides.ts';
import { isBattleOn, refusalBySide } from './allegiance.ts';
import { holderAt, keepCrown, keepSwitch } from './crown.ts';
import type { Fitting } from './fittings.ts';
import { keepMachine, manMachine, shotOf } from './machines.ts';
import { keepPassage, pass, refusalForPassing } from './passages.ts';
import type { Castle } from './state.ts';
import { findWork } from './structures.ts';
import { refreshTerrain } from './terrain.ts';

interface FittingBehaviour {
  /** Whether it is on the map only during the battle. */
  transient?: true;
  /** For someone who is within its reach. */
  use?(zone: Zone, castle: Castle, actor: Character, fitting: Fitting, yields: boolean): CheckResult;
  /** In every tick, or in every tick of the battle. */
  always?(zone: Zone, castle: Castle, fitting: Fitting): void;
  inBattle?(zone: Zone, castle: Castle, fitting: Fitting): void;
  /** Which of its two looks the viewer is shown. */
  isActive?(zone: Zone, castle: Castle, viewer: Character, fitting: Fitting): boolean;
}

/** Why the lever is not for this character, if it is not. */
export function refusalForPulling(zone: Zone, actor: Character, lever: Fitting): Refusal | null {
  if (lever.kind.for !== 'defenders' || isBattleOn(zone)) return refusalBySide(zone, actor, lever);
  return isOfTheHouse(zone.state.siegeStatus, actor) ? null : 'not-owner';
}

function pullLever(zone: Zone, castle: Castle, actor: Character, lever: Fitting): CheckResult {
  const gate = findWork(castle, 'gate', lever.number);
  const refusal = refusalForPulling(zone, actor, lever);
  if (refusal || gate?.life !== 'alive') return refusal ?? 'destroyed';
  return () => {
    gate.open = !gate.open;
    refreshTerrain(zone, castle);
    tellMap(zone, { type: 'GATE_MOVED', actor: actor.name, number: gate.number, open: gate.open });
  };
}

const BEHAVIOURS: Record<FittingBehaviourId, FittingBehaviour> = {
  crown: { inBattle: keepCrown, isActive: (_zone, { state }) => state.crown !== 'locked' },
  switch: {
    inBattle: keepSwitch,
    isActive: (_zone, castle, _viewer, fitting) => holderAt(castle, fitting) !== undefined,
  },
  lever: {
    use: pullLever,
    isActive: (_zone, castle, _viewer, { number }) => findWork(castle, 'gate', number)?.open ?? false,
  },
  machine: {
    transient: true,
    use: manMachine,
    inBattle: keepMachine,
    isActive: (_zone, castle, _viewer, fitting) => shotOf(castle, fitting) !== undefined,
  },
  passage: { use: pass, always: keepPassage, isActive: (...look) => refusalForPassing(...look) === null },
  inert: {},
};

const BY_NAME = new Map(Object.entries(BEHAVIOURS));

const PLUGGED: FittingBehaviour = {
  use(zone, _castle, actor, fitting) {
    const { behaviour } = fitting.kind;
    const use = zone.rules.behaviours.get(behaviour)?.use;
    return use?.(zone, actor, fitting) ?? 'not-usable';
  },
};

export function fittingBehaviourOf({ kind }: Fitting): FittingBehaviour {
  return BY_NAME.get(kind.behaviour) ?? PLUGGED;
}

export function isPresent(zone: Zone, fitting: Fitting): boolean {
  return !fittingBehaviourOf(fitting).transient || isBattleOn(zone);
}
