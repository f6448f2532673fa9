import { ticks } from '../../kernel/time.ts';

/** Saves every so many ticks, one save at a time. */
export class Autosave {
  readonly #interval: number;
  readonly #save: () => Promise<boolean>;
  readonly #waiting: ((saved: boolean) => void)[] = [];
  #ticksLeft: number;
  #saving: Promise<void> | null = null;
  #failing = false;

  /** `save` says whether it succeeded. */
  constructor(seconds: number, save: () => Promise<boolean>) {
    this.#interval = ticks(seconds);
    this.#ticksLeft = this.#interval;
    this.#save = save;
  }

  /** Whether the latest save failed. */
  get failing(): boolean {
    return this.#failing;
  }

  /** Saves on the next tick, or as soon as a running save has ended. Resolves to whether the new save succeeded. */
  saveSoon(): Promise<boolean> {
    this.#ticksLeft = 0;
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** At a greater speed a tick counts for less, so that saves keep their distance in real time. */
  tick(speed = 1): void {
    this.#ticksLeft -= 1 / speed;
    if (this.#ticksLeft > 0 || this.#saving) return;
    this.#ticksLeft = this.#interval;
    const waiting = this.#waiting.splice(0);
    this.#saving = this.#save().then((saved) => {
      this.#failing = !saved;
      this.#saving = null;
      for (const resolve of waiting) resolve(saved);
    });
  }

  /** Waits for the save that is under way, if one is. */
  async idle(): Promise<void> {
    await this.#saving;
  }

  /** There will be no more ticks. */
  async end(): Promise<void> {
    for (const resolve of this.#waiting.splice(0)) resolve(false);
    await this.#saving;
  }
}
