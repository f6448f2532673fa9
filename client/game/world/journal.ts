import { signal } from '@preact/signals';
import type { Line } from './line.ts';

const LINES_KEPT = 120;
const NOTICE_MS = 2600;
const BANNER_MS = 5000;

/** What the player is told: the chat's lines, a passing notice, and a passing banner. */
export class Journal {
  readonly lines = signal<(Line & { id: number })[]>([]);
  readonly notice = signal<string | null>(null);
  readonly banner = signal<string | null>(null);
  /** What stands in the chat box. */
  readonly draft = signal('');
  #written = 0;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #bannerTimer: ReturnType<typeof setTimeout> | undefined;

  write(line: Line): void {
    this.lines.value = [...this.lines.value.slice(1 - LINES_KEPT), { ...line, id: this.#written++ }];
    if (!line.banner) return;
    this.banner.value = line.text;
    clearTimeout(this.#bannerTimer);
    this.#bannerTimer = setTimeout(() => {
      this.banner.value = null;
    }, BANNER_MS);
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
