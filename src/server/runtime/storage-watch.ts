import { setTimeout as sleep } from 'node:timers/promises';
import { Fenced } from '../../storage/backend.ts';
import type { RealmStore } from '../persistence/realm-store.ts';
import { type HangDetector, withWatchdog } from '../persistence/watchdog.ts';

const PING_MS = 500;

export interface Failure {
  err: unknown;
}

/** Finds out whether a running realm's database fails or hangs. */
export class StorageWatch {
  readonly #realmStore: RealmStore;
  readonly #hangDetector: HangDetector;
  readonly #onHang: (failure: Failure) => void;
  #pingedAt = 0;

  constructor(realmStore: RealmStore, hangDetector: HangDetector, onHang: (failure: Failure) => void) {
    this.#realmStore = realmStore;
    this.#hangDetector = hangDetector;
    this.#onHang = onHang;
  }

  get isPingDue(): boolean {
    return performance.now() - this.#pingedAt >= PING_MS;
  }

  ping(): Promise<void> {
    return this.#realmStore.ping().finally(() => {
      this.#pingedAt = performance.now();
    });
  }

  /** Null if the write succeeds, however long it hangs. It throws if another process holds the realm by now. */
  async failureOf(write: Promise<void>): Promise<Failure | null> {
    const onOverdue = (): void => {
      this.#hangDetector.begin();
      this.#onHang({ err: this.#hangDetector.error });
    };
    const failure = await withWatchdog(write, onOverdue).then(
      () => null,
      (error: unknown) => ({ err: error }),
    );
    if (!failure) this.#hangDetector.end();
    if (failure?.err instanceof Fenced) throw failure.err;
    return failure;
  }

  /** Disconnects from a database that hangs during the work, so that the work can end. */
  async outlast(work: () => Promise<void>): Promise<void> {
    const ended = new AbortController();
    void this.#disconnectIfHung(ended.signal);
    await work().finally(() => ended.abort());
  }

  async #disconnectIfHung(ended: AbortSignal): Promise<void> {
    while (!ended.aborted) {
      await withWatchdog(this.#realmStore.ping(), () => this.#realmStore.disconnect()).catch(() => undefined);
      await sleep(PING_MS, undefined, { ref: false });
    }
  }
}
