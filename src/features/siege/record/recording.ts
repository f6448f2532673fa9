// Recording a battle from its start to its end.

import { contains } from '../../../kernel/geometry.ts';
import { seconds, ticks } from '../../../kernel/time.ts';
import { healthShare } from '../../../rules/condition.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { groupsIn } from '../army/sightings.ts';
import { armiesIn } from '../army/state.ts';
import type { BattleRecord } from '../protocol/battle-record.ts';
import { SIDES } from '../protocol/sides.ts';
import { isAttack } from '../rules/sides.ts';
import { sideOf } from '../zone/allegiance.ts';
import type { Castle } from '../zone/state.ts';
import type { Work } from '../zone/structures.ts';
import { isWork } from '../zone/structures.ts';
import { noteTurningPoint, secondOf } from './notes.ts';
import { scoreOf } from './scores.ts';

const FRAME_EVERY = ticks(10);
/** A longer battle keeps every other frame, and takes them half as often. */
const MOST_FRAMES = 200;

function worksOf({ state }: Castle): Work[] {
  return state.structures.filter(isWork);
}

function takeFrame(zone: Zone, castle: Castle, record: BattleRecord): void {
  if (record.frames.length >= MOST_FRAMES) {
    record.frames = record.frames.filter((_, index) => index % 2 === 0);
    record.frameEvery *= 2;
  }
  record.frames.push({
    second: secondOf(zone, record),
    groups: groupsIn(zone, castle.siege).map(({ side, x, y, count }) => [SIDES.indexOf(side), x, y, count]),
    health: worksOf(castle).map((work) => Math.ceil(100 * healthShare(work))),
  });
}

export function beginRecord(zone: Zone, castle: Castle): void {
  const record: BattleRecord = {
    startedAt: zone.tick,
    frameEvery: FRAME_EVERY,
    former: zone.state.siegeStatus.owner,
    scores: {},
    turningPoints: [],
    plans: [],
    frames: [],
    stints: [],
  };
  castle.state.record = record;
  takeFrame(zone, castle, record);
}

/** Those that were made before the battle. The armies must have been reviewed, so that their commanders are known. */
export function noteTruces(zone: Zone, castle: Castle): void {
  for (const [side, { truces, commanders }] of armiesIn(castle.state.armies)) {
    const [commander] = commanders.flatMap((id) => zone.bodies.character(id) ?? []);
    for (const other of truces)
      if (commander && side < other) noteTurningPoint(zone, commander, { kind: 'truce', other });
  }
}

/** Once a second of the battle. */
export function keepRecord(zone: Zone, castle: Castle, record: BattleRecord): void {
  const { characters } = zone.state;
  // So that one who has only stood there is on the scoreboard too.
  for (const character of characters) scoreOf(zone, character);
  if (secondOf(zone, record) - (record.frames.at(-1)?.second ?? 0) >= seconds(record.frameEvery))
    takeFrame(zone, castle, record);
  if (record.turningPoints.some(({ kind }) => kind === 'throne-room')) return;
  const first = characters.find((each) => contains(castle.siege.throneRoom, each) && isAttack(sideOf(zone, each)));
  if (first) noteTurningPoint(zone, first, { kind: 'throne-room' });
}

/** While the fighters still have their sides. */
export function takeLastFrame(zone: Zone, castle: Castle): void {
  if (castle.state.record) takeFrame(zone, castle, castle.state.record);
}

/** Gives the record to the realm. */
export function endRecord(zone: Zone, castle: Castle): void {
  const { record } = castle.state;
  if (!record) return;
  const works = worksOf(castle).map(({ structure: kind, number, x, y }) => ({ kind, number, x, y }));
  zone.outbox.messages.push({ type: 'battle-fought', record, works });
  castle.state.record = null;
  castle.state.standings = [];
}
