import { ticks } from '../../kernel/time.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { characterAt, objectInScope } from './lookup.ts';
import { type Codes, resultOf } from './results.ts';

const JOIN = { refused: 0, accepted: 1, full: 2, gone: 3, notMaster: 4, hasGuild: 5, busy: 6 };

const REFUSED: Codes = {
  'guild-full': JOIN.full,
  offline: JOIN.gone,
  'not-an-officer': JOIN.notMaster,
  'in-guild': JOIN.hasGuild,
  'already-applied': JOIN.busy,
  'in-battle': JOIN.busy,
};

/** Asking to join a guild, and being asked. */
export function guildJoining(world: WorldContext): Translator {
  /** The tick at which the player's own application lapses. */
  let lapses: number | null = null;
  /** Their names by object id, as they may walk out of view before the answer. */
  const applicants = new Map<number, string>();

  function answer(result: number): void {
    lapses = null;
    world.send(S2C.GuildJoinResponse, { result });
  }

  async function apply(objectId: number): Promise<void> {
    const officer = characterAt(world, objectId);
    if (!officer) return answer(JOIN.gone);
    // The client has no dialog for an invitation, so asking any member in return accepts it.
    const isInvited = officer.guild === world.view.self.guildInvitation?.guild;
    const attempt = await world.attempt(
      isInvited ? { type: 'guild-answer', accept: true } : { type: 'guild-apply', name: officer.name },
    );
    if (!attempt.ok) world.send(S2C.GuildJoinResponse, { result: resultOf(attempt, REFUSED) });
  }

  function present(applicant: string): void {
    const requesterId = objectInScope(world, applicant);
    if (requesterId === undefined) {
      world.notice(
        `${applicant} asks to join your guild. Type /guild admit ${applicant} or /guild refuse ${applicant}.`,
      );
      return;
    }
    applicants.set(requesterId, applicant);
    world.send(S2C.GuildJoinRequest, { requesterId });
  }

  function hear(event: GameEvent): void {
    const { name } = world.self;
    if (event.type === 'GUILD_APPLIED') {
      if (event.actor === name) lapses = world.engine.tick + ticks(world.engine.settings.party.invitationSeconds);
      else present(event.actor);
    }
    if (event.type === 'GUILD_JOINED' && event.actor === name) answer(JOIN.accepted);
    if (event.type === 'GUILD_REFUSED' && event.target === name) answer(JOIN.refused);
    if (event.type === 'GUILD_INVITED' && event.target === name)
      world.notice(`${event.actor} invites you to the guild ${event.guild}. Type /accept guild or /decline guild.`);
  }

  return {
    handlers: [
      on(C2S.GuildJoinRequest, ({ guildMasterPlayerId }) => apply(guildMasterPlayerId)),
      on(C2S.GuildJoinResponse, async ({ accepted, requesterId }) => {
        const name = applicants.get(requesterId);
        applicants.delete(requesterId);
        if (name) await world.attempt({ type: 'guild-admit', name, accept: accepted });
      }),
    ],
    show({ events }) {
      events.forEach(hear);
      if (lapses !== null && world.engine.tick >= lapses) answer(JOIN.refused);
    },
  };
}
