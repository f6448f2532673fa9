import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import { DUEL_TEXT } from './text.ts';

const SAYS = DUEL_TEXT.events;

function duelResult({ actor, target, winner }: Extract<GameEvent, { type: 'DUEL_ENDED' }>, reader: string): string {
  if (winner === null) return SAYS.drawn(actor, target);
  const loser = winner === actor ? target : actor;
  if (winner === reader) return SAYS.youWin(loser);
  return loser === reader ? SAYS.youLose(winner) : SAYS.wins(winner, loser);
}

/** How news of a duel reads; null for any other event. */
function duelNews(event: GameEvent, reader: string): string | null {
  const { actor } = event;
  switch (event.type) {
    case 'DUEL_OFFERED':
      return actor === reader ? SAYS.youChallenge(event.target) : DUEL_TEXT.offer.text(actor);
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

export function duelLine(event: GameEvent, reader: string): Line | null {
  const text = duelNews(event, reader);
  return text === null ? null : { tone: 'company', text };
}
