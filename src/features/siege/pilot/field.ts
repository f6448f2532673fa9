// How a bot reads the battlefield, and its own place in its side's ranks.

import type { FittingBehaviourId, Siege, WorkKind } from '../../../content/schema/siege.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { contains } from '../../../kernel/geometry.ts';
import { lineOfSight } from '../../../nav/sight.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import type { SeenStructure } from '../../../sim/zone/views/bot-context.ts';
import type { Army, Squad } from '../army/state.ts';
import { squadOf } from '../army/state.ts';
import type { Side } from '../protocol/sides.ts';
import { wardAt } from '../rules/sides.ts';
import { type CastleContext, castleSeenBy, sideSeenBy } from '../zone/castle-context.ts';
import type { Fitting } from '../zone/fittings.ts';
import { fittingsIn } from '../zone/fittings.ts';

/** A bot in a squad, on the castle's map. */
export interface Soldier extends Bot {
  readonly castle: CastleContext;
  readonly siege: Siege;
  readonly side: Side;
  readonly army: Readonly<Army>;
  readonly squad: Readonly<Squad>;
  /** Its place in the squad, from 0. */
  readonly seat: number;
}

export function soldierOf(bot: Bot): Soldier | null {
  const castle = castleSeenBy(bot.context);
  const side = sideSeenBy(bot.context);
  const army = castle?.army;
  const squad = army && squadOf(army, bot.self.id);
  if (!castle || !side || !army || !squad) return null;
  const { pilot, context, self, settings, instances, shared, dice, rules, hooks, tellPlanner, peer, wake, report } =
    bot;
  const seat = squad.members.indexOf(self.id);
  return {
    pilot,
    context,
    self,
    settings,
    instances,
    shared,
    dice,
    rules,
    hooks,
    tellPlanner,
    peer,
    wake,
    report,
    castle,
    siege: castle.siege,
    side,
    army,
    squad,
    seat,
  };
}

export function fittingsOf({ context }: Bot, behaviour: FittingBehaviourId): Fitting[] {
  return context.look(fittingsIn).filter(({ kind }) => kind.behaviour === behaviour);
}

export function workOf({ castle }: Soldier, kind: WorkKind, number: number): SeenStructure | undefined {
  return castle.structures.find((work) => work.structure === kind && work.number === number && work.life === 'alive');
}

export function isInThroneRoom({ siege }: Soldier, point: Point): boolean {
  return contains(siege.throneRoom, point);
}

/** Whether it can walk straight up to it. What is near but behind a wall would draw it to the breach and back for ever. */
export function isOnThisSide({ context, self, siege }: Soldier, other: Point): boolean {
  return (
    context.navigator.connected(self, other) &&
    (wardAt(siege, self) === wardAt(siege, other) || lineOfSight(context.map, self, other))
  );
}
