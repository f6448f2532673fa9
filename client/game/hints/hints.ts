import { type Signal, signal, untracked } from '@preact/signals';
import type { GameEvent } from '../../../src/protocol/events.ts';
import { inOrder, perGame } from '../feature.ts';
import type { Game } from '../game.ts';
import { CORE_HINTS, LAST_HINT } from './core-hints.ts';
import type { Hint } from './hint.ts';

const OFF = 'off';

/** Chooses the hint to show. They can be done in any order, and the browser remembers each character's. */
class Hints {
  readonly on: Signal<boolean>;
  readonly shown = signal<Hint | null>(null);
  /** Of `steps`. It never goes back, though an earlier hint may turn up late. */
  readonly step = signal(0);
  readonly steps: number;
  readonly #game: Game;
  readonly #all: Hint[];
  readonly #key: string;
  readonly #done: Set<string>;

  constructor(game: Game) {
    const me = game.world.me.value;
    const given = [...CORE_HINTS, ...game.features.flatMap(({ hints }) => hints?.steps ?? [])];
    this.#game = game;
    this.#all = inOrder([...new Map(given.map((hint) => [hint.id, hint])).values()]);
    this.steps = this.#all.filter(({ unnumbered }) => !unnumbered).length;
    this.#key = `muster.guide.${me.id}.${me.name}`;
    const stored = localStorage.getItem(this.#key)?.split(' ') ?? [];
    this.#done = new Set(this.#all.map(({ id }) => id).filter((id) => stored.includes(id)));
    this.step.value = Number(localStorage.getItem(`${this.#key}.step`));
    this.on = signal(!stored.includes(OFF));
    this.advance([]);
    game.world.onFrame(({ events }) => this.advance(events));
  }

  skip(hint: Hint): void {
    this.#done.add(hint.id);
    if (hint === LAST_HINT) this.on.value = false;
    this.#save();
  }

  /** Switched on after the last hint, they start again. */
  toggle(): void {
    if (!this.on.value && this.#done.has(LAST_HINT.id)) {
      this.#done.clear();
      this.step.value = 0;
    }
    this.on.value = !this.on.value;
    this.#save();
  }

  advance(events: GameEvent[]): void {
    const own = events.filter(({ actor }) => actor === this.#game.world.me.value.name);
    const before = this.#done.size;
    for (const hint of this.#all) if (hint.isDone(this.#game, own, hint === this.shown.peek())) this.#done.add(hint.id);
    if (this.#done.size > before) this.#save();
    else this.#choose();
  }

  #save(): void {
    localStorage.setItem(this.#key, [...this.#done, ...(this.on.value ? [] : [OFF])].join(' '));
    this.#choose();
  }

  #choose(): void {
    const { features, world } = this.#game;
    const isDue = ({ id, applies }: Hint): boolean =>
      !this.#done.has(id) &&
      features.every(({ hints }) => hints?.allow?.(world, id) ?? true) &&
      (applies?.(world) ?? true);
    const index = this.on.value && world.me.value.life === 'alive' ? this.#all.findIndex(isDue) : -1;
    this.shown.value = this.#all[index] ?? null;
    const step = this.#all.slice(0, index + 1).filter(({ unnumbered }) => !unnumbered).length;
    if (step <= this.step.value) return;
    this.step.value = step;
    localStorage.setItem(`${this.#key}.step`, String(step));
  }
}

/** Made untracked, or the component that asks first would follow every signal that a hint reads. */
export const hintsOf = perGame((game) => untracked(() => new Hints(game)));
