// What a plan is worked out from, and the jobs that plans are made of.

import type { Siege } from '../../../content/schema/siege.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import type { Random } from '../../../kernel/random.ts';
import { nearestTile } from '../../../nav/grid.ts';
import type { Navigator } from '../../../nav/navigator.ts';
import type { Structure } from '../../../sim/zone/state.ts';
import type { Job, JobKind } from '../protocol/army.ts';
import type { Side } from '../protocol/sides.ts';
import { faceOf, inwardOf } from '../rules/front.ts';
import type { Fitting } from '../zone/fittings.ts';
import type { Work } from '../zone/structures.ts';
import type { Front } from './front.ts';
import type { Approach, Army, Squad } from './state.ts';

/** It holds nothing that the side does not know. */
export interface Situation extends Front {
  readonly tick: number;
  readonly siege: Siege;
  readonly map: WorldMap;
  readonly navigator: Navigator;
  readonly random: Random;
  readonly side: Side;
  readonly army: Army;
  readonly approach: Approach;
  /** The armies with which it has a truce. They share their plans. */
  readonly partners: readonly Army[];
  readonly structures: readonly Structure[];
  /** Those that the side may use. */
  readonly machines: readonly Fitting[];
  /** The squads that need a job. */
  readonly squads: readonly Squad[];
}

/** One job for each squad, in no order. */
export type Deployment = (situation: Situation) => Job[];

const AT_GATE = 3;
/** So far from a gate, nobody at it sees them. */
const COVER_TILES = 42;
const COVER_SOUGHT_WITHIN = 14;

export function jobAt(kind: JobKind, { x, y }: Point, number = 0): Job {
  return { kind, number, x, y };
}

export function times(count: number, job: Job): Job[] {
  return Array.from({ length: Math.max(0, count) }, () => ({ ...job }));
}

/** The first jobs, as far as there are squads, and the same one for all the rest. */
export function andTheRest({ squads }: Situation, first: readonly Job[], rest: Job): Job[] {
  return [...first.slice(0, squads.length), ...times(squads.length - first.length, rest)];
}

export function jobAtGate({ siege, map }: Situation, kind: 'gate' | 'guard' | 'brace', gate: Work): Job {
  return jobAt(kind, faceOf(siege, map, gate, kind === 'brace' ? 'inner' : 'outer', AT_GATE), gate.number);
}

/** A place about so far out from the gate, from which it can be walked to. */
export function outFrom({ siege, map, navigator }: Situation, gate: Work, tiles: number = COVER_TILES): Point {
  const [face, inward] = [faceOf(siege, map, gate, 'outer', AT_GATE), inwardOf(siege)];
  const wanted = { x: gate.x - inward.x * tiles, y: gate.y - inward.y * tiles };
  return nearestTile(map, wanted, (x, y) => navigator.connected(face, { x, y }), COVER_SOUGHT_WITHIN) ?? face;
}

export function isStruck({ tick }: Situation, { fightingUntil }: Work): boolean {
  return tick < fightingUntil;
}

/** The first of those that score most. */
export function mostOf<T>(choices: readonly T[], scoreOf: (choice: T) => number): T | undefined {
  const scores = choices.map(scoreOf);
  return choices[scores.indexOf(Math.max(...scores))];
}
