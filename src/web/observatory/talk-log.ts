import type { TalkReport } from '../../game/reports/protocol.ts';
import { remember } from '../../kernel/bounded.ts';
import type { GameEvent } from '../../protocol/events.ts';

const MOST_ANSWERS = 100;
const MOST_LINES = 2000;
const MOST_SHOWN = 50;

/** How bots have taken people's public lines since the server started. */
export class TalkLog {
  readonly #answers: TalkReport['answers'] = [];
  /** By the line in lower case, without its punctuation. The one that was last said is last. */
  readonly #missed = new Map<string, { text: string; count: number }>();

  add(event: GameEvent, clock: number): void {
    if (event.type === 'UNDERSTOOD') remember(this.#answers, { clock, event }, MOST_ANSWERS);
    if (event.type !== 'NOT_UNDERSTOOD') return;
    const key =
      event.text
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join(' ') ?? event.text;
    const { text, count } = this.#missed.get(key) ?? { text: event.text, count: 0 };
    this.#missed.delete(key);
    this.#missed.set(key, { text, count: count + 1 });
    const [oldest = key] = this.#missed.keys();
    if (this.#missed.size > MOST_LINES) this.#missed.delete(oldest);
  }

  report(): TalkReport {
    return {
      answers: this.#answers.toReversed(),
      missed: [...this.#missed.values()]
        .reverse()
        .sort((a, b) => b.count - a.count)
        .slice(0, MOST_SHOWN),
    };
  }
}
