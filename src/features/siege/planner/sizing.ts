// How many guilds the bots of a realm make, and how large.
import type { Siege } from '../../../content/schema/siege.ts';
import type { Settings } from '../../../content/settings.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';

/** Guilds take no more than this share of those who are fit for a siege, which leaves the rest to raid. */
const MOST_IN_GUILDS = 0.65;
/** A guild on its own would have nobody to fight. */
const FEWEST_GUILDS = 2;

export interface GuildSizing {
  count: number;
  size: number;
}

export function canLeadGuild(siege: Siege, { level }: CharacterSummary): boolean {
  return level >= siege.registration.level;
}

/**
 * Guilds shrink, down to the size that may register, before they become fewer.
 * Where the veterans are too few even for two, bots of lower levels make up the number.
 */
export function sizeGuilds(
  siege: Siege,
  wishes: Settings['bots']['guilds'],
  bots: readonly CharacterSummary[],
): GuildSizing {
  const most = Math.min(wishes.count, siege.guildNames.length);
  const smallest = Math.min(wishes.size, siege.registration.members);
  const veterans = bots.filter((bot) => canLeadGuild(siege, bot)).length;
  if (Math.min(most, veterans, (bots.length * MOST_IN_GUILDS) / smallest) < FEWEST_GUILDS) return { count: 0, size: 0 };
  const seats = Math.max(veterans * MOST_IN_GUILDS, FEWEST_GUILDS * smallest);
  const count = Math.min(most, Math.floor(seats / smallest));
  return { count, size: Math.min(wishes.size, Math.floor(seats / count)) };
}

/** Equals stay in the order of their ids, which keeps the roles mixed. */
export function strongestFirst<T extends { summary: CharacterSummary }>(members: readonly T[]): T[] {
  return members.toSorted((a, b) => b.summary.level - a.summary.level);
}
