// How a bot reads the battlefield, and its own place in its guild's ranks.
import type { FittingBehaviourId, Siege } from '../../../content/schema/siege.ts';
import { contains, type Point } from '../../../kernel/geometry.ts';
import { isOpen } from '../../../nav/grid.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import type { SeenStructure } from '../../../sim/zone/views/bot-context.ts';
import type { Side } from '../protocol.ts';
import { wardAt } from '../rules/sides.ts';
import { frontOf } from '../rules/works.ts';
import { type CastleContext, castleSeenBy, sideSeenBy } from '../zone/castle-context.ts';
import type { Fitting } from '../zone/fittings.ts';
import { fittingsIn } from '../zone/fittings.ts';

export const SQUAD_SIZE = 5;
/** A smaller guild can spare nobody for a machine or a lever. */
const FULL_STRENGTH = 15;
/** The files that are told off for those. */
const GUNNER = 3;
const GATEKEEPER = 4;

/** A bot on a side, on the castle's map. */
export interface Soldier extends Bot {
  readonly castle: CastleContext;
  readonly siege: Siege;
  readonly side: Side;
  readonly file: number;
  readonly squad: number;
  readonly special: 'gunner' | 'gatekeeper' | null;
}

export function soldierOf(bot: Bot): Soldier | null {
  const castle = castleSeenBy(bot.context);
  const side = sideSeenBy(bot.context);
  if (!castle || !side) return null;
  const { file, strength } = bot.pilot.orders.duty ?? { file: bot.self.id, strength: 0 };
  const special =
    strength < FULL_STRENGTH
      ? null
      : file === GUNNER
        ? 'gunner'
        : file % SQUAD_SIZE === GATEKEEPER
          ? 'gatekeeper'
          : null;
  const { pilot, context, self, settings, instances, shared, dice, rules, hooks, tellPlanner, peer, wake, report } =
    bot;
  const squad = Math.floor(file / SQUAD_SIZE);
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
    file,
    squad,
    special,
  };
}

export function fittingsOf({ context }: Bot, behaviour: FittingBehaviourId): Fitting[] {
  return context.look(fittingsIn).filter(({ kind }) => kind.behaviour === behaviour);
}

/** The gates of the outermost wall that is still whole, from the wall `from` inward. */
export function frontGates({ castle, siege }: Soldier, from = 0): SeenStructure[] {
  const wall = frontOf(siege, castle.records, from);
  return castle.structures.filter((gate) => gate.structure === 'gate' && wardAt(siege, gate) === wall);
}

/** A tile this far before the gate, or behind it. */
export function faceOf(
  { context, siege }: Soldier,
  gate: SeenStructure,
  face: 'outer' | 'inner',
  tiles: number,
): Point {
  const { x, y, area } = gate;
  const ward = wardAt(siege, gate) - (face === 'outer' ? 1 : 0);
  const around = [
    { x, y: area.y1 - tiles },
    { x, y: area.y2 + tiles },
    { x: area.x1 - tiles, y },
    { x: area.x2 + tiles, y },
  ];
  return around.find((tile) => wardAt(siege, tile) === ward && isOpen(context.map, tile.x, tile.y)) ?? gate;
}

/** The statue that bars the way to the throne room, while it stands. */
export function barringStatue(soldier: Soldier): SeenStructure | undefined {
  const bars = fittingsOf(soldier, 'passage').map(({ kind }) => kind.barredBy);
  return soldier.castle.structures.find(
    ({ structure, number, life }) => structure === 'statue' && life === 'alive' && bars.includes(number),
  );
}

export function isInThroneRoom({ siege }: Soldier, point: Point): boolean {
  return contains(siege.throneRoom, point);
}

/** Its own tile near a point, the same each time, so that a squad stands spread out and still. */
export function stationNear({ context, self }: Bot, centre: Point, tiles: number): Point {
  const span = 2 * tiles + 1;
  const tile = { x: centre.x + (self.id % span) - tiles, y: centre.y + (Math.floor(self.id / span) % span) - tiles };
  return context.navigator.connected(centre, tile) ? tile : { x: centre.x, y: centre.y };
}
