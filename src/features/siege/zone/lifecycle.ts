// What the castle does as the siege goes from state to state, and in each tick.

import type { SiegeState } from '../../../content/schema/siege.ts';
import { TICKS_PER_SECOND, ticks } from '../../../kernel/time.ts';
import { reply } from '../../../protocol/messages.ts';
import { accepted, type Outcome, refused } from '../../../protocol/refusals.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { holdToPlan, openBattle, reviewArmies } from '../army/armies.ts';
import type { SiegeNews } from '../protocol/messages.ts';
import { SIDES } from '../protocol/sides.ts';
import { endApproach } from '../record/notes.ts';
import { beginRecord, endRecord, keepRecord, noteTruces, takeLastFrame } from '../record/recording.ts';
import { ranked, scoreBlows } from '../record/scores.ts';
import { isAttack, isWartime, sideIn } from '../rules/sides.ts';
import { checkEntry, recordEntry } from './access.ts';
import { isBattleOn, sideOf } from './allegiance.ts';
import { braceGates } from './bracing.ts';
import { fittingBehaviourOf } from './fitting-behaviours.ts';
import { fittingsIn } from './fittings.ts';
import { checkHunters, huntersAmong } from './hunting-ground.ts';
import { removeLifeStones } from './life-stones.ts';
import { putOut } from './moving.ts';
import { ruin } from './ruin.ts';
import { sightingsIn } from './sightings.ts';
import type { Castle } from './state.ts';
import { behaviourOf } from './structure-behaviours.ts';
import { applyLevels, fileRecords, findWork, isWork } from './structures.ts';
import { refreshTerrain } from './terrain.ts';
import { listOf } from './upkeep.ts';

function setGates(zone: Zone, castle: Castle, open: boolean): void {
  for (const gate of castle.state.structures) if (gate.structure === 'gate' && gate.life === 'alive') gate.open = open;
  refreshTerrain(zone, castle);
}

/** Brings the structures in line with the pack's tables, the terrain with the gates, and the records with both. */
function audit(zone: Zone, castle: Castle): void {
  for (const work of castle.state.structures.filter(isWork)) applyLevels(castle.siege, work);
  refreshTerrain(zone, castle);
  fileRecords(zone, castle);
}

function clearTheField(zone: Zone, castle: Castle): void {
  removeLifeStones(zone, castle);
  for (const side of SIDES) endApproach(zone, castle, side);
  Object.assign(castle.state, {
    holders: {},
    shots: [],
    crown: 'locked',
    gaining: false,
    progress: {},
    orders: {},
    armies: {},
    bracing: {},
  });
}

function dismissTheArmies(zone: Zone, castle: Castle): void {
  const { served } = castle.state;
  const ids = Object.keys(served)
    .map(Number)
    .filter((id) => (served[id] ?? 0) >= castle.siege.reward.seconds);
  zone.outbox.messages.push({ type: 'veterans', ids });
  Object.assign(castle.state, { served: {}, respawns: {}, sightings: {}, admitted: {} });
}

const ON_ENTERING: Partial<Record<SiegeState, (zone: Zone, castle: Castle) => void>> = {
  Ready(zone, castle) {
    setGates(zone, castle, false);
    audit(zone, castle);
  },
  Start(zone, castle) {
    setGates(zone, castle, false);
    beginRecord(zone, castle);
    openBattle(zone, castle);
    noteTruces(zone, castle);
  },
  End(zone, castle) {
    clearTheField(zone, castle);
    dismissTheArmies(zone, castle);
    endRecord(zone, castle);
    fileRecords(zone, castle);
  },
  EndCycle: (zone, castle) => setGates(zone, castle, true),
};

function answer(zone: Zone, castle: Castle, news: Exclude<SiegeNews, { type: 'siege-status' }>): Outcome {
  if (news.type === 'castle-list') return accepted(listOf(castle, news.kind));
  if (news.type === 'castle-damage') return damage(zone, castle, news);
  holdToPlan(zone, castle, news.side, news.plan);
  return accepted();
}

export function takeSiegeNews(zone: Zone, news: SiegeNews): void {
  const { castle } = zone;
  if (news.type !== 'siege-status') {
    reply(zone.outbox, news.ticket, castle ? answer(zone, castle, news) : refused('no-siege'));
    return;
  }
  const before = zone.state.siegeStatus;
  const { siegeStatus, ticket } = news;
  const { characters } = zone.state;
  const hunters = huntersAmong(zone, characters);
  if (castle) for (const character of characters) recordEntry(zone, character);
  if (castle && siegeStatus.state !== 'Start') takeLastFrame(zone, castle);
  zone.state.siegeStatus = siegeStatus;
  checkHunters(zone, hunters);
  reply(zone.outbox, ticket, accepted());
  if (!castle) return;
  if (siegeStatus.captures > before.captures) {
    clearTheField(zone, castle);
    castle.state.admitted = {};
    for (const character of characters) if (isAttack(sideIn(siegeStatus, character))) putOut(zone, castle, character);
    openBattle(zone, castle);
  }
  if (siegeStatus.state === 'Ready' && before.state !== 'Ready') castle.state.admitted = {};
  // Only the operator waits for an answer to a siege status.
  for (const character of characters) checkEntry(zone, character, ticket !== null);
  if (siegeStatus.state === before.state) return;
  // The operator has begun the cycle again.
  if (before.state === 'Ready' && siegeStatus.state !== 'Start') {
    setGates(zone, castle, true);
    clearTheField(zone, castle);
  }
  ON_ENTERING[siegeStatus.state]?.(zone, castle);
  for (const { id } of zone.state.characters) zone.notices.push({ type: 'ordered', to: id });
}

/** The operator's: the amount is taken off as it is, in any state. */
function damage(
  zone: Zone,
  castle: Castle,
  { kind, number, amount }: Extract<SiegeNews, { type: 'castle-damage' }>,
): Outcome {
  const work = findWork(castle, kind, number);
  if (work?.life !== 'alive') return refused(work ? 'destroyed' : 'unknown-structure');
  work.health = Math.max(0, work.health - amount);
  if (work.health === 0) ruin(zone, work, undefined);
  if (castle.shaken) refreshTerrain(zone, castle);
  fileRecords(zone, castle);
  return accepted({ health: work.health });
}

export function tendCastle(zone: Zone, castle: Castle): void {
  const battle = isBattleOn(zone);
  for (const fitting of fittingsIn(zone)) {
    const behaviour = fittingBehaviourOf(fitting);
    behaviour.always?.(zone, castle, fitting);
    if (battle) behaviour.inBattle?.(zone, castle, fitting);
  }
  if (battle) scoreBlows(zone, castle);
  if (castle.shaken) refreshTerrain(zone, castle);
  if (zone.tick % TICKS_PER_SECOND !== 0) return;
  const { siege, state } = castle;
  for (const structure of state.structures) {
    if (structure.life === 'alive') behaviourOf(castle, structure).everySecond?.(zone, castle, structure);
  }
  for (const character of zone.state.characters) recordEntry(zone, character);
  const isDue = (seconds: number): boolean => zone.tick % ticks(Math.round(seconds)) === 0;
  if (isWartime(zone.state.siegeStatus.state) && isDue(siege.sightingSeconds)) reviewArmies(zone, castle);
  if (!battle) {
    if (isDue(siege.auditSeconds)) audit(zone, castle);
    return;
  }
  // A battle that was stored before there were records has none.
  if (!state.record) beginRecord(zone, castle);
  else keepRecord(zone, castle, state.record);
  braceGates(zone, castle);
  if (isDue(siege.sightingSeconds)) {
    state.sightings = sightingsIn(zone);
    state.standings = state.record ? ranked(state.record) : [];
  }
  for (const character of zone.state.characters) {
    if (sideOf(zone, character)) state.served[character.id] = (state.served[character.id] ?? 0) + 1;
  }
}
