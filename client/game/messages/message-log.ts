import { signal } from '@preact/signals';
import type { Line } from './line.ts';

export const CHAT_TABS = ['all', 'party', 'guild', 'whispers', 'log'] as const;
export type ChatTab = (typeof CHAT_TABS)[number];

const TAB_OF: Partial<Record<Line['tone'], ChatTab>> = {
  party: 'party',
  side: 'party',
  guild: 'guild',
  alliance: 'guild',
  whisper: 'whispers',
  social: 'log',
  siege: 'log',
  loot: 'log',
  progress: 'log',
  danger: 'log',
  system: 'log',
};

/** The tab that shows it besides `all`, or `all` if there is none. */
export function tabOf({ tone }: Line): ChatTab {
  return TAB_OF[tone] ?? 'all';
}

/** For each tab, so that a long fight does not push a whisper out. */
export const LINES_KEPT = 120;
const NOTICE_MS = 2600;
const BANNER_MS = 5000;

/** What the player is told: the chat's lines, a passing notice, and a passing banner. */
export class MessageLog {
  readonly lines = signal<(Line & { id: number })[]>([]);
  readonly notice = signal<string | null>(null);
  readonly banner = signal<string | null>(null);
  /** What stands in the chat box. */
  readonly draft = signal('');
  readonly tab = signal<ChatTab>('all');
  readonly unread = signal<Partial<Record<ChatTab, number>>>({});
  #written = 0;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #bannerTimer: ReturnType<typeof setTimeout> | undefined;

  write(line: Line): void {
    const tab = tabOf(line);
    const current = this.lines.value.filter(({ topic }) => topic === undefined || topic !== line.topic);
    const oldest = current.filter((each) => tabOf(each) === tab).at(-LINES_KEPT);
    this.lines.value = [...current.filter((each) => each !== oldest), { ...line, id: this.#written++ }];
    // Among all the other lines, a whisper is easily missed.
    const isSeen = this.tab.value === tab || (this.tab.value === 'all' && tab !== 'whispers');
    if (!isSeen && tab !== 'log' && tab !== 'all')
      this.unread.value = { ...this.unread.value, [tab]: (this.unread.value[tab] ?? 0) + 1 };
    if (!line.banner) return;
    this.banner.value = line.text;
    clearTimeout(this.#bannerTimer);
    this.#bannerTimer = setTimeout(() => {
      this.banner.value = null;
    }, BANNER_MS);
  }

  show(tab: ChatTab): void {
    this.tab.value = tab;
    this.markRead(tab);
  }

  markRead(tab: ChatTab): void {
    this.unread.value = { ...this.unread.value, [tab]: 0 };
  }

  whisperTo(name: string): void {
    this.draft.value = `/whisper ${name} `;
  }

  warn(text: string): void {
    this.notice.value = text;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => {
      this.notice.value = null;
    }, NOTICE_MS);
  }
}
