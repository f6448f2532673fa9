import type { Placement } from '../sim/engine/placement/zone-runtimes.ts';

/** Whatever runs a realm's zones apart from its own thread. */
export interface Helpers {
  /** Between ticks: enlists hosts that have come, and dismisses those that are to go. */
  tend(placement: Placement): void;
  /** The realm has gone back to a save, so the hosts that it had hold nothing of use. */
  startOver(): Promise<void>;
  close(): Promise<void>;
}
