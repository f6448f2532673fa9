/** No write takes this long unless the database has stopped answering. */
const PATIENCE_MS = 3000;

/** Goes on waiting for the work, and calls back if that takes too long. */
export async function withWatchdog<T>(work: Promise<T>, onOverdue: () => void): Promise<T> {
  // An answer that came while this thread was busy gets its turn first.
  let isDone = false;
  const timer = setTimeout(() => setImmediate(() => isDone || onOverdue()), PATIENCE_MS);
  try {
    return await work;
  } finally {
    isDone = true;
    clearTimeout(timer);
  }
}
