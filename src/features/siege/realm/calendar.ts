// Moving the siege from state to state.
import type { Siege, SiegeState } from '../../../content/schema/siege.ts';
import { TICK_MS } from '../../../kernel/time.ts';
import { proclaim, type Realm } from '../../../sim/realm/realm.ts';
import {
  beginningOf,
  cycleAt,
  endOf,
  type Lengths,
  periodOf,
  scheduleOf,
  stateAfter,
  stateAt,
} from '../rules/calendar.ts';
import { enterState } from './states.ts';

const MINUTE_MS = 60_000;

/** A cycle that the operator starts reaches its battle in 290 s. */
const RUSHED = {
  Idle1: 5000,
  RegisterGuild: 60_000,
  Idle2: 5000,
  RegisterMark: 60_000,
  Idle3: 5000,
  Notify: 15_000,
  Ready: 140_000,
};

function lengthsOf({ settings, state }: Realm, siege: Siege): Lengths {
  const { lasts } = scheduleOf(siege, settings);
  return state.siege.pace === 'rushed' ? { ...lasts, ...RUSHED } : lasts;
}

/** Null while the operator holds it. */
export function endOfState(realm: Realm, siege: Siege): number | null {
  const { pace, battleAt, state } = realm.state.siege;
  return pace === 'held' ? null : endOf(lengthsOf(realm, siege), battleAt, state);
}

/** The start of the battle that is on, or of the next. Null while the operator holds the state. */
export function comingBattle(realm: Realm, siege: Siege): number | null {
  const { pace, battleAt, state } = realm.state.siege;
  if (pace === 'held') return null;
  if (state !== 'End' && state !== 'EndCycle') return battleAt;
  return nextCycle(realm, siege, Math.max(realm.clock, endOf(lengthsOf(realm, siege), battleAt, 'EndCycle')));
}

/** After a rushed cycle, it is the first that guilds can still register for. */
function nextCycle({ settings, state }: Realm, siege: Siege, clock: number): number {
  const schedule = scheduleOf(siege, settings);
  const cycle = cycleAt(schedule, clock);
  const tooLate = clock + MINUTE_MS > endOf(schedule.lasts, cycle, 'RegisterGuild');
  return state.siege.pace === 'rushed' && tooLate ? cycle + periodOf(schedule.lasts) : cycle;
}

/** Through every state on the way. */
export function stepTo(realm: Realm, siege: Siege, goal: SiegeState): void {
  const book = realm.state.siege;
  while (book.state !== goal) enterState(realm, siege, stateAfter(book.state));
}

export function returnToCalendar(realm: Realm, siege: Siege): void {
  const schedule = scheduleOf(siege, realm.settings);
  Object.assign(realm.state.siege, { pace: 'calendar', battleAt: cycleAt(schedule, realm.clock) });
  stepTo(realm, siege, stateAt(schedule, realm.clock));
}

/** For when the clock has been set far back, or the schedule has changed. */
export function checkCalendar(realm: Realm, siege: Siege): void {
  const { pace, battleAt } = realm.state.siege;
  const schedule = scheduleOf(siege, realm.settings);
  const astray = cycleAt(schedule, battleAt) !== battleAt || battleAt - realm.clock > 2 * periodOf(schedule.lasts);
  if (pace === 'calendar' && astray) returnToCalendar(realm, siege);
}

/** A battle that is on is ended first. One that is still to come keeps its registrations and sides. */
export function rush(realm: Realm, siege: Siege): void {
  const book = realm.state.siege;
  if (book.state === 'Start' || book.state === 'End') stepTo(realm, siege, 'EndCycle');
  book.pace = 'rushed';
  book.battleAt = realm.clock - beginningOf(lengthsOf(realm, siege), 0, 'Idle1');
  enterState(realm, siege, 'Idle1');
}

export function keepCalendar(realm: Realm, siege: Siege): void {
  const book = realm.state.siege;
  for (let ends = endOfState(realm, siege); ends !== null; ends = endOfState(realm, siege)) {
    if (realm.clock < ends) {
      giveNotice(realm, siege, ends);
      return;
    }
    if (book.state === 'EndCycle')
      Object.assign(book, { battleAt: nextCycle(realm, siege, realm.clock), pace: 'calendar' });
    enterState(realm, siege, stateAfter(book.state));
  }
}

function giveNotice(realm: Realm, siege: Siege, ends: number): void {
  const { state } = realm.state.siege;
  const { every, beforeStart } = siege.notices;
  const left = ends - realm.clock;
  const isNow = (moment: number): boolean => left <= moment && left > moment - TICK_MS;
  const interval = every[state];
  const due =
    (interval && isNow(Math.ceil(left / interval) * interval)) || (state === 'Ready' && beforeStart.some(isNow));
  if (due) proclaim(realm, { type: 'SIEGE_NOTICE', actor: '', state, minutes: Math.round(left / MINUTE_MS) });
}
