/** No write takes this long unless the database has stopped answering. */
const TIMEOUT_MS = 3000;

/** Goes on waiting for the work, and calls back if that takes too long. */
export async function withWatchdog<T>(work: Promise<T>, onOverdue: () => void): Promise<T> {
  // An answer that came while this thread was busy gets its turn first.
  let isDone = false;
  const timer = setTimeout(() => setImmediate(() => isDone || onOverdue()), TIMEOUT_MS);
  try {
    return await work;
  } finally {
    isDone = true;
    clearTimeout(timer);
  }
}

/** Whether the database is known to hang. While it is, nobody is left waiting for it. */
export class HangDetector {
  readonly #waiting = new Set<(error: Error) => void>();
  #error: Error | null = null;

  /** Null while the database answers. */
  get error(): Error | null {
    return this.#error;
  }

  begin(): void {
    this.#error = new Error('The database does not answer.');
    for (const reject of this.#waiting) reject(this.#error);
  }

  end(): void {
    this.#error = null;
  }

  /** Rejects as soon as a hang is known. The query is not taken back, and may still take effect. */
  race<T>(query: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#error) reject(this.#error);
      else this.#waiting.add(reject);
      void query.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }
}
