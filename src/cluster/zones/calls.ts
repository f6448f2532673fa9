import type { Settings } from '../../content/settings.ts';

/** From a realm to a node that runs zones for it. A session is one thread there. */
export type ZoneCall = { session: string } & (
  | { type: 'attach'; name: string; build: string; settings: Settings }
  | { type: 'call'; text: string }
  | { type: 'ping' }
  | { type: 'detach' }
);

export const PING_MS = 2000;
