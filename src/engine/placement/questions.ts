// All that can be asked of a site between ticks. Matters and answers are data that JSON carries unchanged.

import type { Pilot } from '../../bots/pilot/state.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Cue } from '../../protocol/events.ts';
import type { WorkRecord } from '../../protocol/siege.ts';
import type { InstanceView } from '../../protocol/views.ts';
import { progressOf } from '../../zone/instance.ts';
import { type Glance, glancesOf, type Lookers, type Panorama, panoramaOf } from '../../zone/panorama.ts';
import { belongingsOf } from '../holdings/holdings.ts';
import { blockingFaults } from '../siege-invariants.ts';
import type { Site, SiteState } from '../site.ts';
import { structureRecords } from '../snapshot.ts';
import { type Battlefield, battlefieldOf } from '../survey/battlefield.ts';
import { type Figures, figuresOf } from '../survey/figures.ts';

interface Questions {
  state: [null, SiteState];
  character: [id: number, Character | null];
  /** Those of them that are there. */
  characters: [ids: number[], Character[]];
  /** As JSON, which is quick to send and to compare. */
  belongings: [ids: number[], [id: number, json: string][]];
  works: [null, WorkRecord[]];
  pilot: [id: number, Pilot | null];
  panorama: [Lookers, Panorama];
  glances: [Lookers, Glance[]];
  cues: [null, readonly Cue[]];
  figures: [chosen: number, Figures];
  progress: [null, InstanceView | null];
  battlefield: [null, Battlefield | null];
  zen: [null, number];
  faults: [null, string[]];
  /** The milliseconds that it has taken since it was last asked. */
  load: [null, number];
}

export type Question = keyof Questions;
export type Matter<Q extends Question> = Questions[Q][0];
export type Answer<Q extends Question> = Questions[Q][1];

function charactersOf({ zone }: Site, ids: readonly number[]): Character[] {
  return ids.flatMap((id) => zone.bodies.character(id) ?? []);
}

const ANSWERS: { [Q in Question]: (site: Site, matter: Matter<Q>) => Answer<Q> } = {
  state: (site) => site.state,
  character: ({ zone }, id) => zone.bodies.character(id) ?? null,
  characters: (site, ids) => charactersOf(site, ids),
  belongings: (site, ids) => charactersOf(site, ids).map((each) => [each.id, JSON.stringify(belongingsOf(each))]),
  works: ({ zone }) => structureRecords(zone.state),
  pilot: ({ crew }, id) => crew.get(id)?.pilot ?? null,
  panorama: ({ zone }, lookers) => panoramaOf(zone, lookers),
  glances: ({ zone }, { viewers }) => glancesOf(zone, viewers),
  cues: ({ zone }) => zone.cues,
  figures: ({ zone }, chosen) => figuresOf(zone, chosen),
  progress: ({ zone }) => progressOf(zone),
  battlefield: ({ zone }) => battlefieldOf(zone),
  zen: ({ zone }) => zone.state.ledger.zen,
  faults: ({ zone }) => blockingFaults(zone),
  load(site) {
    const { spentMs } = site;
    site.spentMs = 0;
    return spentMs;
  },
};

export function answer<Q extends Question>(site: Site, question: Q, matter: Matter<Q>): Answer<Q> {
  return ANSWERS[question](site, matter);
}
