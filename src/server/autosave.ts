import { ticks } from '../kernel/time.ts';

/** Saves every so many ticks, one save at a time. */
export class Autosave {
  readonly #interval: number;
  readonly #save: () => Promise<boolean>;
  /** The first tick saves, so that a new realm is stored from the start. */
  #ticksLeft = 0;
  #saving: Promise<void> | null = null;
  #failing = false;

  /** `save` says whether it succeeded. */
  constructor(seconds: number, save: () => Promise<boolean>) {
    this.#interval = ticks(seconds);
    this.#save = save;
  }

  /** Whether the latest save failed. */
  get failing(): boolean {
    return this.#failing;
  }

  /** Has the next tick save, or the first after a save that is under way. */
  hasten(): void {
    this.#ticksLeft = 0;
  }

  /** At a greater speed a tick counts for less, so that saves keep their distance in real time. */
  tick(speed = 1): void {
    this.#ticksLeft -= 1 / speed;
    if (this.#ticksLeft > 0 || this.#saving) return;
    this.#ticksLeft = this.#interval;
    this.#saving = this.#save().then((saved) => {
      this.#failing = !saved;
      this.#saving = null;
    });
  }

  async idle(): Promise<void> {
    await this.#saving;
  }
}
