import { remember } from '../../kernel/bounded.ts';
import { ticks } from '../../kernel/time.ts';
import type { Channel } from '../../protocol/commands.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { isSmallTalk } from '../../rules/speech.ts';

const MINUTE = ticks(60);

/** Thins out bots' small talk on its way to one person. */
export class SmallTalkFilter {
  readonly #perMinute: number;
  /** The ticks of the latest lines that passed. */
  readonly #passed = new Map<Channel, number[]>();

  /** When each line last passed. Each map picks its lines by itself, so a channel that spans maps could repeat one. */
  readonly #heard = new Map<string, number>();
  readonly #repeatAfter: number;

  constructor(perMinute: number, repeatAfterSeconds = 0) {
    this.#perMinute = perMinute;
    this.#repeatAfter = ticks(repeatAfterSeconds);
  }

  admits(event: GameEvent, tick: number): boolean {
    if (event.type !== 'CHAT' || !event.line || !isSmallTalk(event.line)) return true;
    const passed = this.#passed.get(event.channel) ?? [];
    if (passed.filter((then) => tick - then <= MINUTE).length >= this.#perMinute) return false;
    for (const [text, then] of this.#heard) if (tick - then >= this.#repeatAfter) this.#heard.delete(text);
    if (this.#heard.has(event.text)) return false;
    this.#heard.set(event.text, tick);
    remember(passed, tick, this.#perMinute);
    this.#passed.set(event.channel, passed);
    return true;
  }
}
