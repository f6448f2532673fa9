import type { Placement } from '../sim/engine/placement/zone-runtimes.ts';

/** The threads or nodes that run a realm's zones, besides the realm's own thread. */
export interface ZoneHostPool {
  /** Between ticks: enlists hosts that have come, and dismisses those that are to go. */
  updateHosts(placement: Placement): void;
  /** The realm has gone back to a save, so the hosts that it had hold nothing of use. */
  reset(): Promise<void>;
  close(): Promise<void>;
}
