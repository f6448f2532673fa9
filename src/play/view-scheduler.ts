/** What showing everyone may take of a tick's 100 ms. */
const BUDGET_MS = 25;
const MOST_TURNS = 3;
/** With fewer, a slow tick says more about the machine than about them. */
const CROWD = 50;
/** The weight of the latest tick in the running mean. */
const LATEST = 0.05;

/** Where showing every player every tick would slow the realm down, they take turns. */
export class ViewScheduler {
  #msPerPlayer = 0;

  note(milliseconds: number, shown: number): void {
    if (shown > 0) this.#msPerPlayer += LATEST * (milliseconds / shown - this.#msPerPlayer);
  }

  /** Each of so many players is shown one tick in this many. */
  turnsFor(players: number): number {
    if (players < CROWD) return 1;
    return Math.min(MOST_TURNS, Math.floor((players * this.#msPerPlayer) / BUDGET_MS) + 1);
  }
}
