// A zone's part in parties: it passes commands to the realm, keeps copies, and says when leaders are active.
import { NEVER, TICKS_PER_SECOND } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { PartyCommand } from '../../../protocol/commands.ts';
import type { PartyNews } from '../../../protocol/messages.ts';
import { answerChallenge } from '../../duels/zone.ts';
import { raiseAtEntrance } from '../../instances/zone/exit.ts';
import type { Forward, Rule } from '../../../sim/zone/commands/verdict.ts';
import { tell, type Zone } from '../../../sim/zone/zone.ts';

export function petition(_zone: Zone, actor: Character, command: PartyCommand): Forward {
  return { send: (ticket) => ({ type: 'party', from: actor.id, alive: actor.life === 'alive', command, ticket }) };
}

function isAboutDuel(actor: Character, offer: 'party' | 'duel' | null): boolean {
  return offer === 'duel' || (offer === null && actor.duel?.stage === 'asked');
}

export const accept: Rule<'accept'> = (zone, actor, command) =>
  isAboutDuel(actor, command.offer) ? answerChallenge(zone, actor, true) : petition(zone, actor, command);

export const decline: Rule<'decline'> = (zone, actor, command) =>
  isAboutDuel(actor, command.offer) ? answerChallenge(zone, actor, false) : petition(zone, actor, command);

export const afk: Rule<'afk'> = (zone, actor) => () => {
  actor.afkSince = actor.afkSince === NEVER ? zone.tick : NEVER;
  tell(zone, actor, { type: 'AFK', actor: actor.name, afk: actor.afkSince !== NEVER });
  reportActivity(zone, actor);
};

export function takePartyNews(zone: Zone, { party, card }: PartyNews): void {
  const old = zone.parties.replace(party, card);
  for (const id of new Set([...(old?.members ?? []), ...(card?.members ?? [])].map((member) => member.id))) {
    const character = zone.bodies.character(id);
    if (!character) continue;
    zone.notices.push({ type: 'party', to: id });
    // Someone whom the dungeon browser took in is about to be sent back instead.
    if (!zone.parties.of(id) && !character.returnTo) raiseAtEntrance(zone, character);
  }
}

/** At once after a lull, and then at most once a second. */
export function reportLeaders(zone: Zone): void {
  for (const card of zone.state.parties) {
    const leader = zone.bodies.character(card.leader);
    if (leader && leader.activeAt > leader.reportedAt && zone.tick - leader.reportedAt >= TICKS_PER_SECOND) {
      reportActivity(zone, leader);
    }
  }
}

function reportActivity(zone: Zone, character: Character): void {
  character.reportedAt = zone.tick;
  zone.outbox.messages.push({
    type: 'activity',
    from: character.id,
    activeAt: character.activeAt,
    afkSince: character.afkSince,
  });
}
