import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import { packText } from '../../text/pack-text.ts';
import type { Names } from '../../world/realm.ts';
import { INSTANCE_TEXT } from './text.ts';

const { events: LABELS, queue } = INSTANCE_TEXT;

/** How news of the queue and of a dungeon reads; null for any other event. */
export function dungeonLine(event: GameEvent, _reader: string, { maps, translations }: Names): Line | null {
  const place = 'map' in event ? (maps.get(event.map)?.name ?? event.map) : '';
  switch (event.type) {
    case 'QUEUE_JOINED':
      return { tone: 'social', text: LABELS.queued(place) };
    case 'QUEUE_WAITING':
      // The badge keeps the count. Only what needs the party's hand is worth a line.
      return event.full ? { tone: 'danger', text: `${queue.missing(event.missing)} ${queue.makeRoom}` } : null;
    case 'QUEUE_STALLED':
      return { tone: 'system', text: queue.stalledLine(event.levels) };
    case 'QUEUE_OFFER':
      return { tone: 'system', text: LABELS.found(place) };
    case 'QUEUE_LEFT':
      return event.reason === 'matched' ? null : { tone: 'social', text: LABELS.unqueued[event.reason] };
    case 'INSTANCE_ENTERED':
      return { tone: 'system', text: LABELS.entered(place) };
    case 'INSTANCE_LEFT':
      return { tone: 'system', text: LABELS.left(place) };
    case 'BOSS_KILLED':
      return { tone: 'system', text: LABELS.bossSlain(packText(translations, event.target)) };
    case 'INSTANCE_CLEARED':
      return { tone: 'system', text: LABELS.cleared(place) };
    case 'GROUP_WIPED':
      return { tone: 'danger', text: LABELS.wiped };
    default:
      return null;
  }
}
