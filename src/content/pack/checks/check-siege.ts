import { contains, type Point } from '../../../kernel/geometry.ts';
import type { Table } from '../../content.ts';
import { type Siege, siegeSchema, WORKS } from '../../schema/siege.ts';
import { BLOCKED, isInstance, type WorldMap } from '../../world-map.ts';
import type { Draft } from '../draft/draft.ts';
import type { Located, Origin } from '../files/origin.ts';
import { quote } from '../problems.ts';

function checkIds({ maps, items }: Draft, { value, origin }: Located<Siege>): void {
  maps.expect(value.map, origin.at('map'));
  if (value.huntingGround) maps.expect(value.huntingGround, origin.at('huntingGround'));
  items.expect(value.jewel, origin.at('jewel'));
  items.expect(value.registration.mark, origin.at('registration', 'mark'));
  items.expect(value.lifeStone.item, origin.at('lifeStone', 'item'));
  if (value.reward.item) items.expect(value.reward.item, origin.at('reward', 'item'));
  for (const item of Object.keys(value.prize.items)) items.expect(item, origin.at('prize', 'items', item));
  for (const [index, { item }] of value.drops.entries()) items.expect(item, origin.at('drops', index, 'item'));
  if (Object.hasOwn(value.schedules, value.schedule)) return;
  const known = Object.keys(value.schedules).join(', ');
  origin.at('schedule').report(`there is no schedule ${quote(value.schedule)}; choose from ${known}`);
}

function checkPosts(map: WorldMap, { value, origin }: Located<Siege>): void {
  const expectOpen = ({ x, y }: Point, field: Origin): void => {
    if (x >= map.width || (map.flags[y * map.width + x] ?? BLOCKED) & BLOCKED)
      field.report(`nobody can stand at ${x},${y} on the map ${quote(map.id)}`);
  };
  if (isInstance(map)) origin.at('map').report('a castle cannot stand in a dungeon or raid');
  for (const kind of WORKS) {
    for (const [index, post] of value[kind].posts.entries()) {
      const field = origin.at(kind, 'posts', index);
      expectOpen(post, field);
      if (kind === 'gate' && !value.wards.some(({ area }) => contains(area, post)))
        field.report('a gate must stand in the ward that it leads into');
    }
  }
  for (const [id, { behaviour, posts, barredBy, targets }] of Object.entries(value.fittings)) {
    const fitting = origin.at('fittings', id);
    for (const [index, { at, to }] of posts.entries()) {
      expectOpen(at, fitting.at('posts', index, 'at'));
      if (to) expectOpen(to, fitting.at('posts', index, 'to'));
      else if (behaviour === 'passage') fitting.at('posts', index).report('a passage needs "to"');
    }
    if (behaviour === 'lever' && posts.length > value.gate.posts.length)
      fitting.at('posts').report('there are more levers than gates');
    if (behaviour === 'machine' && targets.length === 0) fitting.report('a machine needs "targets"');
    if ((barredBy ?? 0) > value.statue.posts.length) fitting.at('barredBy').report(`there is no statue ${barredBy}`);
  }
}

/** Null if the pack has none, or a faulty one. `maps` holds the maps that could be built. */
export function checkedSiege(draft: Draft, maps: Table<WorldMap>): Siege | null {
  const siege = draft.siege?.parse(siegeSchema);
  if (!siege) return null;
  checkIds(draft, siege);
  const map = maps.get(siege.value.map);
  if (map) checkPosts(map, siege);
  return siege.value;
}
