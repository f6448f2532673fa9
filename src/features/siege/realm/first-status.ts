import type { World } from '../../../sim/engine/tick.ts';
import { takeSiegeNews } from '../zone/lifecycle.ts';

/** So that a new realm's gates are as its calendar has them, even before its first tick. */
export function deliverFirstSiegeStatuses(world: World): void {
  const statuses = world.mail.filter((message) => message.type === 'siege-status');
  world.mail = world.mail.filter((message) => message.type !== 'siege-status');
  for (const siegeStatus of statuses) {
    const { zone } = world.zones.home.runtime(siegeStatus.zone);
    takeSiegeNews(zone, siegeStatus);
    world.mail.push(...zone.outbox.messages.splice(0));
  }
}
