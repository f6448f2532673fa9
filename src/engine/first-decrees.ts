import { takeSiegeNews } from '../zone/castle/course.ts';
import type { World } from './tick.ts';

/** So that a new realm's gates are as its calendar has them, even before its first tick. */
export function deliverFirstDecrees(world: World): void {
  const decrees = world.mail.filter((message) => message.type === 'decree');
  world.mail = world.mail.filter((message) => message.type !== 'decree');
  for (const decree of decrees) {
    const { zone } = world.sites.home.site(decree.zone);
    takeSiegeNews(zone, decree);
    world.mail.push(...zone.outbox.messages.splice(0));
  }
}
