import type { Intent } from '../../content/schema/bots.ts';

export interface Percentiles {
  p50: number;
  p99: number;
  max: number;
}

export interface Cost {
  cpuMicrosPerBotSecond: number;
  tickMs: Percentiles;
  /** Of the ticks in the first minute of an hour, when every plan changes. Null if there were none. */
  hourTickMs: Percentiles | null;
  /** The most that was seen. */
  rssMb: number;
  realTimeFactor: number;
}

export interface Activity {
  shareByIntent: Partial<Record<Intent, number>>;
  kills: number;
  deaths: number;
  levelUps: number;
  questsCompleted: number;
  /** Changes of map by portal, ferry or taxi. */
  trips: number;
  stuckBots: number;
  botFaults: number;
}

export interface Visits {
  /** Every bot's wish whose hour is over, or that was given up before it, whether or not it found company. */
  wanted: number;
  /** Those of them that came to their hour. */
  planned: number;
  entered: number;
  cleared: number;
  /** Taken in by the dungeon browser. */
  carried: number;
}

export interface EventTotals {
  activity: Activity;
  /** `clears` counts copies whose last boss fell. */
  groups: {
    formed: number;
    endedBy: Record<string, number>;
    instances: Visits;
    raids: Visits;
    clears: number;
    wipes: number;
    /** For each dungeon and raid in which a boss or a group fell. */
    byMap: Record<string, { bossKills: number; clears: number; wipes: number }>;
  };
  /** `mostFighters` is the turnout of the largest battle that ended. */
  siege: { battles: number; gatesDestroyed: number; captures: number; mostFighters: number };
}

export interface Economy {
  /** All Zen: in purses, escrow, mail, vaults, banks and the treasury. */
  moneyAtStart: number;
  moneyAtEnd: number;
  /** On the market: the trades, the characters who took part, and the kinds of item. */
  trades: number;
  traders: number;
  goodsTraded: number;
  /** By cause: the Zen that entered the world during the run, or with a minus left it. */
  flows: Record<string, number>;
}

export interface Report extends EventTotals {
  economy: Economy;
  seed: number;
  bots: number;
  simulatedSeconds: number;
  stateHash: string;
  /** How many zones each thread or node ran at the end. */
  zonesByHost: Record<string, number>;
  cost: Cost;
  violations: string[];
}

export function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}
