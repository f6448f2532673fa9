import { z } from 'zod';
import type { Goods } from '../../protocol/goods.ts';

export const NO_GUILD = 0;

/** From the highest. Masters and assistants are the officers. */
export const RANKS = ['master', 'assistant', 'member'] as const;
export type Rank = (typeof RANKS)[number];

/** A character's read-only copy of its place in a guild. */
export const badgeSchema = z.strictObject({
  guild: z.number(),
  name: z.string(),
  rank: z.enum(RANKS),
  /** The guild that leads its alliance, or its own guild if there is none. */
  alliance: z.number(),
});
export type Badge = z.output<typeof badgeSchema>;

export type { Goods };

export interface GuildMemberView {
  id: number;
  name: string;
  class: string;
  level: number;
  rank: Rank;
  online: boolean;
  /** Null for a member of the other faction. */
  map: string | null;
}

export interface GuildView {
  id: number;
  name: string;
  /** The viewer's. */
  rank: Rank;
  members: GuildMemberView[];
  /** The names of its alliance's guilds, the leading one first. Empty with no alliance. */
  alliance: string[];
  /** The guilds that have offered it a place in their alliance. */
  suitors: string[];
  /** The guilds that it has offered a place in its own. */
  offered: string[];
  /** Whether the master has been away so long that the viewer may take over. */
  mayTakeOver: boolean;
  bank: Goods;
}

/** `expires` is a tick. */
export interface GuildOfferView {
  guild: string;
  from: string;
  expires: number;
}

/** What happens in guilds. `guild` is a name. */
export type GuildEvent =
  | { type: 'GUILD_FOUNDED' | 'GUILD_JOINED' | 'GUILD_DISBANDED'; actor: string; guild: string }
  /** The inviter is the `actor` of an invitation, and the `target` of its refusal. */
  | { type: 'GUILD_INVITED' | 'GUILD_DECLINED'; actor: string; target: string; guild: string }
  /** The applicant is the `actor` of an application, and the `target` of its refusal. The other is the officer. */
  | { type: 'GUILD_APPLIED' | 'GUILD_REFUSED'; actor: string; target: string; guild: string }
  | { type: 'GUILD_LEFT'; actor: string; guild: string; reason: 'left' | 'kicked' }
  | { type: 'GUILD_RANK'; actor: string; guild: string; rank: Rank }
  /** `guild` leads the alliance. */
  | { type: 'ALLIANCE_OFFERED' | 'ALLIANCE_JOINED' | 'ALLIANCE_LEFT'; actor: string; guild: string; ally: string }
  /** `ally` has turned down the offer of `guild`, or `guild` has taken it back. */
  | { type: 'ALLIANCE_DECLINED' | 'ALLIANCE_REVOKED'; actor: string; guild: string; ally: string }
  | ({ type: 'GUILD_DEPOSIT' | 'GUILD_WITHDRAWAL'; actor: string; guild: string } & Goods)
  /** Goods have come into a character's purse and bag. */
  | ({ type: 'DELIVERED'; actor: string } & Goods);
