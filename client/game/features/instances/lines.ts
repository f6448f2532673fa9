import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import { packText } from '../../text/pack-text.ts';
import type { Names } from '../../world/realm.ts';
import { DUNGEON_TEXT } from './text.ts';

const { events: SAYS, queue } = DUNGEON_TEXT;

/** How news of the queue and of a dungeon reads; null for any other event. */
export function dungeonLine(event: GameEvent, _reader: string, { maps, translations }: Names): Line | null {
  const place = 'map' in event ? (maps.get(event.map)?.name ?? event.map) : '';
  switch (event.type) {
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
      return { tone: 'system', text: SAYS.bossSlain(packText(translations, event.target)) };
    case 'INSTANCE_CLEARED':
      return { tone: 'system', text: SAYS.cleared(place) };
    case 'GROUP_WIPED':
      return { tone: 'danger', text: SAYS.wiped };
    default:
      return null;
  }
}
