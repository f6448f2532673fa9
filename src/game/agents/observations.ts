// What a program that plays is told: a player's view, with what a browser would work out from the pack.

import type { QuestView } from '../../features/quests/rules.ts';
import { questViewOf } from '../../features/quests/rules.ts';
import type { PlayerCommand } from '../../protocol/commands.ts';
import type { View } from '../../protocol/views.ts';
import type { Simulation } from '../../sim/engine/simulation.ts';
import type { AbilityView } from '../../sim/zone/views/abilities.ts';
import type { TerrainView } from '../../sim/zone/views/terrain.ts';
import { candidatesFor } from './candidates.ts';

export interface AgentView extends View {
  /** The tick, by which `readyAt`, `arrives` and the like are told. */
  tick: number;
  terrain: TerrainView;
  abilities: AbilityView[];
  quests: QuestView[];
}

export interface Observation {
  /** Null while the character is between maps. */
  view: AgentView | null;
  /** Whole commands that would be accepted now. */
  actions: PlayerCommand[];
}

/** Puts each under its view's zone, so that a zone is asked once for all who are in it. */
function byZone<T>(views: readonly View[], argumentOf: (view: View) => T): Map<string, T[]> {
  const lists = new Map<string, T[]>();
  for (const view of views) {
    const list = lists.get(view.zone) ?? [];
    list.push(argumentOf(view));
    lists.set(view.zone, list);
  }
  return lists;
}

/** By character. */
export function observationsOf(
  { content, world: { zones }, tick }: Simulation,
  views: readonly View[],
): Map<number, Observation> {
  const extras = [
    ...zones
      .askEach(
        'agentViews',
        byZone(views, ({ self }) => self.id),
      )
      .values(),
  ].flat();
  const extrasById = new Map(extras.map((extra) => [extra.id, extra]));
  const observations = new Map<number, Observation>();
  for (const view of views) {
    const { id, quests: held } = view.self;
    const [me, extra] = [view.entities.find((entity) => entity.id === id), extrasById.get(id)];
    if (me?.kind !== 'character' || !extra) continue;
    const { terrain, abilities } = extra;
    const quests = held.flatMap((quest) => questViewOf(content, quest) ?? []);
    observations.set(id, {
      view: Object.assign({ tick, terrain, abilities, quests }, view),
      actions: candidatesFor(
        content,
        view,
        me,
        abilities.filter(({ readyAt }) => readyAt <= tick),
      ),
    });
  }
  const askers = byZone(views, ({ self: { id } }) => ({ id, commands: observations.get(id)?.actions ?? [] }));
  for (const [id, indexes] of [...zones.askEach('accepted', askers).values()].flat()) {
    const observation = observations.get(id);
    if (observation) observation.actions = indexes.flatMap((index) => observation.actions[index] ?? []);
  }
  return observations;
}
