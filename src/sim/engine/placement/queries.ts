// All that can be asked of a zone runtime between ticks. Arguments and results are data that JSON carries unchanged.

import type { Character } from '../../../protocol/bodies.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { Cue } from '../../../protocol/events.ts';
import type { Outcome } from '../../../protocol/refusals.ts';
import type { Ledger } from '../../../rules/ledger.ts';
import type { Pilot } from '../../bots/pilot/state.ts';
import type { FeatureQueries } from '../../extensions.ts';
import { check, dryRun } from '../../zone/commands/dispatch.ts';
import type { AbilityView } from '../../zone/views/abilities.ts';
import { abilityViews } from '../../zone/views/abilities.ts';
import type { TerrainView } from '../../zone/views/terrain.ts';
import { terrainAround } from '../../zone/views/terrain.ts';
import { type Glance, glancesOf, type Viewers, type ZoneFrame, zoneFrameOf } from '../../zone/views/zone-frame.ts';
import { digestOfBelongings } from '../holdings/holdings.ts';
import type { QueryHandlers } from '../rules.ts';
import type { RuntimeState, ZoneRuntime } from '../zone-runtime.ts';

interface Queries extends FeatureQueries {
  state: [null, RuntimeState];
  character: [id: number, Character | null];
  /** Those of them that are there. */
  characters: [ids: number[], Character[]];
  /** As JSON, which is quick to send and to compare. */
  belongings: [ids: number[], [id: number, json: string][]];
  pilot: [id: number, Pilot | null];
  zoneFrame: [Viewers, ZoneFrame];
  glances: [Viewers, Glance[]];
  dryRun: [{ id: number; command: Command }, Outcome | null];
  /** What a program is told beside a player's view, for those of them that are there. */
  agentViews: [ids: number[], { id: number; terrain: TerrainView; abilities: AbilityView[] }[]];
  /** For each of them, the indexes of those of its commands that would be accepted. */
  accepted: [{ id: number; commands: Command[] }[], [id: number, indexes: number[]][]];
  cues: [null, readonly Cue[]];
  money: [null, Omit<Ledger, 'items'>];
  /** The milliseconds that it has taken since it was last asked. */
  load: [null, number];
}

export type Query = keyof Queries;
export type QueryArgument<Q extends Query> = Queries[Q][0];
export type QueryResult<Q extends Query> = Queries[Q][1];

function charactersOf({ zone }: ZoneRuntime, ids: readonly number[]): Character[] {
  return ids.flatMap((id) => zone.bodies.character(id) ?? []);
}

export const CORE_QUERIES: QueryHandlers = {
  state: (runtime) => runtime.state,
  character: ({ zone }, id) => zone.bodies.character(id) ?? null,
  characters: (runtime, ids) => charactersOf(runtime, ids),
  belongings: (runtime, ids) =>
    charactersOf(runtime, ids).map((each) => [each.id, digestOfBelongings(runtime.rules, each)]),
  pilot: ({ bots }, id) => bots.get(id)?.pilot ?? null,
  zoneFrame: ({ zone }, viewers) => zoneFrameOf(zone, viewers),
  glances: ({ zone }, { viewers }) => glancesOf(zone, viewers),
  dryRun({ zone }, { id, command }) {
    const actor = zone.bodies.character(id);
    return actor ? dryRun(zone, actor, command) : null;
  },
  agentViews: (runtime, ids) =>
    charactersOf(runtime, ids).map((each) => ({
      id: each.id,
      terrain: terrainAround(runtime.zone, each),
      abilities: abilityViews(runtime.zone, each),
    })),
  accepted: ({ zone }, askers) =>
    askers.map(({ id, commands }) => {
      const [actor, indexes]: [Character | undefined, number[]] = [zone.bodies.character(id), []];
      for (const [index, command] of commands.entries()) if (actor && !check(zone, actor, command)) indexes.push(index);
      return [id, indexes];
    }),
  cues: ({ zone }) => zone.cues,
  money: ({ zone: { state } }) => ({ zen: state.ledger.zen, flows: { ...state.ledger.flows } }),
  load(runtime) {
    const { spentMs } = runtime;
    runtime.spentMs = 0;
    return spentMs;
  },
};

export function answer<Q extends Query>(runtime: ZoneRuntime, query: Q, argument: QueryArgument<Q>): QueryResult<Q> {
  const handler: QueryHandlers[Q] = runtime.rules.queries[query];
  if (!handler) throw new Error(`No feature answers the query "${query}".`);
  return handler(runtime, argument);
}
