import { type Point, within } from '../../../../kernel/geometry.ts';
import { nearestTile } from '../../../../nav/grid.ts';
import { type Concern, concernOf } from '../bot.ts';
import { approach } from '../errands/walking.ts';

const FARTHEST_DODGE = 7;

export const dodge: Concern = {
  id: 'dodge',
  doing: 'stepping aside',
  reason({ context, self, pilot, settings }) {
    if (
      context.marks.length === 0 ||
      !settings.heedsMechanics ||
      (context.tick < pilot.heedsMarksAt && concernOf(pilot) !== 'dodge')
    )
      return null;
    // Having stepped out, it waits at the edge.
    const margin = concernOf(pilot) === 'dodge' ? 1.5 : 0;
    return context.marks.some((mark) => within(self, mark, mark.radius + margin)) ? 'the ground is marked' : null;
  },
  act(bot) {
    const { context, self } = bot;
    const { marks } = context;
    const isClear = (tile: Point): boolean => !marks.some((mark) => within(tile, mark, mark.radius));
    const safety = nearestTile(
      context.map,
      self,
      (x, y) => isClear({ x, y }) && context.navigator.connected(self, { x, y }),
      FARTHEST_DODGE,
    );
    if (safety) approach(bot, safety, 0);
    return 4;
  },
};
