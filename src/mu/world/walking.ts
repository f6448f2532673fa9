// A client walks by itself and reports its path. It is put right whenever the realm has its character elsewhere.
import { entryOf } from '../../content/content.ts';
import { type Point, withinSquare } from '../../kernel/geometry.ts';
import { isOpen } from '../../nav/grid.ts';
import { OWN_ID } from '../object-ids.ts';
import { type Feature, on, type Stay } from '../stay.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { directionOf, stepFrom, tilesOf } from '../wire/steps.ts';
import { STRIDE_TILES } from './scope.ts';

/** How far a client may think itself from where its character is. */
const TOLERANCE_TILES = 5;

export function turn(stay: Stay, direction: number): void {
  const { x, y } = stay.self;
  const toward = stepFrom({ x: Math.round(x), y: Math.round(y) }, direction);
  if (isOpen(entryOf(stay.content.maps, stay.view.map), toward.x, toward.y))
    void stay.attemptQuietly({ type: 'face', ...toward });
}

export function walking(stay: Stay): Feature {
  /** Where the client is walking to. */
  let goal: Point | null = null;
  let last: Point = stay.self;
  const putRight = (): void => {
    goal = null;
    stay.send(S2C.ObjectMoved, { objectId: OWN_ID, positionX: stay.self.x, positionY: stay.self.y });
  };
  const confirm = ({ x, y }: Point, targetRotation: number): void =>
    stay.send(S2C.ObjectWalked, { objectId: OWN_ID, targetX: x, targetY: y, targetRotation });

  const walk = on(C2S.WalkRequest, ({ sourceX: x, sourceY: y, stepCount, targetRotation, directions }) => {
    const tiles = tilesOf({ x, y }, stepCount, directions);
    if (tiles.length === 0) return turn(stay, targetRotation);
    const map = entryOf(stay.content.maps, stay.view.map);
    const blocked = stay.self.riding ? -1 : tiles.findIndex((tile) => !isOpen(map, tile.x, tile.y));
    const end = tiles[(blocked < 0 ? tiles.length : blocked) - 1];
    if (!end || !withinSquare(stay.self, { x, y }, TOLERANCE_TILES)) return putRight();
    goal = end;
    void stay.attempt({ type: 'walk', ...end }).then(({ ok }) => (ok ? confirm(end, targetRotation) : putRight()));
  });

  return {
    handlers: [walk, on(C2S.InstantMoveRequest, putRight)],
    show({ fresh }) {
      const { self } = stay;
      const [from, at] = [last, { x: Math.round(self.x), y: Math.round(self.y) }];
      last = at;
      if (fresh || self.life !== 'alive') goal = null;
      else if (!withinSquare(from, at, STRIDE_TILES) || (self.riding && !withinSquare(from, at, 0))) putRight();
      else if (goal && withinSquare(goal, at, 0)) goal = null;
      else if (!goal && !withinSquare(from, at, 0)) confirm(at, directionOf(self.facing));
    },
  };
}
