// A client walks by itself and reports its path. It is put right whenever the realm has its character elsewhere.

import { entryOf } from '../../content/content.ts';
import { type Point, withinSquare } from '../../kernel/geometry.ts';
import { isOpen } from '../../nav/grid.ts';
import { OWN_ID } from '../mapping/object-ids.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { directionOf, stepFrom, tilesOf } from '../wire/steps.ts';
import { STRIDE_TILES, sendWalk } from './scope.ts';

/** How far a client may think itself from where its character is. */
const TOLERANCE_TILES = 5;

export function turn(world: WorldContext, direction: number): void {
  const { x, y } = world.self;
  const toward = stepFrom({ x: Math.round(x), y: Math.round(y) }, direction);
  if (isOpen(entryOf(world.content.maps, world.view.map), toward.x, toward.y))
    void world.attemptQuietly({ type: 'face', ...toward });
}

export function walking(world: WorldContext): Translator {
  /** Where the client is walking to. */
  let goal: Point | null = null;
  let last: Point = world.self;
  const putRight = (): void => {
    goal = null;
    world.send(S2C.ObjectMoved, { objectId: OWN_ID, positionX: world.self.x, positionY: world.self.y });
  };
  const confirm = (to: Point, rotation: number): void => sendWalk(world, OWN_ID, world.self, to, rotation);

  const walk = on(C2S.WalkRequest, ({ sourceX: x, sourceY: y, stepCount, targetRotation, directions }) => {
    const tiles = tilesOf({ x, y }, stepCount, directions);
    if (tiles.length === 0) return turn(world, targetRotation);
    const map = entryOf(world.content.maps, world.view.map);
    const blocked = world.self.riding ? -1 : tiles.findIndex((tile) => !isOpen(map, tile.x, tile.y));
    const end = tiles[(blocked < 0 ? tiles.length : blocked) - 1];
    if (!end || !withinSquare(world.self, { x, y }, TOLERANCE_TILES)) return putRight();
    goal = end;
    void world.attempt({ type: 'walk', ...end }).then(({ ok }) => (ok ? confirm(end, targetRotation) : putRight()));
  });

  return {
    handlers: [walk, on(C2S.InstantMoveRequest, putRight)],
    show({ fresh }) {
      const { self } = world;
      const [from, at] = [last, { x: Math.round(self.x), y: Math.round(self.y) }];
      last = at;
      if (fresh || self.life !== 'alive') goal = null;
      else if (!withinSquare(from, at, STRIDE_TILES) || (self.riding && !withinSquare(from, at, 0))) putRight();
      else if (goal && withinSquare(goal, at, 0)) goal = null;
      else if (!goal && !withinSquare(from, at, 0)) confirm(at, directionOf(self.facing));
    },
  };
}
