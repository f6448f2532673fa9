// Looking guilds up.
import { nameKey } from '../../../kernel/names.ts';
import type { Member, RealmState } from '../../../sim/realm/state.ts';
import type { Badge, Rank } from '../protocol.ts';
import type { Guild } from '../state.ts';

type Books = Pick<RealmState, 'guilds'>;

export function guildById({ guilds }: Books, id: number): Guild | undefined {
  return guilds.find((guild) => guild.id === id);
}

/** In any letter case. */
export function guildNamed({ guilds }: Books, name: string): Guild | undefined {
  return guilds.find((guild) => nameKey(guild.name) === nameKey(name));
}

/** With the guild itself, and the leading one first. */
export function allianceOf({ guilds }: Books, { alliance }: Guild): Guild[] {
  return guilds
    .filter((other) => other.alliance === alliance)
    .sort((a, b) => Number(b.id === alliance) - Number(a.id === alliance));
}

export function rankIn({ master, assistants }: Readonly<Guild>, id: number): Rank {
  if (id === master) return 'master';
  return assistants.includes(id) ? 'assistant' : 'member';
}

export function badgeOf(books: Books, { guild: id, summary }: Pick<Member, 'guild' | 'summary'>): Badge | null {
  const guild = guildById(books, id);
  return guild ? { guild: id, name: guild.name, rank: rankIn(guild, summary.id), alliance: guild.alliance } : null;
}
