/** What a tick's time goes into. `players` is showing them the result. */
export const PHASES = ['mail', 'realm', 'zones', 'players'] as const;
export type Phase = (typeof PHASES)[number];

/** In milliseconds. */
export type PhaseTimes = Record<Phase, number>;

export function noPhaseTimes(): PhaseTimes {
  return { mail: 0, realm: 0, zones: 0, players: 0 };
}
