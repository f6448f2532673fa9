import type { GameEvent } from '../../protocol/events.ts';
import { GUILD_NAME_BYTES } from '../mapping/names.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { emblemOf } from './emblem.ts';
import { characterAt, guildNamed, objectInScope, uncut } from './lookup.ts';
import { type Codes, FAILED, resultOf, SUCCESS } from './results.ts';

const ALLIANCE = 1;
const REQUEST = { join: 1, leave: 2 };
const GUILD_NOT_FOUND = 16;

const REFUSED: Codes = {
  'in-battle': 16,
  'rival-sides': 16,
  'no-guild': 17,
  'not-master': 17,
  'in-alliance': 21,
  'no-alliance': 25,
  'not-alliance-leader': 27,
  'alliance-full': 30,
};

/** Making, listing and ending alliances. The guild that asks leads. */
export function guildAlliances(world: WorldContext): Translator {
  /** The guilds whose offers the client has been shown, by their masters' object ids. */
  const offers = new Map<number, string>();

  function conclude(requestType: number, result: number, guildMasterId: number): void {
    world.send(S2C.GuildRelationshipChangeResult, { relationshipType: ALLIANCE, requestType, result, guildMasterId });
  }

  /** Success comes later, as an event. */
  async function ally(name: string | null | undefined, objectId: number): Promise<void> {
    if (!name) return conclude(REQUEST.join, GUILD_NOT_FOUND, objectId);
    const attempt = await world.attempt({ type: 'guild-ally', name });
    if (!attempt.ok) conclude(REQUEST.join, resultOf(attempt, REFUSED), objectId);
  }

  function objectOfMaster(guild: string): number | undefined {
    return objectInScope(world, guildNamed(world, guild)?.master.name);
  }

  function present(proposer: string): void {
    const senderId = objectOfMaster(proposer);
    if (senderId === undefined) {
      world.notice(`${proposer} offers your guild a place in its alliance. Type /guild ally ${proposer} to take it.`);
      return;
    }
    offers.set(senderId, proposer);
    world.send(S2C.GuildRelationshipRequest, { relationshipType: ALLIANCE, requestType: REQUEST.join, senderId });
  }

  function hear(event: GameEvent): void {
    const { guild } = world.view;
    if (guild?.rank !== 'master') return;
    if (event.type === 'ALLIANCE_OFFERED' && event.ally === guild.name) present(event.guild);
    if (event.type === 'ALLIANCE_DECLINED' && event.guild === guild.name)
      world.notice(`${event.ally} declines the place in your alliance.`);
    if (event.type === 'ALLIANCE_REVOKED' && event.ally === guild.name) {
      // Accepting it now would make an offer in return.
      for (const [id, proposer] of offers) if (proposer === event.guild) offers.delete(id);
      world.notice(`${event.guild} takes back its offer of an alliance.`);
    }
    if (event.type === 'ALLIANCE_JOINED' && [event.guild, event.ally].includes(guild.name))
      conclude(REQUEST.join, SUCCESS, objectOfMaster(event.ally === guild.name ? event.guild : event.ally) ?? 0);
  }

  function sendList(): void {
    const guilds = (world.view.guild?.alliance ?? []).map((guildName) => ({
      guildName,
      logo: emblemOf(guildName),
      memberCount: guildNamed(world, guildName)?.members,
    }));
    world.send(S2C.AllianceList, { success: guilds.length > 0, guilds });
  }

  return {
    handlers: [
      on(C2S.GuildRelationshipChangeRequest, async ({ relationshipType, requestType, targetPlayerId }) => {
        if (relationshipType === ALLIANCE && requestType === REQUEST.join)
          return ally(characterAt(world, targetPlayerId)?.guild, targetPlayerId);
        if (relationshipType === ALLIANCE && requestType === REQUEST.leave) {
          const attempt = await world.attempt({ type: 'guild-unally', name: null });
          return conclude(requestType, resultOf(attempt, REFUSED), targetPlayerId);
        }
        world.notice('Guilds here do not declare hostility.');
        const refusal = { relationshipType, requestType, result: FAILED, guildMasterId: targetPlayerId };
        world.send(S2C.GuildRelationshipChangeResult, refusal);
      }),
      on(C2S.GuildRelationshipChangeResponse, async ({ response, targetPlayerId }) => {
        const proposer = offers.get(targetPlayerId);
        offers.delete(targetPlayerId);
        if (proposer && response) await ally(proposer, targetPlayerId);
        else if (proposer) await world.attempt({ type: 'guild-decline', name: proposer });
      }),
      on(C2S.RequestAllianceList, sendList),
      on(C2S.RemoveAllianceGuildRequest, async ({ guildName }) => {
        const name = uncut(world.view.guild?.alliance.slice(1) ?? [], guildName, GUILD_NAME_BYTES);
        if (!name) world.notice('That is not the name of exactly one of your allies.');
        const result = name !== undefined && (await world.attempt({ type: 'guild-unally', name })).ok;
        world.send(S2C.RemoveAllianceGuildResult, { result, requestType: REQUEST.leave, relationshipType: ALLIANCE });
      }),
    ],
    show: ({ events }) => events.forEach(hear),
  };
}
