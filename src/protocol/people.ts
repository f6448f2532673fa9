// What a player can learn of other characters.
import type { Intent, Trait } from '../content/schema/bots.ts';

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
  /** Its stored day. Places are null for a bot of the other faction. */
  day: { hour: number; intent: Intent; place: string | null }[];
  /** What it remembers of the asker: its opinion from −1 to 1, and the last thing that moved that. */
  memory: {
    opinion: number;
    deed: 'helped' | 'grouped' | 'insulted' | 'killed' | 'traded' | 'talked';
    secondsAgo: number;
  } | null;
}
