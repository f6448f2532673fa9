// Movement that takes no time.
import type { EffectOf } from '../../../content/schema/effects.ts';
import { distance, type Point } from '../../../kernel/geometry.ts';
import { canStep, isSafe, STEP_X, STEP_Y } from '../../../nav/grid.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { halt } from '../../../rules/condition.ts';
import { isBoss } from '../../../rules/ranks.ts';
import { attackable, isDummy, kindOf } from '../combat/sides.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';

/** In a straight line, and only as far as it could have walked along that line. */
function slide(zone: Zone, body: Fighter, heading: Point, tiles: number): void {
  const length = distance({ x: 0, y: 0 }, heading);
  let at: Point = body;
  for (let step = 1; length > 0 && step <= tiles; step++) {
    const x = Math.round(body.x + (heading.x * step) / length);
    const y = Math.round(body.y + (heading.y * step) / length);
    if (!canStep(zone.map, at.x, at.y, x - at.x, y - at.y)) break;
    if (body.kind === 'monster' && isSafe(zone.map, { x, y })) break;
    at = { x, y };
  }
  if (at === body) return;
  halt(body);
  if (body.kind === 'character') {
    body.task = null;
    zone.notices.push({ type: 'moved', to: body.id });
  }
  zone.bodies.move(body, at.x, at.y);
  zone.bodies.wake(body);
}

function from(one: Point, other: Point): Point {
  return { x: other.x - one.x, y: other.y - one.y };
}

function isFixed(zone: Zone, body: Fighter): boolean {
  if (body.kind === 'character') return body.flying || body.ride !== null;
  return body.kind === 'structure' || isDummy(zone, body) || (body.kind === 'monster' && isBoss(kindOf(zone, body)));
}

export function leap(zone: Zone, user: Character, target: Fighter, { how, tiles }: EffectOf<'move'>): void {
  const gap = Math.min(tiles, Math.ceil(distance(user, target) - 1.5));
  if (how === 'to-target') slide(zone, user, from(user, target), gap);
  else if (how === 'away') {
    const enemy = target === user ? attackable(zone, user, user.target) : target;
    const ahead = { x: STEP_X[user.facing] ?? 0, y: STEP_Y[user.facing] ?? 0 };
    slide(zone, user, enemy && distance(enemy, user) > 0 ? from(enemy, user) : ahead, tiles);
  } else if (isFixed(zone, target)) return;
  else if (how === 'pull') slide(zone, target, from(target, user), gap);
  else slide(zone, target, from(user, target), tiles);
}
