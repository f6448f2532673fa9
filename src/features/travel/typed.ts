import { entryOf } from '../../content/content.ts';
import type { Entry } from '../../protocol/typed/entry.ts';
import { always, perhapsNaming } from '../../protocol/typed/entry.ts';
import type { Scene } from '../../protocol/typed/scene.ts';
import { nearestTo } from '../../protocol/typed/scene.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import { TRAVEL_REFUSALS } from './protocol.ts';

export function nearestLink({ content, view }: Scene): string {
  const links = [...content.links.values()];
  const departures = entryOf(content.maps, view.map).stops.flatMap(({ id, x, y }) =>
    links.filter(({ ends }) => ends.includes(`${view.map}/${id}`)).map((link) => ({ link: link.id, x, y })),
  );
  const departure = nearestTo(view, departures);
  if (!departure) throw new Rejection('no-link', TRAVEL_REFUSALS['no-link']);
  return departure.link;
}

export const TRAVEL_ENTRIES: readonly Entry[] = [
  {
    usage: '/travel [LINK]',
    summary: {
      en: 'Takes a portal, ferry or taxi; the nearest unless named.',
      de: 'Nimmt ein Portal, eine Fähre oder einen Flug; ohne Namen das nächste.',
    },
    read: perhapsNaming((scene, link) => ({ type: 'travel', link: link?.toLowerCase() ?? nearestLink(scene) })),
  },
  {
    usage: '/home',
    summary: {
      en: "Returns to your capital's inn after ten undisturbed seconds, once in ten minutes.",
      de: 'Bringt dich nach zehn ungestörten Sekunden ins Gasthaus deiner Hauptstadt, einmal in zehn Minuten.',
    },
    read: () => always({ type: 'home' }),
  },
];
