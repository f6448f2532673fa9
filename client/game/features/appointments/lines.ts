import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import type { Names } from '../../world/realm.ts';
import { answerTo, headingOf } from './outings.ts';
import { OUTING_TEXT } from './text.ts';

export function outingLine(event: GameEvent, reader: string, names: Names): Line | null {
  if (!('outing' in event)) return null;
  const [outing, isOwn] = [headingOf(names, event), event.actor === reader];
  const line = (text: string): Line => ({ tone: 'social', text });
  switch (event.type) {
    case 'OUTING_PLANNED':
      return line(OUTING_TEXT.planned(outing));
    case 'OUTING_ASKED':
      return line(isOwn ? OUTING_TEXT.youAsk(event.target) : OUTING_TEXT.question(event.actor, outing));
    case 'OUTING_ANNOUNCED':
      return isOwn
        ? line(OUTING_TEXT.youAnnounce(outing))
        : {
            tone: event.to,
            speaker: { name: event.actor, label: event.actor },
            text: OUTING_TEXT.announced(event.level, outing),
            topic: `outing ${event.outing}`,
            action: { label: () => OUTING_TEXT.accept, command: answerTo(event.outing, true) },
          };
    case 'OUTING_ACCEPTED':
      return line(isOwn ? OUTING_TEXT.youAccept(outing) : OUTING_TEXT.accepted(event.actor, outing));
    case 'OUTING_DECLINED':
      return line(isOwn ? OUTING_TEXT.youDecline(outing) : OUTING_TEXT.declined(event.actor, outing));
    case 'OUTING_CALLED_OFF':
      return line(OUTING_TEXT.calledOff(outing));
    case 'OUTING_BEGUN':
      return { ...line(OUTING_TEXT.begun(outing)), banner: true };
    case 'OUTING_MISSED':
      return line(OUTING_TEXT.missed(event.actor, outing));
  }
}
