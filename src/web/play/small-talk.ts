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

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  admits(event: GameEvent, tick: number): boolean {
    if (event.type !== 'CHAT' || !event.line || !isSmallTalk(event.line)) return true;
    const passed = this.#passed.get(event.channel) ?? [];
    if (passed.filter((then) => tick - then <= MINUTE).length >= this.#perMinute) return false;
    remember(passed, tick, this.#perMinute);
    this.#passed.set(event.channel, passed);
    return true;
  }
}
