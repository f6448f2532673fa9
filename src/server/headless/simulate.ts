import { setImmediate } from 'node:timers/promises';
import { seconds, TICK_MS, ticks } from '../../kernel/time.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { ZoneHostPool } from '../../threads/zone-host-pool.ts';
import { checkOptions, DEFAULT_BOTS, OptionError, type SimulationOptions, simulationSchema } from '../options.ts';
import { RealmStore } from '../persistence/realm-store.ts';
import { Driver } from '../runtime/driver.ts';
import { botsOnline, openEngine } from '../runtime/open-engine.ts';
import { startNodePool, startThreadPool } from '../runtime/start-host-pool.ts';
import type { Setup } from '../setup.ts';
import { loadSetup } from '../setup.ts';
import { CostMeter } from './cost-meter.ts';
import { EconomyTally } from './economy-tally.ts';
import type { Timed } from './headless-realm.ts';
import type { Report } from './report.ts';
import { Tally } from './tally.ts';

const SAMPLE_TICKS = ticks(10);
const AUDIT_TICKS = ticks(300);
const MOST_VIOLATIONS = 100;

export interface Observer {
  onEvent?(event: Timed<GameEvent>): void;
  /** From 0 to 1. */
  onProgress?(share: number): void;
  /** Ends the run early. What has been done by then is saved and reported. */
  signal?: AbortSignal;
}

async function run(driver: Driver, length: number, { onEvent, onProgress, signal }: Observer): Promise<Report> {
  const { engine } = driver;
  const tally = new Tally();
  const economy = new EconomyTally(engine.world);
  const violations = new Set<string>();
  const audit = (): void => {
    for (const violation of engine.violations()) if (violations.size < MOST_VIOLATIONS) violations.add(violation);
  };
  const meter = new CostMeter();
  let done = 0;
  while (done < length && !signal?.aborted) {
    const { announcements } = meter.time(engine.clock + TICK_MS, () => driver.step());
    done++;
    for (const { event } of announcements) {
      tally.count(event);
      economy.count(event);
      onEvent?.({ t: seconds(done), ...event });
    }
    if (done % AUDIT_TICKS === 0 && done < length) audit();
    if (done % SAMPLE_TICKS === 0 || done === length) {
      tally.sample(engine.intentCounts());
      meter.sampleMemory();
      onProgress?.(done / length);
      await setImmediate();
    }
  }

  const bots = botsOnline(engine);
  const cost = meter.result(bots, seconds(done));
  audit();
  const zonesByHost: Record<string, number> = {};
  for (const { host } of engine.reports.zones()) zonesByHost[host] = (zonesByHost[host] ?? 0) + 1;
  const outline = { seed: engine.seed, bots, simulatedSeconds: seconds(done), stateHash: engine.hash() };
  return {
    ...outline,
    zonesByHost,
    cost,
    ...tally.result(),
    economy: economy.result(engine.world),
    violations: [...violations],
  };
}

export async function startHostPool(options: Omit<SimulationOptions, 'seconds'>, setup: Setup): Promise<ZoneHostPool> {
  if (options.nats && options.threads) throw new OptionError('--threads: with --nats, each node is given its own');
  return options.nats ? startNodePool(options.nats, setup) : startThreadPool(options, setup);
}

/** `scramble` clones every message and shuffles the zones, which must not change the result. */
export async function runSimulation(given: SimulationOptions, observer: Observer, scramble: boolean): Promise<Report> {
  const options = checkOptions(simulationSchema, given);
  const setup = await loadSetup(options);
  const realmStore = setup.lasts ? await RealmStore.open(setup) : null;
  let hostPool: ZoneHostPool | undefined;
  try {
    hostPool = await startHostPool(options, setup);
    const { engine, updates } = await openEngine(setup, realmStore, {
      ...options,
      scramble,
      fallback: { bots: DEFAULT_BOTS },
    });
    await realmStore?.begin(engine);
    hostPool.updateHosts(engine.placement);
    const driver = new Driver(engine, realmStore?.journal);
    for (const input of updates) driver.submit(input);
    const report = await run(driver, ticks(options.seconds), observer);
    await realmStore?.save(engine);
    return report;
  } finally {
    await hostPool?.close();
    await realmStore?.close();
  }
}

/** Runs a realm with no sockets, as fast as it can. Stores nothing without `data`. */
export function simulate(options: SimulationOptions, observer: Observer = {}): Promise<Report> {
  return runSimulation(options, observer, false);
}
