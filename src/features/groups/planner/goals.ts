// What each intent wants of a group.
import { isOuting, isRecruiting } from '../../../content/schema/bots.ts';
import type { Difficulty } from '../../../content/schema/instances.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { goalOf, mapOf, type Orders } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { difficultyFor, USUAL_WISH } from '../../instances/rules.ts';
import { PARTY_SIZE, type Roles } from '../../parties/protocol.ts';
import { compositionFor } from '../../parties/rules.ts';

type Knowledge = Pick<Planner, 'content' | 'settings'>;

function raidOf({ content }: Knowledge, orders: Orders): Difficulty | undefined {
  const { intent, place } = goalOf(orders);
  const map = intent === 'raid' ? content.maps.get(mapOf(place)) : undefined;
  return map && difficultyFor(map, USUAL_WISH);
}

/** The difficulty of the raid that these orders were arranged for, if they are. */
export function arrangedRaidOf(planner: Knowledge, orders: Orders): Difficulty | undefined {
  return orders.source === 'plan' ? raidOf(planner, orders) : undefined;
}

/** For a group whose leader has these orders. An intent that does not recruit keeps an ordinary party together. */
export function capacityFor(planner: Knowledge, orders: Orders): number {
  const { intent } = goalOf(orders);
  if (!isRecruiting(intent)) return PARTY_SIZE;
  const usual = planner.settings.groups.capacity[intent];
  return arrangedRaidOf(planner, orders)?.players ?? Math.min(usual, raidOf(planner, orders)?.players ?? usual);
}

/** Null where roles do not matter. */
export function rolesWanted(planner: Knowledge, orders: Orders): Roles | null {
  return isOuting(goalOf(orders).intent) ? compositionFor(capacityFor(planner, orders)) : null;
}

/** A map that is off limits to most is only for those who were going there themselves. */
export function mayFollowTo({ content, hooks }: Planner, follower: BotRecord | undefined, place: string): boolean {
  const map = content.maps.get(mapOf(place));
  if (!map || !askAny(hooks.isOffLimits, content, map)) return true;
  return mapOf(follower?.own?.place ?? '') === map.id;
}
