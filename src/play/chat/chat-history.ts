import type { Letter } from '../../features/mail/index.ts';
import { remember } from '../../kernel/bounded.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { Person, ReportedLine } from '../../protocol/player-reports.ts';
import { plainText } from '../../rules/speech.ts';
import type { EngineReader } from '../host.ts';
import { TokenBucket } from '../limits/token-bucket.ts';

export const LINES_PER_SPEAKER = 50;
export const SPEAKERS_KEPT = 50;
export const REPORT_RATE = { burst: 3, perSecond: 1 / 60 };

export interface HeardLine {
  serial: number;
  speaker: Person;
  line: ReportedLine;
  reported: boolean;
}

/** The latest lines that one player got from other people, for `/report`. It is never stored. */
export class ChatHistory {
  readonly reports = new TokenBucket(REPORT_RATE);
  readonly #engine: Pick<EngineReader, 'find'>;
  /** By speaker, the latest last. Whispers are kept apart, so that a busy channel does not push them out. */
  readonly #whispers = new Map<string, HeardLine[]>();
  readonly #others = new Map<string, HeardLine[]>();
  #serial = 0;
  #lastLetter = 0;

  constructor(engine: Pick<EngineReader, 'find'>) {
    this.#engine = engine;
  }

  /** The account is noted now, as the speaker may delete the character before it is reported. */
  note(event: GameEvent): void {
    if (event.type !== 'CHAT' || event.line) return;
    const { actor: name, channel, text } = event;
    const account = this.#engine.find(name)?.account;
    if (account) this.#add({ name, account }, channel, text);
  }

  /** Letters count as heard while they lie in the mailbox, however long ago they were written. */
  noteLetters(letters: readonly Letter[]): void {
    for (const { id, sender, text } of letters) {
      if (id <= this.#lastLetter) continue;
      this.#lastLetter = id;
      if (sender?.account && text) this.#add({ name: sender.name, account: sender.account }, 'mail', text);
    }
  }

  #add({ name, account }: Person, channel: string, text: string): void {
    const speakers = channel === 'whisper' || channel === 'mail' ? this.#whispers : this.#others;
    const lines = speakers.get(name) ?? [];
    const line = { at: new Date().toISOString(), channel, text: plainText(text) };
    remember(lines, { serial: this.#serial++, speaker: { name, account }, line, reported: false }, LINES_PER_SPEAKER);
    speakers.delete(name);
    speakers.set(name, lines);
    const [oldest = name] = speakers.keys();
    if (speakers.size > SPEAKERS_KEPT) speakers.delete(oldest);
  }

  /** One person's unreported lines, the oldest first. If the name fits several people, the last to speak is meant. */
  unreported(fits: (name: string) => boolean): HeardLine[] {
    const lines = [...this.#whispers, ...this.#others]
      .flatMap(([name, heard]) => (fits(name) ? heard.filter(({ reported }) => !reported) : []))
      .sort((a, b) => a.serial - b.serial);
    const last = lines.at(-1)?.speaker;
    return lines.filter(({ speaker }) => speaker.name === last?.name && speaker.account === last.account);
  }
}
