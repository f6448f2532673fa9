// All that can be asked of a zone runtime between ticks. Matters and answers are data that JSON carries unchanged.

import type { Pilot } from '../../bots/pilot/state.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Cue } from '../../../protocol/events.ts';
import type { WorkRecord } from '../../../features/siege/protocol.ts';
import type { InstanceView } from '../../../protocol/views.ts';
import { progressOf } from '../../../features/instances/zone/progress.ts';
import { type Glance, glancesOf, type Viewers, type ZoneFrame, zoneFrameOf } from '../../zone/views/zone-frame.ts';
import { belongingsOf } from '../holdings/holdings.ts';
import { blockingFaults } from '../../../features/siege/invariants.ts';
import type { ZoneRuntime, RuntimeState } from '../zone-runtime.ts';
import { structureRecords } from '../stored/snapshot.ts';
import { type Battlefield, battlefieldOf } from '../../../features/siege/zone/battlefield.ts';
import { type Figures, figuresOf } from '../reports/map-markers.ts';

interface Queries {
  state: [null, RuntimeState];
  character: [id: number, Character | null];
  /** Those of them that are there. */
  characters: [ids: number[], Character[]];
  /** As JSON, which is quick to send and to compare. */
  belongings: [ids: number[], [id: number, json: string][]];
  works: [null, WorkRecord[]];
  pilot: [id: number, Pilot | null];
  zoneFrame: [Viewers, ZoneFrame];
  glances: [Viewers, Glance[]];
  cues: [null, readonly Cue[]];
  figures: [chosen: number, Figures];
  progress: [null, InstanceView | null];
  battlefield: [null, Battlefield | null];
  zen: [null, number];
  faults: [null, string[]];
  /** The milliseconds that it has taken since it was last asked. */
  load: [null, number];
}

export type Query = keyof Queries;
export type QueryArgument<Q extends Query> = Queries[Q][0];
export type QueryResult<Q extends Query> = Queries[Q][1];

function charactersOf({ zone }: ZoneRuntime, ids: readonly number[]): Character[] {
  return ids.flatMap((id) => zone.bodies.character(id) ?? []);
}

const ANSWERS: { [Q in Query]: (runtime: ZoneRuntime, argument: QueryArgument<Q>) => QueryResult<Q> } = {
  state: (runtime) => runtime.state,
  character: ({ zone }, id) => zone.bodies.character(id) ?? null,
  characters: (runtime, ids) => charactersOf(runtime, ids),
  belongings: (runtime, ids) => charactersOf(runtime, ids).map((each) => [each.id, JSON.stringify(belongingsOf(each))]),
  works: ({ zone }) => structureRecords(zone.state),
  pilot: ({ bots }, id) => bots.get(id)?.pilot ?? null,
  zoneFrame: ({ zone }, viewers) => zoneFrameOf(zone, viewers),
  glances: ({ zone }, { viewers }) => glancesOf(zone, viewers),
  cues: ({ zone }) => zone.cues,
  figures: ({ zone }, chosen) => figuresOf(zone, chosen),
  progress: ({ zone }) => progressOf(zone),
  battlefield: ({ zone }) => battlefieldOf(zone),
  zen: ({ zone }) => zone.state.ledger.zen,
  faults: ({ zone }) => blockingFaults(zone),
  load(runtime) {
    const { spentMs } = runtime;
    runtime.spentMs = 0;
    return spentMs;
  },
};

export function answer<Q extends Query>(runtime: ZoneRuntime, query: Q, argument: QueryArgument<Q>): QueryResult<Q> {
  return ANSWERS[query](runtime, argument);
}
