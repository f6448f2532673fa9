// MU has no windows for outings or the chronicle, so they are told in notices.
import type { Content } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import { translate } from '../../content/translations.ts';
import { isOutOfReach } from '../../features/appointments/rules.ts';
import { timeOfDay } from '../../features/talk/index.ts';
import type { GameEvent } from '../../protocol/events.ts';

const WORDS = {
  en: {
    OUTING_PLANNED: 'plans',
    OUTING_ASKED: 'asks along',
    OUTING_ANNOUNCED: 'seeks members',
    OUTING_ACCEPTED: 'is coming',
    OUTING_DECLINED: 'is not coming',
    OUTING_CALLED_OFF: 'has called off',
    OUTING_BEGUN: 'sets out',
    OUTING_MISSED: 'has not come',
  },
  de: {
    OUTING_PLANNED: 'plant',
    OUTING_ASKED: 'lädt ein',
    OUTING_ANNOUNCED: 'sucht Mitglieder',
    OUTING_ACCEPTED: 'kommt mit',
    OUTING_DECLINED: 'kommt nicht mit',
    OUTING_CALLED_OFF: 'hat abgesagt',
    OUTING_BEGUN: 'bricht auf',
    OUTING_MISSED: 'ist nicht gekommen',
  },
};

export function societyNotice(
  content: Content,
  event: GameEvent,
  language: Language,
  reader: { name: string; level: number },
): string | null {
  if (event.type === 'CHRONICLED') return event.wording[language];
  if (!('outing' in event) || isOutOfReach(event, reader.level)) return null;
  const place = translate(content.translations, language, content.maps.get(event.map)?.name ?? event.map);
  const isOffer = (event.type === 'OUTING_ASKED' || event.type === 'OUTING_ANNOUNCED') && event.actor !== reader.name;
  return `${event.actor} ${WORDS[language][event.type]}: ${place}, ${timeOfDay(event.at)}${isOffer ? ` (/outing accept ${event.outing})` : ''}`;
}
