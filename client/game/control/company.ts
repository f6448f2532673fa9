import type { Emote } from '../../../src/protocol/commands.ts';
import type { Journal } from '../messages/message-log.ts';
import type { World } from '../world/world.ts';
import type { Choice } from './choices.ts';
import type { Combat } from '../actions/combat.ts';
import type { Orders } from '../actions/command-sender.ts';
import type { Windows } from '../windows/windows.ts';

/** Carries out what is picked from the menu on a character. */
export class Company {
  readonly #world: World;
  readonly #orders: Pick<Orders, 'give'>;
  readonly #combat: Pick<Combat, 'select'>;
  readonly #windows: Windows;
  readonly #journal: Journal;
  #opponent: number | null = null;

  constructor(
    world: World,
    orders: Pick<Orders, 'give'>,
    combat: Pick<Combat, 'select'>,
    windows: Windows,
    journal: Journal,
  ) {
    this.#world = world;
    this.#orders = orders;
    this.#combat = combat;
    this.#windows = windows;
    this.#journal = journal;
  }

  gesture(emote: Emote, name: string): void {
    const target = name === this.#world.me.value.name ? undefined : this.#world.characterNamed(name);
    void this.#orders.give({ type: 'emote', emote, target: target?.id ?? null });
  }

  choose(choice: Choice, name: string): void {
    const seen = this.#world.characterNamed(name);
    switch (choice) {
      case 'whisper':
        this.#journal.whisperTo(name);
        break;
      case 'invite':
      case 'promote':
      case 'kick':
        void this.#orders.give({ type: choice, name });
        break;
      case 'leave':
      case 'take-lead':
      case 'forfeit':
        void this.#orders.give({ type: choice });
        break;
      case 'open':
      case 'close':
        void this.#orders.give({ type: 'open', open: choice === 'open' });
        break;
      case 'away':
      case 'back':
        void this.#orders.give({ type: 'afk' });
        break;
      case 'duel':
        if (seen) void this.#orders.give({ type: 'duel', target: seen.id });
        break;
      case 'inspect':
        // The server tells of the gear of whoever is selected.
        if (seen) this.#combat.select(seen.id);
        this.#windows.inspected.value = seen?.id ?? null;
        break;
    }
  }

  /** Call after every frame. A duel begins with the opponent selected. */
  advance(): void {
    const { duelling } = this.#world.self.value;
    if (duelling !== null && duelling !== this.#opponent) this.#combat.select(duelling);
    this.#opponent = duelling;
  }
}
