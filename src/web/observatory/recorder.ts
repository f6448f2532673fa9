import type { Engine } from '../../game/engine.ts';
import type { Run } from '../../game/reports/protocol.ts';
import { ticks } from '../../kernel/time.ts';
import { noPhaseTimes, PHASES, type PhaseTimes } from '../../protocol/phases.ts';
import type { TickOutput } from '../../sim/engine/api.ts';
import { Feed } from './feed.ts';
import { History, SAMPLE_SECONDS } from './history.ts';
import { isPrivate } from './privacy.ts';
import { RunLog } from './run-log.ts';
import { TalkLog } from './talk-log.ts';

/** A tab in the background may ask only once a minute. */
const WATCH_MS = 120_000;
const SAMPLE_TICKS = ticks(SAMPLE_SECONDS);

type Subject = Pick<Engine, 'clock' | 'reports' | 'intentCounts' | 'find' | 'why' | 'stopwatch'>;

function perTick(milliseconds: number): number {
  return Math.round((100 * milliseconds) / SAMPLE_TICKS) / 100;
}

/** What the observatory remembers. Samples and talk are always taken; other events are read only while someone watches. */
export class Recorder {
  readonly feed = new Feed();
  readonly talk = new TalkLog();
  readonly history = new History();
  readonly runs = new RunLog((name) => this.#sequelOf(name));
  readonly #engine: Subject;
  #watchEnds: NodeJS.Timeout | null = null;
  #timing = { ticks: 0, total: 0, longest: 0 };
  #phasesSampled: PhaseTimes;

  constructor(engine: Subject) {
    this.#phasesSampled = { ...engine.stopwatch.totals };
    this.#engine = engine;
  }

  /** A game master has asked for something. */
  watch(): void {
    const end = (): void => {
      this.#watchEnds = null;
    };
    this.#watchEnds = this.#watchEnds?.refresh() ?? setTimeout(end, WATCH_MS).unref();
  }

  record({ announcements }: TickOutput, milliseconds: number): void {
    const timing = this.#timing;
    timing.total += milliseconds;
    timing.longest = Math.max(timing.longest, milliseconds);
    if (++timing.ticks === SAMPLE_TICKS) this.#sample();
    for (const announcement of announcements) {
      const { event } = announcement;
      const isTalk = event.type === 'UNDERSTOOD' || event.type === 'NOT_UNDERSTOOD';
      if (!(this.#watchEnds || isTalk) || isPrivate(announcement, this.#engine)) continue;
      this.talk.add(event, this.#engine.clock);
      if (!this.#watchEnds) continue;
      this.feed.add(event, this.#engine.clock);
      if (event.type === 'PARTY_LEFT' && event.reason !== 'disbanded') this.runs.noteParting(event.actor, event.reason);
    }
  }

  #sample(): void {
    const { clock, reports } = this.#engine;
    const { total, longest } = this.#timing;
    this.#timing = { ticks: 0, total: 0, longest: 0 };
    const { totals } = this.#engine.stopwatch;
    const phases = noPhaseTimes();
    for (const phase of PHASES) phases[phase] = perTick(totals[phase] - this.#phasesSampled[phase]);
    this.#phasesSampled = { ...totals };
    this.history.add({
      clock,
      intents: this.#engine.intentCounts(),
      meanTick: perTick(total),
      phases,
      longestTick: Math.round(100 * longest) / 100,
      money: reports.money(),
    });
    this.runs.update(reports.visits(), clock);
  }

  #sequelOf(name: string): Run['sequel'] {
    const resident = this.#engine.find(name);
    const why = resident?.online ? this.#engine.why(resident.id) : null;
    return why && { name, intent: why.intent, reason: why.reason };
  }
}
