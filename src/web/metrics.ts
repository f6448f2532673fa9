import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Engine } from '../game/engine.ts';
import type { TickOutput } from '../sim/engine/api.ts';

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** What /metrics shows, in Prometheus's text format. */
export class Metrics {
  readonly registry = new Registry();
  readonly #ticks: Histogram;
  readonly #events: Counter<'type'>;
  readonly #saves: Counter<'outcome'>;

  constructor(
    engine: Pick<Engine, 'tick' | 'intentCounts' | 'stopwatch'>,
    sessionManager: { connections: number; players: number },
    lateness: { lostMs: number },
  ) {
    const registers = [this.registry];
    const gauge = (name: string, help: string, read: () => number): Gauge =>
      new Gauge({
        name,
        help,
        registers,
        collect(): void {
          this.set(read());
        },
      });

    collectDefaultMetrics({ register: this.registry });
    gauge('muster_tick', 'Ticks since the realm was made.', () => engine.tick);
    gauge('muster_connections', 'Open sockets of players.', () => sessionManager.connections);
    gauge('muster_players', 'People in the world.', () => sessionManager.players);
    gauge(
      'muster_lost_seconds',
      'How far late ticks have put the realm behind real time.',
      () => lateness.lostMs / 1000,
    );
    new Gauge({
      name: 'muster_bots',
      help: 'Bots online, by the intent in force.',
      labelNames: ['intent'],
      registers,
      collect(): void {
        for (const [intent, count] of Object.entries(engine.intentCounts())) this.set({ intent }, count);
      },
    });
    new Counter({
      name: 'muster_phase_seconds_total',
      help: 'The time that ticks have taken, by phase.',
      labelNames: ['phase'],
      registers,
      collect(): void {
        this.reset();
        for (const [phase, ms] of Object.entries(engine.stopwatch.totals)) this.inc({ phase }, ms / 1000);
      },
    });
    this.#ticks = new Histogram({
      name: 'muster_tick_seconds',
      help: "How long ticks take, with players' frames.",
      buckets: BUCKETS,
      registers,
    });
    this.#events = new Counter({
      name: 'muster_events_total',
      help: 'Events by type.',
      labelNames: ['type'],
      registers,
    });
    this.#saves = new Counter({ name: 'muster_saves_total', help: 'Autosaves.', labelNames: ['outcome'], registers });
  }

  countTick({ announcements }: TickOutput, milliseconds: number): void {
    this.#ticks.observe(milliseconds / 1000);
    for (const { event } of announcements) this.#events.inc({ type: event.type });
  }

  countSave(outcome: 'saved' | 'failed'): void {
    this.#saves.inc({ outcome });
  }
}
