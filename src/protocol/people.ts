// What a player can learn of other characters.
import type { Intent, Trait } from '../content/schema/bots.ts';

/** What someone can have done to another. */
export const DEEDS = [
  'helped',
  'rescued',
  'grouped',
  'cleared',
  'traded',
  'talked',
  'kept-promise',
  'insulted',
  'killed',
  'greed',
  'failed',
  'deserted',
  'broke-promise',
  'stingy',
  'defected',
  'hearsay',
  'cohort',
  'guildmate',
  'rival',
] as const;
export type Deed = (typeof DEEDS)[number];

/** These are no events, but how two stood when they came into the world. */
export const STANDINGS: readonly Deed[] = ['cohort', 'guildmate', 'rival'];

export interface PersonView {
  id: number;
  name: string;
  faction: string;
  class: string;
  level: number;
  guild: string | null;
  online: boolean;
  bot: boolean;
  /** Null for someone of the other faction. */
  map: string | null;
}

export interface BotCard extends PersonView {
  spec: string | null;
  profession: string;
  traits: Record<Trait, number>;
  intent: Intent;
  /** The person whose party it is in, and for whom it has set that intent aside. */
  follows: string | null;
  /** In English, as `clientless why` has it. Empty for a bot of the other faction. */
  doing: string;
  /** The tie that is the reason for what it is doing, if one is. */
  because: { name: string; deed: Deed; isFriend: boolean } | null;
  /** Its day, with its appointments. Places are null for a bot of the other faction. */
  day: { hour: number; intent: Intent; place: string | null }[];
  /** What it remembers of the asker: its opinion from −1 to 1, and the latest cause of that. */
  memory: {
    opinion: number;
    deed: Deed;
    secondsAgo: number;
  } | null;
}
