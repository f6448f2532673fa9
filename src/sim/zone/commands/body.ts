// The commands that move and pose one's own body.
import { facingToward } from '../../../kernel/geometry.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { isOpen } from '../../../nav/grid.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { standDown } from '../../../rules/condition.ts';
import { seenBy } from '../movement/sight.ts';
import { headFor, navigatorFor } from '../movement/walking.ts';
import { type Rule, unableToWork } from './check.ts';

export const walk: Rule<'walk'> = (zone, actor, goal) => {
  if (actor.life === 'dead') return 'dead';
  if (actor.ride) return 'riding';
  const navigator = navigatorFor(zone, actor);
  if (!isOpen(navigator.map, goal.x, goal.y)) return actor.flying ? 'no-fly' : 'blocked';
  if (!navigator.connected(actor, goal)) return 'unreachable';
  return () => {
    actor.task = null;
    actor.pose = 'stand';
    if (actor.stance === 'pursue') actor.stance = 'strike';
    headFor(zone, actor, goal);
  };
};

export const face: Rule<'face'> = (_zone, actor, toward) => {
  if (actor.life === 'dead') return 'dead';
  return () => {
    if (toward.x !== actor.x || toward.y !== actor.y) actor.facing = facingToward(actor, toward);
  };
};

export const stop: Rule<'stop'> = (_zone, actor) => () => {
  standDown(actor);
  actor.task = null;
};

export const pose: Rule<'pose'> = (zone, actor, command) =>
  unableToWork(zone, actor) ??
  (() => {
    standDown(actor);
    actor.task = null;
    actor.pose = command.pose;
  });

export const select: Rule<'select'> = (zone, actor, { target }) => {
  if (
    target !== null &&
    !seenBy(zone, actor, target) &&
    !zone.fixtures.townsperson(target) &&
    !askAny(zone.hooks.isSelectable, zone, target)
  )
    return 'no-target';
  return () => {
    if (actor.target === target) return;
    if (actor.stance === 'pursue') standDown(actor);
    actor.stance = 'peace';
    actor.target = target ?? NOBODY;
  };
};
