import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import { DUEL_TEXT } from './text.ts';

const LABELS = DUEL_TEXT.events;

function duelResult({ actor, target, winner }: Extract<GameEvent, { type: 'DUEL_ENDED' }>, reader: string): string {
  if (winner === null) return LABELS.drawn(actor, target);
  const loser = winner === actor ? target : actor;
  if (winner === reader) return LABELS.youWin(loser);
  return loser === reader ? LABELS.youLose(winner) : LABELS.wins(winner, loser);
}

/** How news of a duel reads; null for any other event. */
function duelText(event: GameEvent, reader: string): string | null {
  const { actor } = event;
  switch (event.type) {
    case 'DUEL_OFFERED':
      return actor === reader ? LABELS.youChallenge(event.target) : DUEL_TEXT.offer.text(actor);
    case 'DUEL_DECLINED':
      return LABELS.duelOff(actor === reader ? event.target : actor);
    case 'DUEL_STARTED':
      if (actor === reader) return LABELS.yourDuelBegins(event.target);
      return event.target === reader ? LABELS.yourDuelBegins(actor) : LABELS.duelBegins(actor, event.target);
    case 'DUEL_ENDED':
      return duelResult(event, reader);
    default:
      return null;
  }
}

export function duelLine(event: GameEvent, reader: string): Line | null {
  const text = duelText(event, reader);
  return text === null ? null : { tone: 'social', text };
}
