import type { z } from 'zod';
import { type Table, tableOf } from '../../content.ts';
import type { Located, Origin } from '../files/origin.ts';
import { quote } from '../problems.ts';
import { adviceOn } from '../suggestion.ts';

/** A table while it is being read: layer upon layer, each adding entries and replacing those with the same key. */
export class DraftTable<T extends object> {
  private readonly noun: string;
  private readonly schema: z.ZodType<T>;
  private readonly keyField: string;
  /** Null stands for a faulty entry. It still counts as present, so that references to it are not reported as well. */
  private readonly byKey = new Map<string, Located<T> | null>();
  private readonly inLayer = new Map<string, Origin>();
  private hasGaps = false;

  constructor(noun: string, schema: z.ZodType<T>, keyField = 'id') {
    this.noun = noun;
    this.schema = schema;
    this.keyField = keyField;
  }

  beginLayer(): void {
    this.inLayer.clear();
  }

  /** Some entries could not be read, so no reference to this table can be called wrong. */
  noteGap(): void {
    this.hasGaps = true;
  }

  /** Takes null for a file that could not be read. */
  readList(list: Origin | null): void {
    if (list && Array.isArray(list.data)) {
      for (const entry of list.children()) this.readEntry(entry);
      return;
    }
    list?.report('must be a list, with "- " before each entry');
    this.noteGap();
  }

  /** Takes null for a file that could not be read. */
  readEntry(entry: Origin | null): void {
    const key = entry?.at(this.keyField).data;
    if (entry && typeof key === 'string') {
      const origin = entry.named(key);
      this.put(key, origin, origin.parse(this.schema)?.value ?? null);
      return;
    }
    entry?.parse(this.schema);
    this.noteGap();
  }

  put(key: string, origin: Origin, value: T | null): void {
    const folded = key.toLowerCase();
    const earlier = this.inLayer.get(folded);
    if (earlier) {
      origin.at(this.keyField).report(`the ${this.noun} ${quote(key)} is already defined at ${earlier.position}`);
      return;
    }
    this.inLayer.set(folded, origin);
    this.byKey.set(folded, value === null ? null : { value, origin });
  }

  /** Reports to `origin` unless there is such an entry. */
  expect(key: string, origin: Origin): void {
    if (this.hasGaps || this.byKey.has(key)) return;
    origin.report(`there is no ${this.noun} ${quote(key)}${adviceOn(key, [...this.byKey.keys()])}`);
  }

  /** Whether every entry could be read. */
  isWhole(): boolean {
    return !this.hasGaps && this.entries().length === this.byKey.size;
  }

  entries(): Located<T>[] {
    return [...this.byKey.values()].filter((entry) => entry !== null);
  }

  values(): T[] {
    return this.entries().map(({ value }) => value);
  }

  finish<Entry extends { id: string }>(this: DraftTable<Entry>): Table<Entry> {
    return tableOf(this.values());
  }
}
