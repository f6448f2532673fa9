import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import type { Names } from '../../world/realm.ts';
import { PARTY_TEXT } from './text.ts';

const { events: LABELS, offer, party, calls } = PARTY_TEXT;

function parting({ actor, reason }: Extract<GameEvent, { type: 'PARTY_LEFT' }>, own: boolean): string {
  if (reason === 'disbanded') return LABELS.disbanded;
  if (own) return reason === 'kicked' ? LABELS.youAreKicked : LABELS.youLeave;
  return `${actor} ${LABELS.partings[reason]}.`;
}

/** How news of invitations and of the party reads; null for any other event. */
function partyText(event: GameEvent, reader: string): string | null {
  const { actor } = event;
  const own = actor === reader;
  switch (event.type) {
    case 'INVITE_SENT':
      return own ? LABELS.invited(event.target) : offer.text(actor);
    case 'INVITE_DECLINED':
      return own ? LABELS.youDecline(event.target) : LABELS.declined(actor, LABELS.declineReasons[event.reason]);
    case 'INVITE_ENDED': {
      const how = LABELS.endings[event.reason];
      return own ? LABELS.sentEnded(event.target, how) : LABELS.receivedEnded(actor, how);
    }
    case 'PARTY_JOINED':
      return own ? LABELS.youJoin : LABELS.joins(actor);
    case 'PARTY_LEADER':
      return own ? LABELS.youLead : LABELS.leads(actor);
    case 'PARTY_RAID':
      return LABELS.raid;
    case 'PARTY_LEFT':
      return parting(event, own);
    case 'PARTY_ORDER': {
      const [order] = party.orders[event.order];
      return own ? LABELS.youOrder(order) : LABELS.orders(actor, order);
    }
    case 'AFK':
      return own ? LABELS[event.afk ? 'away' : 'back'] : null;
    default:
      return null;
  }
}

export function partyLine(event: GameEvent, reader: string, { maps }: Names): Line | null {
  const { actor } = event;
  if (event.type === 'PARTY_DESTINATION')
    return { tone: 'social', text: LABELS.boundFor(maps.get(event.map)?.name ?? event.map) };
  if (event.type === 'JOIN_REQUESTED') {
    if (actor === reader) return { tone: 'social', text: LABELS.youAsk(event.target) };
    return {
      tone: 'social',
      text: LABELS.asks,
      speaker: { name: actor, label: actor },
      action: { label: () => calls.invite, command: { type: 'invite', name: actor } },
      topic: `request of ${actor}`,
    };
  }
  const text = partyText(event, reader);
  return text === null ? null : { tone: 'social', text };
}

/** The button on another's call for a group. */
export function joinAction(
  { actor, channel, line }: Extract<GameEvent, { type: 'CHAT' }>,
  reader: string,
): Line['action'] {
  const isCall = channel === 'sucheNachGruppe' && actor !== reader && line?.key !== 'call.reply';
  return isCall ? { label: () => calls.join, command: { type: 'join', name: actor } } : undefined;
}
