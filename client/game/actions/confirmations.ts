import { signal } from '@preact/signals';
import type { Command } from '../../../src/protocol/commands.ts';
import { CORE_ENTRIES } from '../../../src/protocol/typed/core-entries.ts';
import { CommandParser } from '../../../src/protocol/typed/parser.ts';
import { Rejection } from '../../../src/protocol/typed/words.ts';
import { countIn } from '../../../src/rules/bag.ts';
import type { ClientFeature } from '../feature.ts';
import { lastAnswer } from '../feature.ts';
import type { WorldAndFeatures } from '../game.ts';
import { language } from '../text/language.ts';
import { TEXT } from '../text/text.ts';
import type { World } from '../world/world.ts';

export interface Confirmation {
  text: string;
  /** The label of the button that says yes. */
  action: string;
}

/** Null if nothing is at stake, as when the command can only be refused. */
function aboutDiscarding({ codex, self }: World, command: Command): Confirmation | null {
  if (command.type !== 'discard') return null;
  const item = codex.items.get(command.item);
  if (!item || countIn(self.value.bag, item.id) < command.count) return null;
  return { text: TEXT.confirm.discard(TEXT.counted(item.name, command.count)), action: TEXT.confirm.destroy };
}

export interface PendingConfirmation extends Confirmation {
  answer: (yes: boolean) => void;
}

/** Asks before a command that loses something for good, whether it was clicked or typed. */
export class Confirmations {
  readonly pending = signal<PendingConfirmation | null>(null);
  readonly #world: World;
  readonly #features: readonly ClientFeature[];
  readonly #parser: CommandParser;

  constructor({ world, features }: WorldAndFeatures) {
    this.#world = world;
    this.#features = features;
    this.#parser = new CommandParser([
      { name: 'muster', entries: CORE_ENTRIES },
      ...features.map(({ name, typed = [] }) => ({ name, entries: typed })),
    ]);
  }

  /** Resolves to whether the player wants it. Null if there is nothing to ask. */
  about(command: Command): Promise<boolean> | null {
    const confirmation =
      lastAnswer(this.#features, ({ confirm }) => confirm?.(this.#world, command)) ??
      aboutDiscarding(this.#world, command);
    if (!confirmation) return null;
    this.pending.value?.answer(false);
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.pending.value = null;
        resolve(yes);
      };
      this.pending.value = { ...confirmation, answer };
    });
  }

  aboutLine(line: string): Promise<boolean> | null {
    const { untranslatedCodex, translations, map, self, entities } = this.#world;
    const content = { ...untranslatedCodex, translations, maps: new Map([[map.value.id, map.value]]) };
    const view = { map: map.value.id, self: self.value, entities: [...entities.values()] };
    try {
      return this.about(this.#parser.parse(line, language.value)({ content, view }));
    } catch (error) {
      // The server knows more commands, and says what is wrong with the rest.
      if (error instanceof Rejection) return null;
      throw error;
    }
  }
}
