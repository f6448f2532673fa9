import { createHistogram } from 'node:perf_hooks';
import { type Cost, rounded } from './report.ts';

/** What the whole process, with all its threads, spends from now on. */
export class CostMeter {
  readonly #cpu = process.cpuUsage();
  readonly #started = performance.now();
  readonly #tickMicros = createHistogram();
  #rss = 0;

  time<T>(tick: () => T): T {
    const started = performance.now();
    const result = tick();
    this.#tickMicros.record(Math.max(1, Math.round((performance.now() - started) * 1000)));
    return result;
  }

  sampleMemory(): void {
    this.#rss = Math.max(this.#rss, process.memoryUsage.rss());
  }

  result(bots: number, realmSeconds: number): Cost {
    this.sampleMemory();
    const { user, system } = process.cpuUsage(this.#cpu);
    const botSeconds = bots * realmSeconds;
    const tickMs = (percentile: number): number => this.#tickMicros.percentile(percentile) / 1000;
    return {
      cpuMicrosPerBotSecond: botSeconds && rounded((user + system) / botSeconds, 2),
      tickMs: { p50: tickMs(50), p99: tickMs(99), max: tickMs(100) },
      rssMb: rounded(this.#rss / 2 ** 20, 1),
      realTimeFactor: rounded((realmSeconds * 1000) / (performance.now() - this.#started), 1),
    };
  }
}
