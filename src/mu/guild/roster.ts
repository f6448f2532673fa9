import { RANKS } from '../../features/guilds/protocol.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { NAME_BYTES } from '../mapping/names.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { ROLES, uncut } from './lookup.ts';
import { type Codes, resultOf } from './results.ts';

const KICK = { done: 1, notMaster: 2, failed: 3, disbanded: 4 };
const KICK_REFUSED: Codes = { 'not-officer': KICK.notMaster, outranked: KICK.notMaster };

const ONLINE = { serverId: 0, serverId2: 0x80 };
const OFFLINE = { serverId: 0xff, serverId2: 0x7f };
/** The count is one byte. */
const MOST_LISTED = 255;

/** The list of members, their ranks, and leaving. */
export function guildRoster(world: WorldContext): Translator {
  function sendList(): void {
    const { guild } = world.view;
    // The client takes the first for the master.
    const members = RANKS.flatMap((wanted) => guild?.members.filter(({ rank }) => rank === wanted) ?? [])
      .slice(0, MOST_LISTED)
      .map(({ name, rank, online }) => ({ name, role: ROLES[rank], ...(online ? ONLINE : OFFLINE) }));
    world.send(S2C.GuildList, { isInGuild: guild !== null, members });
  }

  function memberNamed(shown: string): string | undefined {
    const name = uncut(world.view.guild?.members.map((member) => member.name) ?? [], shown, NAME_BYTES);
    if (!name) world.notice('That is not the name of exactly one member of your guild.');
    return name;
  }

  async function kick(shown: string): Promise<void> {
    const name = memberNamed(shown);
    if (!name) return world.send(S2C.GuildKickResponse, { result: KICK.failed });
    const leaves = name === world.self.name;
    const attempt = await world.attempt(leaves ? { type: 'guild-leave' } : { type: 'guild-kick', name });
    // Whoever has left is told by the event.
    if (leaves && attempt.ok) return;
    world.send(S2C.GuildKickResponse, { result: resultOf(attempt, KICK_REFUSED, KICK.failed) });
    if (attempt.ok) sendList();
  }

  async function assign(shown: string, role: number): Promise<void> {
    const rank = RANKS.find((candidate) => ROLES[candidate] === role);
    if (!rank) return world.notice('Guilds here have no battle masters.');
    const name = memberNamed(shown);
    if (name && (await world.attempt({ type: 'guild-rank', name, rank })).ok) sendList();
  }

  return {
    handlers: [
      on(C2S.GuildListRequest, sendList),
      on(C2S.GuildKickPlayerRequest, ({ playerName }) => kick(playerName)),
      on(C2S.GuildRoleAssignRequest, ({ playerName, role }) => assign(playerName, role)),
    ],
    show({ events }) {
      const own = (wanted: GameEvent['type']): boolean =>
        events.some(({ type, actor }) => type === wanted && actor === world.self.name);
      if (own('GUILD_LEFT'))
        world.send(S2C.GuildKickResponse, { result: own('GUILD_DISBANDED') ? KICK.disbanded : KICK.done });
    },
  };
}
