import { z } from 'zod';
import { LANGUAGES } from '../../schema/common.ts';
import type { MonsterKind, Npc } from '../../schema/creatures.ts';
import { npcSchema } from '../../schema/creatures.ts';
import { questSchema, storyMonsterSchema, storyNpcSchema, type Text } from '../../schema/quests.ts';
import type { Translations } from '../../translations.ts';
import type { Located, Origin } from '../files/origin.ts';
import { DraftTable } from './draft-table.ts';

const list = z.array(z.unknown()).default([]);
const outlineSchema = z.strictObject({ npcs: list, monsters: list, quests: list });

/** Quest files while they are being read. Their NPCs and monsters join the pack's other ones. */
export class DraftQuests {
  readonly quests = new DraftTable('quest', questSchema);
  /** The place of each NPC that no map's file places, by its id. */
  readonly places = new Map<string, Located<string>>();
  readonly translations: Translations = { en: {}, de: {} };
  private readonly npcs: DraftTable<Npc>;
  private readonly monsters: DraftTable<MonsterKind>;
  private ownFiles = new Set<string>();

  constructor(npcs: DraftTable<Npc>, monsters: DraftTable<MonsterKind>) {
    this.npcs = npcs;
    this.monsters = monsters;
  }

  beginLayer(): void {
    this.quests.beginLayer();
    this.ownFiles = new Set();
  }

  /** Whether it is from a pack that this one extends. */
  isInherited({ fileName }: Origin): boolean {
    return !this.ownFiles.has(fileName);
  }

  /** Takes null for a file that could not be read. */
  read(file: Origin | null): void {
    if (!file?.parse(outlineSchema)) {
      for (const table of [this.quests, this.npcs, this.monsters]) table.noteGap();
      return;
    }
    this.ownFiles.add(file.fileName);
    for (const entry of entriesIn(file, 'npcs')) this.readNpc(entry);
    for (const entry of entriesIn(file, 'monsters')) this.readMonster(entry);
    for (const entry of entriesIn(file, 'quests')) this.quests.readEntry(entry);
    // Bots name them.
    for (const { title } of this.quests.values()) this.packText(title);
  }

  private readNpc(entry: Origin): void {
    const read = entry.parse(storyNpcSchema);
    if (!read) {
      this.npcs.noteGap();
      return;
    }
    const { at, name, greeting, ...npc } = read.value;
    this.npcs.put(
      npc.id,
      entry,
      npcSchema.parse({ ...npc, name: this.packText(name), greeting: this.packText(greeting) }),
    );
    this.places.set(npc.id, { value: at, origin: entry.at('at') });
  }

  private readMonster(entry: Origin): void {
    const monster = entry.parse(storyMonsterSchema)?.value;
    if (monster) this.monsters.put(monster.id, entry, { ...monster, name: this.packText(monster.name) });
    else this.monsters.noteGap();
  }

  private packText(text: Text): string {
    for (const language of LANGUAGES.filter((other) => other !== 'en'))
      this.translations[language][text.en] = text[language];
    return text.en;
  }
}

function entriesIn(file: Origin, key: string): Origin[] {
  const entries = file.at(key).data === undefined ? [] : file.at(key).children();
  return entries.map((entry) => {
    const id = entry.at('id').data;
    return typeof id === 'string' ? entry.named(id) : entry;
  });
}
