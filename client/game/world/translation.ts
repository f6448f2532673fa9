// Where the pack's texts are in what the server sends.
import type { Siege } from '../../../src/content/schema/siege.ts';
import type { Translations } from '../../../src/content/translations.ts';
import type { GameEvent } from '../../../src/protocol/events.ts';
import type { EntityView } from '../../../src/protocol/views.ts';
import type { MapView } from '../../../src/protocol/wire/messages.ts';
import { packText, translated } from '../text/pack-text.ts';

export function translatedMap(translations: Translations, map: MapView): MapView {
  return translated(translations, { ...map, spots: map.spots.map((spot) => translated(translations, spot)) });
}

export function translatedSiege(translations: Translations, siege: Siege): Siege {
  const each = <T extends object>(part: T): T => translated(translations, part);
  return {
    ...siege,
    gate: each(siege.gate),
    statue: each(siege.statue),
    lifeStone: each(siege.lifeStone),
    wards: siege.wards.map(each),
    fittings: Object.fromEntries(Object.entries(siege.fittings).map(([key, kind]) => [key, each(kind)])),
  };
}

export function translatedEntity<T extends EntityView>(translations: Translations, entity: T): T {
  return entity.kind === 'character' || !('name' in entity) ? entity : translated(translations, entity);
}

/** A killer, or the target of a gesture, may be a character who is named like a monster. */
export function translatedEvent(
  translations: Translations,
  event: GameEvent,
  isCharacter: (name: string) => boolean,
): GameEvent {
  const nameOf = (name: string | null): string | null =>
    name === null || isCharacter(name) ? name : packText(translations, name);
  switch (event.type) {
    case 'KILL':
    case 'SHARED_KILL':
    case 'WORLD_BOSS_KILLED':
      return { ...event, target: packText(translations, event.target) };
    case 'DEATH':
      return { ...event, killer: nameOf(event.killer) };
    case 'EMOTE':
      return { ...event, target: nameOf(event.target) };
    default:
      return event;
  }
}
