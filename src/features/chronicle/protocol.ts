import { z } from 'zod';
import { ENTRY_KINDS } from '../../content/society-line-keys.ts';
import { command } from '../../protocol/fields.ts';
import type { Wording } from '../../protocol/typed/wording.ts';

export const entrySchema = z.strictObject({
  id: z.number(),
  /** By the realm's clock. */
  at: z.number(),
  kind: z.enum(ENTRY_KINDS),
  /** The names of the characters and of the guilds that it is about. */
  who: z.array(z.string()),
  guilds: z.array(z.string()),
  /** What fills the line `story.KIND`. */
  values: z.record(z.string(), z.string()),
  /** The earlier entries that led to it. */
  causes: z.array(z.number()),
});
export type ChronicleEntry = z.output<typeof entrySchema>;

export interface ChronicleQuery {
  /** Characters or guilds. An entry about any of them will do. */
  names?: readonly string[];
  ids?: readonly number[];
  /** Neither of these ids is included. */
  after?: number;
  before?: number;
  limit: number;
}

/** The whole chronicle, which is kept outside the tick. */
export interface ChroniclePort {
  /** The newest first. */
  find(query: ChronicleQuery): Promise<ChronicleEntry[]>;
}

export interface EntryView extends Pick<ChronicleEntry, 'id' | 'at' | 'kind' | 'who' | 'guilds'> {
  text: Wording;
  causes: { id: number; at: number; text: Wording }[];
}

export interface ChroniclePage {
  /** The newest first. */
  entries: EntryView[];
  hasMore: boolean;
}

export const chronicleCommandSchema = command('chronicle', 'Lists the latest entries of the chronicle.', {});

export type ChronicleEvent =
  /** Players get it if it is announced, or about them. `text` is in the realm's language. */
  | { type: 'CHRONICLED'; actor: string; entry: ChronicleEntry; text: string; wording: Wording }
  /** `actor` has told `target` of the entry with this id, which was news to them. */
  | { type: 'NEWS_TOLD'; actor: string; target: string; entry: number };

export const CHRONICLE_EVENTS: readonly ChronicleEvent['type'][] = ['CHRONICLED', 'NEWS_TOLD'];

declare module '../../protocol/extensions.ts' {
  interface Commands {
    chronicle: z.output<typeof chronicleCommandSchema>;
  }
  interface Answers {
    chronicle: { type: 'chronicle'; request: number } & ChroniclePage;
  }
  interface Events {
    chronicle: ChronicleEvent;
  }
}
