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

  /** When each line last passed. Bots avoid repeats in one place, but a person moves about. */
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
    for (const [line, then] of this.#heard) if (tick - then >= this.#repeatAfter) this.#heard.delete(line);
    // A call is news for as long as it names another place or level. Other lines are the same whatever names they have.
    const line = event.meaning === 'seek-members' ? event.text : `${event.line.key} ${event.line.variant}`;
    if (this.#heard.has(line)) return false;
    this.#heard.set(line, tick);
    remember(passed, tick, this.#perMinute);
    this.#passed.set(event.channel, passed);
    return true;
  }
}
