// Times are on the realm's clock. A cycle is known by the moment at which its battle starts.
import { type Schedule, SIEGE_STATES, type Siege, type SiegeState } from '../../../content/schema/siege.ts';
import type { Settings } from '../../../content/settings.ts';
import { HOUR_MS } from '../../../kernel/time.ts';

export type Lengths = Schedule['lasts'];

export function scheduleOf(siege: Siege, settings: Settings): Schedule {
  const id = settings.siege.schedule ?? siege.schedule;
  const schedule = Object.hasOwn(siege.schedules, id) ? siege.schedules[id] : undefined;
  if (schedule) return schedule;
  const known = Object.keys(siege.schedules).join(', ');
  throw new Error(`siege.schedule: the pack has no schedule "${id}"; choose from ${known}`);
}

export function stateAfter(state: SiegeState): SiegeState {
  return SIEGE_STATES[SIEGE_STATES.indexOf(state) + 1] ?? 'Idle1';
}

function lengthUpTo(lasts: Lengths, state: SiegeState | null): number {
  let total = 0;
  for (const earlier of SIEGE_STATES) {
    if (earlier === state) break;
    total += lasts[earlier];
  }
  return total;
}

export function periodOf(lasts: Lengths): number {
  return lengthUpTo(lasts, null);
}

export function beginningOf(lasts: Lengths, battleAt: number, state: SiegeState): number {
  return battleAt + lengthUpTo(lasts, state) - lengthUpTo(lasts, 'Start');
}

export function endOf(lasts: Lengths, battleAt: number, state: SiegeState): number {
  return beginningOf(lasts, battleAt, state) + lasts[state];
}

/** The cycle that this moment lies in. */
export function cycleAt({ battleAt, lasts }: Schedule, clock: number): number {
  const period = periodOf(lasts);
  return battleAt + period * Math.floor((clock - beginningOf(lasts, battleAt, 'Idle1')) / period);
}

export function stateAt(schedule: Schedule, clock: number): SiegeState {
  const battleAt = cycleAt(schedule, clock);
  return SIEGE_STATES.find((state) => clock < endOf(schedule.lasts, battleAt, state)) ?? 'EndCycle';
}

/** Whether a battle is fought in the hour that begins then. */
export function isBattleHour(schedule: Schedule, hourBegins: number): boolean {
  const first = cycleAt(schedule, hourBegins);
  return [first, first + periodOf(schedule.lasts)].some(
    (battleAt) => battleAt < hourBegins + HOUR_MS && battleAt + schedule.lasts.Start > hourBegins,
  );
}
