import { entryOf } from '../../../src/content/content.ts';
import { nearest, within } from '../../../src/kernel/geometry.ts';
import type { EntityView, NpcView } from '../../../src/protocol/views.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../../src/rules/ranges.ts';
import type { Game } from '../game.ts';
import type { TravelPoint } from '../world/travel-points.ts';
import { isFighter, isPassenger } from '../world/world.ts';

export type Clickable = EntityView | TravelPoint;

const NEARBY_TILES = 8;
/** An archer's kill may lie farther off. */
const LOOT_TILES = 15;

export function isTravelPoint(thing: Clickable): thing is TravelPoint {
  return 'routes' in thing;
}

/** Whether a click means to do something with it, rather than to select or fight it. */
export function isUsable(thing: Clickable): boolean {
  if (isTravelPoint(thing)) return true;
  return thing.kind === 'monster' ? thing.lootable : !isFighter(thing);
}

/** Walks up to an entity, which may be on the move. */
export function walkUpTo(
  { world, movement }: Game,
  { id }: Pick<EntityView, 'id'>,
  range: number,
  onArrival: () => void,
): void {
  movement.run({ place: () => world.entities.get(id) ?? null, range, onArrival });
}

/** Opens an NPC's window. */
export function beginVisit({ world, windows }: Game, { id, npc }: NpcView): void {
  windows.endVisit();
  windows.npc.value = id;
  if (entryOf(world.codex.npcs, npc).vendor) windows.bags.value = true;
}

/** Walks up to it, and then loots it, speaks to it, or does what a feature does with it. */
export function interact(game: Game, thing: Clickable): void {
  const { features, commands } = game;
  if (features.some((feature) => feature.interact?.(game, thing))) return;
  if (thing.kind === 'npc') {
    walkUpTo(game, thing, SERVICE_RANGE - 1, () => beginVisit(game, thing));
  } else if (thing.kind === 'monster') {
    walkUpTo(game, thing, TOUCH_RANGE, () => void commands.send({ type: 'loot', target: thing.id }));
  }
}

/** Loot comes first. Returns whether there was anything. */
export function interactWithNearest(game: Game): boolean {
  const { me, entities, travelPoints } = game.world;
  const near = [...entities.values(), ...travelPoints.value].filter(
    (thing) => isUsable(thing) && within(me.value, thing, thing.kind === 'monster' ? LOOT_TILES : NEARBY_TILES),
  );
  const corpses = near.filter(({ kind }) => kind === 'monster');
  const thing = nearest(me.value, corpses) ?? nearest(me.value, near);
  if (thing) interact(game, thing);
  return thing !== undefined;
}

/** Call after every frame. A visit ends on walking away, and one to a pier on boarding. */
export function endVisitIfGone({ world, windows }: Game, newMap: boolean): void {
  const me = world.me.value;
  const npc = windows.npc.value;
  const host = windows.travelPoint.value ?? (npc === null ? null : world.entities.get(npc));
  if (newMap || isPassenger(me) || !host || !within(me, host, SERVICE_RANGE)) windows.endVisit();
}
