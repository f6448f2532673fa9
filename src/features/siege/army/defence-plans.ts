// The defenders' plans, as jobs for their squads.

import type { Point } from '../../../kernel/geometry.ts';
import { centreOf, contains, nearest, within } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { inView } from '../../../sim/zone/movement/sight.ts';
import type { DefencePlan, Job } from '../protocol/army.ts';
import { faceOf } from '../rules/front.ts';
import { wardAt } from '../rules/sides.ts';
import type { Work } from '../zone/structures.ts';
import { isWork } from '../zone/structures.ts';
import { threatTo } from './front.ts';
import { headcountOf } from './sightings.ts';
import type { Deployment, Situation } from './situation.ts';
import { andTheRest, isStruck, jobAt, jobAtGate, mostOf, times } from './situation.ts';
import { SQUAD_SIZE } from './squads.ts';

/** Fewer attackers than this are scouts or stragglers. */
const FORCE = 4;
/** Under `hold`, one squad in this time leaves its gate for another. */
const HOLD_MOVES_EVERY = ticks(60);
/** Groups this near to each other fight as one. */
const SUPPORT_TILES = 16;
const RESERVE_TILES = 12;

/** As many as fully brace a gate, but never every squad of several. */
function bracersOf({ siege, squads }: Situation): number {
  return Math.min(Math.ceil(siege.bracing.defenders / SQUAD_SIZE), Math.ceil(squads.length / 2));
}

/** The most threatened first. */
function threatenedGates(situation: Situation): Work[] {
  const threat = (gate: Work): number => threatTo(situation, situation.army, gate);
  return situation.gates
    .filter((gate) => isStruck(situation, gate) || threat(gate) >= FORCE)
    .sort((a, b) => threat(b) - threat(a));
}

/** Until an enemy shows itself. */
function watchEveryGate(situation: Situation): Job[] {
  const { squads, gates } = situation;
  return squads
    .flatMap((_, index) => gates[index % gates.length] ?? [])
    .map((gate) => jobAtGate(situation, 'brace', gate));
}

function holdGate(situation: Situation, gate: Work, elsewhere: readonly Job[] = []): Job[] {
  const bracing = times(bracersOf(situation), jobAtGate(situation, 'brace', gate));
  return andTheRest(situation, [...elsewhere, ...bracing], jobAtGate(situation, 'guard', gate));
}

/** It goes where most attackers have been seen. Once blows fall there, it stays while any of them do. */
const hold: Deployment = (situation) => {
  const { approach, tick } = situation;
  const threatened = threatenedGates(situation);
  const kept = approach.isCommitted ? threatened.find(({ number }) => number === approach.gate) : undefined;
  const gate = kept ?? threatened[0];
  if (!gate) return watchEveryGate(situation);
  approach.gate = gate.number;
  approach.isCommitted = kept !== undefined || isStruck(situation, gate);
  const other = threatened.find((each) => each !== gate && isStruck(situation, each));
  if (!other) approach.waitingSince = tick;
  const moved = Math.min(bracersOf(situation), Math.floor((tick - approach.waitingSince) / HOLD_MOVES_EVERY));
  return holdGate(situation, gate, other ? times(moved, jobAtGate(situation, 'brace', other)) : []);
};

const reserve: Deployment = (situation) => {
  const { gates, siege, map } = situation;
  const threatened = threatenedGates(situation);
  const [only] = gates;
  if (!only || gates.length === 1) return hold(situation);
  const bracing = threatened.flatMap((gate) => times(bracersOf(situation), jobAtGate(situation, 'brace', gate)));
  const lookouts = gates
    .filter((gate) => !threatened.includes(gate))
    .map((gate) => jobAtGate(situation, 'brace', gate));
  const middle = gates[gates.length >> 1] ?? only;
  const waiting = jobAt('wait', faceOf(siege, map, middle, 'inner', RESERVE_TILES), middle.number);
  return andTheRest(situation, [...bracing, ...lookouts], waiting);
};

/** A life stone that it has seen, the prey that it is after already, or else the weakest force outside the camp. */
function preyOf({ army, structures, squads, siege, side }: Situation): Point | undefined {
  const strengthAt = (point: Point): number =>
    headcountOf(army.seen.filter((group) => within(group, point, SUPPORT_TILES)));
  const stones = structures.filter(
    (stone) => !isWork(stone) && stone.side !== side && squads.some(({ at }) => at && inView(at, stone)),
  );
  const forces = army.seen.filter((group) => !contains(siege.camp, group) && strengthAt(group) >= FORCE);
  const hunted = squads.find(({ job }) => job.kind === 'hunt')?.job;
  const weakest = mostOf<Point>([...stones, ...forces], (prey) => -strengthAt(prey));
  return hunted && strengthAt(hunted) >= FORCE && strengthAt(hunted) <= 2 * strengthAt(weakest ?? hunted)
    ? hunted
    : weakest;
}

const sally: Deployment = (situation) => {
  const { gates } = situation;
  const gate = threatenedGates(situation)[0] ?? gates[gates.length >> 1];
  if (!gate) return [];
  const prey = preyOf(situation);
  const bracing = times(bracersOf(situation) - 1, jobAtGate(situation, 'brace', gate));
  return andTheRest(situation, bracing, prey ? jobAt('hunt', prey) : jobAtGate(situation, 'guard', gate));
};

/** It braces every gate of the inner walls, wherever the attackers are, and fights only where a statue heals it. */
const depth: Deployment = (situation) => {
  const { siege, structures, wall, statues } = situation;
  const gatesOf = (ward: number): Work[] =>
    structures.filter(isWork).filter((work) => work.structure === 'gate' && wardAt(siege, work) === ward);
  const second = wall === 0 ? gatesOf(1).filter(({ life }) => life === 'alive') : [];
  const gates = second.length > 0 ? second : situation.gates;
  const [first] = gates;
  if (!first) return [];
  const turns = Array.from({ length: bracersOf(situation) }, () => gates).flat();
  const statue = nearest(
    first,
    statues.filter((each) => wardAt(siege, each) < wardAt(siege, first)),
  );
  const rest = statue ? jobAt('guard', statue) : jobAtGate(situation, 'guard', first);
  return andTheRest(
    situation,
    turns.map((gate) => jobAtGate(situation, 'brace', gate)),
    rest,
  );
};

/** A gatekeeper's squad may be sent elsewhere while its gate is open. So one squad stays until the gate is shut. */
function withGatesShut(plan: Deployment): Deployment {
  return (situation) => {
    const jobs = plan(situation);
    const isKept = (gate: Work): boolean => jobs.some(({ kind, number }) => kind === 'brace' && number === gate.number);
    const keepers = situation.gates
      .filter((gate) => gate.open && !isKept(gate))
      .map((gate) => jobAtGate(situation, 'brace', gate));
    return [...keepers, ...jobs].slice(0, jobs.length);
  };
}

export const DEFENCES: Record<DefencePlan, Deployment> = {
  hold: withGatesShut(hold),
  sally: withGatesShut(sally),
  depth: withGatesShut(depth),
  reserve: withGatesShut(reserve),
};

/** With no wall left, every plan is the same. `isContested` means that an attacker holds a switch. */
export function lastStand(situation: Situation, isContested: boolean): Job[] | undefined {
  const { gates, barring, siege } = situation;
  if (gates.length > 0 && !isContested) return undefined;
  const job = barring && !isContested ? jobAt('guard', barring) : jobAt('throne', centreOf(siege.throneRoom));
  return andTheRest(situation, [], job);
}
