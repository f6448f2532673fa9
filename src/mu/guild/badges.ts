import type { Badge } from '../../features/guilds/protocol.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { emblemOf } from './emblem.ts';
import { charactersInScope, type GuildProfile, guildsIn, ROLES } from './lookup.ts';

/** The count is one byte. */
const MOST_IN_A_PACKET = 255;

/** The guild names and emblems over people's heads. */
export function guildBadges(world: WorldContext): Translator {
  /** What the client believes of each character that it has been shown. */
  const worn = new Map<number, Badge | null>();

  function update(ids: readonly number[]): void {
    const members = ids.flatMap((id) => {
      const [before, badge] = [worn.get(id), world.engine.find(id)?.badge ?? null];
      const playerId = world.objects.of(id);
      worn.set(id, badge);
      if (before && !badge) world.send(S2C.GuildMemberLeftGuild, { playerId, isGuildMaster: before.rank === 'master' });
      const isNews = badge && (badge.guild !== before?.guild || badge.rank !== before.rank);
      return isNews ? [{ guildId: badge.guild, role: ROLES[badge.rank], playerId }] : [];
    });
    while (members.length > 0) world.send(S2C.AssignCharacterToGuild, { members: members.splice(0, MOST_IN_A_PACKET) });
  }

  function describe(isWanted: (guild: GuildProfile) => boolean): void {
    for (const { id, name, leader } of guildsIn(world).filter(isWanted)) {
      const names = { guildName: name, allianceGuildName: leader ?? '' };
      world.send(S2C.GuildInformation, { guildId: id, ...names, logo: emblemOf(name) });
    }
  }

  return {
    handlers: [on(C2S.GuildInfoRequest, ({ guildId }) => describe(({ id }) => id === guildId))],
    appeared(entities) {
      const ids = entities.filter(({ kind }) => kind === 'character').map(({ id }) => id);
      for (const id of ids) worn.delete(id);
      update(ids);
    },
    show({ events }) {
      const guilds = new Map(charactersInScope(world).map(({ id, guild }) => [id, guild]));
      const ranksMoved = events.some(({ type }) => type === 'GUILD_RANK');
      for (const id of worn.keys()) if (!guilds.has(id)) worn.delete(id);
      update(
        [...worn].filter(([id, badge]) => ranksMoved || guilds.get(id) !== (badge?.name ?? null)).map(([id]) => id),
      );
      // The client asks about a guild only once, so it is told when an alliance changes.
      for (const event of events) {
        if (event.type === 'ALLIANCE_JOINED' || event.type === 'ALLIANCE_LEFT')
          describe(({ name }) => name === event.guild || name === event.ally);
      }
    },
  };
}
