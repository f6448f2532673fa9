import type { GameEvent } from '../../../../src/protocol/events.ts';
import { SOCIAL_TEXT } from './text.ts';

const { events: SAYS, offers, party } = SOCIAL_TEXT;

function parting({ actor, reason }: Extract<GameEvent, { type: 'PARTY_LEFT' }>, own: boolean): string {
  if (reason === 'disbanded') return SAYS.disbanded;
  if (own) return reason === 'kicked' ? SAYS.youAreKicked : SAYS.youLeave;
  return `${actor} ${SAYS.partings[reason]}.`;
}

/** How news of invitations and of the party reads; null for any other event. */
export function partyNews(event: GameEvent, reader: string): string | null {
  const { actor } = event;
  const own = actor === reader;
  switch (event.type) {
    case 'INVITE_SENT':
      return own ? SAYS.invited(event.target) : offers.party.text(actor);
    case 'INVITE_DECLINED':
      return own ? SAYS.youDecline(event.target) : SAYS.declined(actor, SAYS.declineReasons[event.reason]);
    case 'INVITE_ENDED': {
      const how = SAYS.endings[event.reason];
      return own ? SAYS.sentEnded(event.target, how) : SAYS.receivedEnded(actor, how);
    }
    case 'PARTY_JOINED':
      return own ? SAYS.youJoin : SAYS.joins(actor);
    case 'PARTY_LEADER':
      return own ? SAYS.youLead : SAYS.leads(actor);
    case 'PARTY_RAID':
      return SAYS.raid;
    case 'PARTY_LEFT':
      return parting(event, own);
    case 'PARTY_ORDER': {
      const [order] = party.orders[event.order];
      return own ? SAYS.youOrder(order) : SAYS.orders(actor, order);
    }
    case 'AFK':
      return own ? SAYS[event.afk ? 'away' : 'back'] : null;
    default:
      return null;
  }
}

function duelResult({ actor, target, winner }: Extract<GameEvent, { type: 'DUEL_ENDED' }>, reader: string): string {
  if (winner === null) return SAYS.drawn(actor, target);
  const loser = winner === actor ? target : actor;
  if (winner === reader) return SAYS.youWin(loser);
  return loser === reader ? SAYS.youLose(winner) : SAYS.wins(winner, loser);
}

/** How news of a duel reads; null for any other event. */
export function duelNews(event: GameEvent, reader: string): string | null {
  const { actor } = event;
  switch (event.type) {
    case 'DUEL_OFFERED':
      return actor === reader ? SAYS.youChallenge(event.target) : offers.duel.text(actor);
    case 'DUEL_DECLINED':
      return SAYS.duelOff(actor === reader ? event.target : actor);
    case 'DUEL_STARTED':
      if (actor === reader) return SAYS.yourDuelBegins(event.target);
      return event.target === reader ? SAYS.yourDuelBegins(actor) : SAYS.duelBegins(actor, event.target);
    case 'DUEL_ENDED':
      return duelResult(event, reader);
    default:
      return null;
  }
}
