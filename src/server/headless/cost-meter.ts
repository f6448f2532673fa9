import { createHistogram, type Histogram } from 'node:perf_hooks';
import { HOUR_MS } from '../../kernel/time.ts';
import { type Cost, type Percentiles, rounded } from './report.ts';

const TURN_OF_HOUR_MS = 60_000;

function percentilesOf(micros: Histogram): Percentiles {
  return { p50: micros.percentile(50) / 1000, p99: micros.percentile(99) / 1000, max: micros.percentile(100) / 1000 };
}

/** What the whole process, with all its threads, spends from now on. */
export class CostMeter {
  readonly #cpu = process.cpuUsage();
  readonly #started = performance.now();
  readonly #tickMicros = createHistogram();
  readonly #hourTickMicros = createHistogram();
  #rss = 0;

  time<T>(clock: number, tick: () => T): T {
    const started = performance.now();
    const result = tick();
    const micros = Math.max(1, Math.round((performance.now() - started) * 1000));
    this.#tickMicros.record(micros);
    if (clock % HOUR_MS < TURN_OF_HOUR_MS) this.#hourTickMicros.record(micros);
    return result;
  }

  sampleMemory(): void {
    this.#rss = Math.max(this.#rss, process.memoryUsage.rss());
  }

  result(bots: number, realmSeconds: number): Cost {
    this.sampleMemory();
    const { user, system } = process.cpuUsage(this.#cpu);
    const botSeconds = bots * realmSeconds;
    return {
      cpuMicrosPerBotSecond: botSeconds && rounded((user + system) / botSeconds, 2),
      tickMs: percentilesOf(this.#tickMicros),
      hourTickMs: this.#hourTickMicros.count > 0 ? percentilesOf(this.#hourTickMicros) : null,
      rssMb: rounded(this.#rss / 2 ** 20, 1),
      realTimeFactor: rounded((realmSeconds * 1000) / (performance.now() - this.#started), 1),
    };
  }
}
