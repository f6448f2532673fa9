import { TICK_MS } from '../kernel/time.ts';

/** After a longer stall, the realm's clock slips instead of racing to catch up. */
const LONGEST_DEBT_MS = 1000;

/** Calls `tick` ten times a second until the returned function is called. Sockets get their turn between any two. */
export function pace(tick: () => void): () => void {
  let due = performance.now();
  const beat = (): void => {
    const now = performance.now();
    due = Math.max(due, now - LONGEST_DEBT_MS) + TICK_MS;
    timer = setTimeout(beat, Math.max(0, due - now));
    tick();
  };
  let timer = setTimeout(beat, 0);
  return () => clearTimeout(timer);
}
