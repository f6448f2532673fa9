// Runs one realm for days in one process, stored as a server stores it, and fails if anything keeps growing.
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { MAX_LEVEL } from '../src/content/schema/common.ts';
import { ticks } from '../src/kernel/time.ts';
import { RealmStore } from '../src/server/persistence/realm-store.ts';
import { Driver } from '../src/server/runtime/driver.ts';
import { openEngine } from '../src/server/runtime/open-engine.ts';
import { loadSetup } from '../src/server/setup.ts';

const SAVE_EVERY = ticks(600);
const SAVES_A_DAY = ticks(86_400) / SAVE_EVERY;
/** Later days are compared with this one. By then every bot has two days' plans, and the caches are warm. */
const BASE_DAY = 2;
const SIZE_TOLERANCE = 0.1;
/** Savings rise with levels. With nothing to spend on, the supply would more than treble by the seventh day. */
const MOST_MONEY_GROWTH = 0.5;

interface Day {
  /** Objects and typed arrays. */
  heap: number;
  /** As JSON. */
  snapshot: number;
  /** It grows with the chronicle, the prices and the battle reports, which are kept for good. */
  database: number;
  zen: number;
  veterans: number;
  retired: number;
  violations: number;
  stuck: number;
  faults: number;
}

function heapAfterCollection(): number {
  if (!globalThis.gc) throw new Error('Run this with node --expose-gc.');
  // Typed arrays are freed by the collection after the one that finds them dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The realm and its journal, with their write-ahead logs. */
function databaseSize(dir: string): number {
  const files = readdirSync(dir).filter((name) => name.includes('.db'));
  return files.reduce((sum, name) => sum + statSync(join(dir, name)).size, 0);
}

async function liveADay(driver: Driver, realmStore: RealmStore, dir: string): Promise<Day> {
  const { engine } = driver;
  const counts = { retired: 0, violations: 0, stuck: 0, faults: 0 };
  const complain = (kind: keyof typeof counts, what: string): void => {
    counts[kind]++;
    console.error(`Tick ${engine.tick}: ${what}`);
  };
  for (let save = 0; save < SAVES_A_DAY; save++) {
    for (let tick = 0; tick < SAVE_EVERY; tick++) {
      for (const { event } of driver.step().announcements) {
        if (event.type === 'RETIRED') counts.retired++;
        else if (event.type === 'BOT_STUCK') complain('stuck', JSON.stringify(event));
        else if (event.type === 'BOT_FAULT') complain('faults', JSON.stringify(event));
      }
    }
    for (const violation of engine.violations()) complain('violations', violation);
    await realmStore.save(engine);
  }
  const { purses, guildBanks, treasury } = engine.reports.money();
  const veterans = engine.residents().filter(({ level }) => level === MAX_LEVEL).length;
  return {
    heap: heapAfterCollection(),
    snapshot: JSON.stringify(engine.snapshot()).length,
    database: databaseSize(dir),
    zen: purses + guildBanks + treasury,
    veterans,
    ...counts,
  };
}

function missesIn(days: readonly Day[]): string[] {
  const base = days[BASE_DAY - 1];
  return days.flatMap((day, index) => {
    const change = (figure: keyof Day): number => (base && index >= BASE_DAY ? day[figure] / base[figure] - 1 : 0);
    const drifted = (['heap', 'snapshot'] as const).filter((figure) => Math.abs(change(figure)) > SIZE_TOLERANCE);
    const grown = change('zen') > MOST_MONEY_GROWTH ? (['zen'] as const) : [];
    const wrong = (['violations', 'stuck', 'faults'] as const).filter((figure) => day[figure] > 0);
    return [
      ...[...drifted, ...grown].map(
        (figure) => `${figure} is ${(100 * change(figure)).toFixed(1)}% off day ${BASE_DAY}`,
      ),
      ...wrong.map((figure) => `${figure}: ${day[figure]}`),
    ].map((miss) => `Day ${index + 1}: ${miss}.`);
  });
}

function printRow(...cells: (string | number)[]): void {
  console.log(cells.map((cell) => String(cell).padStart(12)).join(''));
}

const count = (fallback: number): z.ZodType<number> => z.coerce.number().int().positive().default(fallback);
const flag = { type: 'string' } as const;
const {
  days: length,
  bots,
  seed,
} = z
  .object({ days: count(7), bots: count(100), seed: count(1) })
  .parse(parseArgs({ options: { days: flag, bots: flag, seed: flag } }).values);

const data = mkdtempSync(join(tmpdir(), 'muster-soak-'));
const setup = await loadSetup({ data });
const realmStore = await RealmStore.open(setup);
try {
  const { engine } = await openEngine(setup, realmStore, { seed, fallback: { bots } });
  await realmStore.begin(engine);
  const driver = new Driver(engine, realmStore.journal);
  const days: Day[] = [];
  printRow(
    'Day',
    'Heap MB',
    'Snapshot MB',
    'Database MB',
    'Zen',
    'Veterans',
    'Retired',
    'Violations',
    'Stuck',
    'Faults',
  );
  while (days.length < length) {
    const day = await liveADay(driver, realmStore, data);
    const { zen, veterans, retired, violations, stuck, faults } = day;
    const sizes = [day.heap, day.snapshot, day.database].map((bytes) => (bytes / 1e6).toFixed(2));
    printRow(days.push(day), ...sizes, zen.toLocaleString('en'), veterans, retired, violations, stuck, faults);
  }
  const misses = missesIn(days);
  console.log(misses.length > 0 ? misses.join('\n') : 'Every day is within the limits.');
  process.exitCode = misses.length > 0 ? 1 : 0;
} finally {
  await realmStore.close();
  rmSync(data, { recursive: true });
}
