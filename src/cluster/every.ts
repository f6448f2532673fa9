import { setTimeout as sleep } from 'node:timers/promises';

/** Does the work again and again, with a pause between, until the signal. `onError` hears only the first of a run of failures. */
export async function every(
  pauseMs: number,
  signal: AbortSignal,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): Promise<void> {
  for (let failing = false; !signal.aborted; ) {
    try {
      await work();
      failing = false;
    } catch (error) {
      if (!failing && !signal.aborted) onError(error);
      failing = true;
    }
    await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
  }
}
