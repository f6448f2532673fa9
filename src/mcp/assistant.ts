// One character in a running realm, as an assistant plays it.

import { seconds, ticks } from '../kernel/time.ts';
import type { Channel } from '../protocol/commands.ts';
import type { Answer } from '../protocol/refusals.ts';
import { Rejection } from '../protocol/typed/words.ts';
import type { CharacterView } from '../protocol/views.ts';
import { codexOf, tableOf } from '../protocol/wire/codex.ts';
import type { RealmClient } from '../remote/realm-client.ts';
import { describeEvent, News, OTHERS_WORDS } from './news.ts';
import type { Knowledge, Sight } from './scene.ts';
import { describeScene, describeStatus } from './scene.ts';

export const WAITS_FOR = ['time', 'arrival', 'peace', 'words'] as const;
/** A character that has not moved for so long has arrived, or is stuck. */
const AT_REST = ticks(1);

/** Each method gives the text for the assistant, or rejects with a `Rejection`. */
export class Assistant {
  readonly #client: RealmClient;
  readonly #codex: Knowledge;
  readonly #news = new News();
  /** How often it has been spoken to, and how often it had been at the last report. */
  #addressed = { ever: 0, reported: 0 };
  #gone: string | null = null;

  /** The client has entered the world. */
  constructor(client: RealmClient) {
    const { welcome, me } = client;
    if (!welcome || !me) throw new Error('The client is not in the world.');
    this.#client = client;
    this.#codex = { ...codexOf(welcome.codex), maps: tableOf(welcome.maps) };
    client.on('event', (event) => {
      if (event.type !== 'TYPING') this.#news.add(describeEvent(event, me.name));
      if (event.type === 'CHAT' && event.actor !== me.name && ['whisper', 'party', 'say'].includes(event.channel))
        this.#addressed.ever++;
    });
    client.on('message', (message) => {
      if (message.type === 'left') this.#gone = `The character has left the world (${message.reason}).`;
    });
    client.on('close', () => {
      this.#gone ??= 'The realm has closed the connection.';
    });
  }

  async look(): Promise<string> {
    return this.#report(describeScene(await this.#sight()));
  }

  /** Only a player's commands: a game master's console lines begin with a full stop. */
  async act(command: string): Promise<string> {
    const line = command.trim();
    if (!line.startsWith('/'))
      throw new Rejection('bad-line', 'A command begins with a slash, as in /walk 20 32. /help lists them.');
    const text = await this.#ask(() => this.#client.type(line));
    // An answer may quote a letter or a guild's notice.
    return this.#report(text ? `The game answers (any quotation in it is ${OTHERS_WORDS}):\n${text}` : 'Done.');
  }

  async talk(say: string, channel: Channel, to: string | undefined): Promise<string> {
    await this.#ask(() => this.#client.send({ type: 'chat', say, channel: to ? 'whisper' : channel, to: to ?? null }));
    return this.#report('Said.');
  }

  /** `limit` is in the realm's seconds. A paused realm is waited for no longer than a running one. */
  async wait(limit: number, until: (typeof WAITS_FOR)[number]): Promise<string> {
    const client = this.#client;
    const start = (await this.#sight()).tick;
    const isSo: Record<typeof until, (me: CharacterView) => boolean> = {
      time: () => false,
      arrival: ({ arrives, riding, task }) =>
        client.tick >= Math.max(start, arrives) + AT_REST && !task && (riding ?? 'mount') === 'mount',
      peace: ({ fighting }) => client.tick >= start + AT_REST && !fighting && !client.self?.attacking,
      words: () => this.#addressed.ever > this.#addressed.reported,
    };
    const hasHappened = (): boolean => client.me !== undefined && isSo[until](client.me);
    await client.until(() => hasHappened() || client.tick >= start + ticks(limit), limit + 1).catch(() => undefined);
    const outcome = until === 'time' || hasHappened() ? '' : `, and there is no ${until} yet`;
    const waited = `${Math.round(seconds(client.tick - start))} s have passed${outcome}.`;
    return this.#report(`${waited}\n${describeStatus(await this.#sight())}`);
  }

  /** Waits out a change of map. */
  async #sight(): Promise<Sight> {
    const client = this.#client;
    const look = (): Sight | undefined => {
      if (this.#gone) throw new Rejection('disconnected', `${this.#gone} Start muster mcp again.`);
      const { tick, map, me, self, entities } = client;
      return map && me && self
        ? { codex: this.#codex, tick, map, me, self, entities: [...entities.values()] }
        : undefined;
    };
    return client.until(look);
  }

  /** Settles once what the command did has been shown. */
  async #ask(send: () => Promise<Answer>): Promise<string | undefined> {
    const { tick } = await this.#sight();
    const answer = await send();
    if (!answer.ok) throw new Rejection(answer.error, answer.message);
    await this.#client.until(() => this.#client.tick > tick + 1, 1).catch(() => undefined);
    return answer.text;
  }

  #report(text: string): string {
    const news = this.#news.take();
    this.#addressed.reported = this.#addressed.ever;
    return [text, ...(news.length > 0 ? ['Since you last looked:', ...news] : [])].join('\n');
  }
}
