import type { GameEvent } from '../../../../src/protocol/events.ts';
import { DUNGEON_TEXT } from './text.ts';
import type { Line } from '../../messages/line.ts';
import type { Realm } from '../../world/realm.ts';

const { events: SAYS, queue } = DUNGEON_TEXT;

/** How news of the queue and of a dungeon reads; null for any other event. */
export function dungeonNews(maps: Realm['maps'], event: GameEvent, reader: string): Line | null {
  const { actor } = event;
  const place = 'map' in event ? (maps.get(event.map)?.name ?? event.map) : '';
  switch (event.type) {
    case 'JOIN_REQUESTED':
      if (actor === reader) return { tone: 'company', text: SAYS.youAsk(event.target) };
      return {
        tone: 'company',
        text: SAYS.asks,
        speaker: { name: actor, label: actor },
        action: 'invite',
        topic: `request of ${actor}`,
      };
    case 'PARTY_DESTINATION':
      return { tone: 'company', text: SAYS.boundFor(place) };
    case 'QUEUE_JOINED':
      return { tone: 'company', text: SAYS.queued(place) };
    case 'QUEUE_WAITING':
      // The badge keeps the count. Only what needs the party's hand is worth a line.
      return event.full ? { tone: 'danger', text: `${queue.missing(event.missing)} ${queue.makeRoom}` } : null;
    case 'QUEUE_STALLED':
      return { tone: 'system', text: queue.stalledLine(event.levels) };
    case 'QUEUE_OFFER':
      return { tone: 'system', text: SAYS.found(place) };
    case 'QUEUE_LEFT':
      return event.reason === 'matched' ? null : { tone: 'company', text: SAYS.unqueued[event.reason] };
    case 'INSTANCE_ENTERED':
      return { tone: 'system', text: SAYS.entered(place) };
    case 'INSTANCE_LEFT':
      return { tone: 'system', text: SAYS.left(place) };
    case 'BOSS_KILLED':
      return { tone: 'system', text: SAYS.bossSlain(event.target) };
    case 'INSTANCE_CLEARED':
      return { tone: 'system', text: SAYS.cleared(place) };
    case 'GROUP_WIPED':
      return { tone: 'danger', text: SAYS.wiped };
    default:
      return null;
  }
}
