import { findPlace, type Table } from '../../content.ts';
import type { Language } from '../../schema/common.ts';
import { NAMED, type Named, talkSchema, type Vocabulary } from '../../schema/talk.ts';
import type { WorldMap } from '../../world-map.ts';
import type { Located, Origin } from '../files/origin.ts';
import { adviceOn } from '../suggestion.ts';

/** The words that bots understand, while they are being read. Each layer adds to the last. */
export class DraftTalk {
  private readonly files: Record<Language, Located<Vocabulary>[]> = { en: [], de: [] };

  /** Takes null for a file that could not be read. */
  read(language: Language, file: Origin | null): void {
    const vocabulary = file?.parse(talkSchema);
    if (vocabulary) this.files[language].push(vocabulary);
  }

  /** For a pack that borrows the default pack's phrases, but has none of its things. */
  dropNames(): void {
    for (const { value } of Object.values(this.files).flat()) value.names = talkSchema.parse({}).names;
  }

  check(maps: Table<WorldMap>, ids: Record<Named, string[]>): void {
    for (const { value, origin } of Object.values(this.files).flat()) {
      for (const kind of NAMED) {
        const isKnown = (id: string): boolean =>
          ids[kind].includes(id) || (kind === 'places' && findPlace(maps, id) !== null);
        for (const id of Object.keys(value.names[kind]).filter((each) => !isKnown(each)))
          origin.at('names', kind, id).report(`the pack has no such id${adviceOn(id, ids[kind])}`);
      }
    }
  }

  finish(): Record<Language, Vocabulary[]> {
    return { en: this.files.en.map(({ value }) => value), de: this.files.de.map(({ value }) => value) };
  }
}
