/** How much of a tick's 100 ms may go into players' views. */
const BUDGET_MS = 25;
const MOST_TURNS = 3;
/** With fewer players than this, a slow tick is not their doing, so none is skipped. */
const CROWD = 50;
/** The weight of the latest tick in the running mean. */
const LATEST = 0.05;

/** Where showing every player every tick would slow the realm down, they take turns. */
export class ViewScheduler {
  #msPerPlayer = 0;

  note(milliseconds: number, shown: number): void {
    if (shown > 0) this.#msPerPlayer += LATEST * (milliseconds / shown - this.#msPerPlayer);
  }

  /** Gives N, where each player is shown every Nth tick. */
  turnsFor(players: number): number {
    if (players < CROWD) return 1;
    return Math.min(MOST_TURNS, Math.floor((players * this.#msPerPlayer) / BUDGET_MS) + 1);
  }
}
