import { signal } from '@preact/signals';
import type { Command } from '../../../src/protocol/commands.ts';
import { CORE_ENTRIES } from '../../../src/protocol/typed/core-entries.ts';
import { CommandParser } from '../../../src/protocol/typed/parser.ts';
import { Rejection } from '../../../src/protocol/typed/words.ts';
import { FEATURES } from '../features/index.ts';
import { language } from '../text/language.ts';
import { type Question, questionAbout } from '../world/questions.ts';
import type { World } from '../world/world.ts';

const PARSER = new CommandParser([{ name: 'muster', entries: CORE_ENTRIES }, ...FEATURES]);

export interface PendingQuestion extends Question {
  answer: (yes: boolean) => void;
}

/** Asks before a command that loses something for good, whether it was clicked or typed. */
export class Confirmations {
  readonly pending = signal<PendingQuestion | null>(null);
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Resolves to whether the player wants it. Null if there is nothing to ask. */
  about(command: Command): Promise<boolean> | null {
    const question = questionAbout(this.#world, command);
    if (!question) return null;
    this.pending.value?.answer(false);
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.pending.value = null;
        resolve(yes);
      };
      this.pending.value = { ...question, answer };
    });
  }

  aboutLine(line: string): Promise<boolean> | null {
    const { untranslatedCodex, translations, map, self, entities } = this.#world;
    const content = { ...untranslatedCodex, translations, maps: new Map([[map.value.id, map.value]]) };
    const view = { map: map.value.id, self: self.value, entities: [...entities.values()] };
    try {
      return this.about(PARSER.parse(line, language.value)({ content, view }));
    } catch (error) {
      // The server knows more commands, and says what is wrong with the rest.
      if (error instanceof Rejection) return null;
      throw error;
    }
  }
}
