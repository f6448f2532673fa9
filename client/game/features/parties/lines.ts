import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import type { Names } from '../../world/realm.ts';
import { PARTY_TEXT } from './text.ts';

const { events: SAYS, offer, party, calls } = PARTY_TEXT;

function parting({ actor, reason }: Extract<GameEvent, { type: 'PARTY_LEFT' }>, own: boolean): string {
  if (reason === 'disbanded') return SAYS.disbanded;
  if (own) return reason === 'kicked' ? SAYS.youAreKicked : SAYS.youLeave;
  return `${actor} ${SAYS.partings[reason]}.`;
}

/** How news of invitations and of the party reads; null for any other event. */
function partyNews(event: GameEvent, reader: string): string | null {
  const { actor } = event;
  const own = actor === reader;
  switch (event.type) {
    case 'INVITE_SENT':
      return own ? SAYS.invited(event.target) : offer.text(actor);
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

export function partyLine(event: GameEvent, reader: string, { maps }: Names): Line | null {
  const { actor } = event;
  if (event.type === 'PARTY_DESTINATION')
    return { tone: 'company', text: SAYS.boundFor(maps.get(event.map)?.name ?? event.map) };
  if (event.type === 'JOIN_REQUESTED') {
    if (actor === reader) return { tone: 'company', text: SAYS.youAsk(event.target) };
    return {
      tone: 'company',
      text: SAYS.asks,
      speaker: { name: actor, label: actor },
      action: { label: () => calls.invite, command: { type: 'invite', name: actor } },
      topic: `request of ${actor}`,
    };
  }
  const text = partyNews(event, reader);
  return text === null ? null : { tone: 'company', text };
}

/** The button on another's call for a group. */
export function joinAction(
  { actor, channel, line }: Extract<GameEvent, { type: 'CHAT' }>,
  reader: string,
): Line['action'] {
  const isCall = channel === 'sucheNachGruppe' && actor !== reader && line?.key !== 'call.reply';
  return isCall ? { label: () => calls.join, command: { type: 'join', name: actor } } : undefined;
}
