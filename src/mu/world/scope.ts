// What the client has on its map: who comes, moves, dies and goes.

import { type Point, withinSquare } from '../../kernel/geometry.ts';
import type { Cue } from '../../protocol/events.ts';
import type { CharacterView, EntityView } from '../../protocol/views.ts';
import { appearanceOf, typeNumberOf } from '../mapping/numbers.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';
import { EXTENDED_S2C } from '../wire/packets/extended.ts';
import { S2C } from '../wire/packets.ts';
import { directionOf } from '../wire/steps.ts';
import { effectsOf } from './effects.ts';

export const SCOPE_TILES = 12;
/** Any farther in one tick is a leap. */
export const STRIDE_TILES = 2;
const MOST_IN_A_PACKET = 100;
/** A client lets its player strike an outlaw with a plain click. */
const HERO_STATE = { normal: 3, outlaw: 6 };
/** The client's model of a gate fits its wall only this way round. */
const STRUCTURE_DIRECTION = 1;

interface Known extends Point {
  /** It is added again when this changes. */
  look: string;
  alive: boolean;
}

function isAlive(entity: EntityView): boolean {
  return !('life' in entity) || entity.life === 'alive';
}

function knownAs(entity: EntityView): Known {
  const look = entity.kind === 'character' ? `${entity.gearTier} ${entity.hostile}` : '';
  return { x: Math.round(entity.x), y: Math.round(entity.y), look, alive: isAlive(entity) };
}

function inBatches<T>(items: readonly T[], send: (batch: T[]) => void): void {
  for (let at = 0; at < items.length; at += MOST_IN_A_PACKET) send(items.slice(at, at + MOST_IN_A_PACKET));
}

function add({ objects, content, numbers, dialect, send }: WorldContext, entities: readonly EntityView[]): void {
  const entryFor = (entity: EntityView): Record<string, unknown> & { effects: { id: number }[] } => ({
    id: objects.of(entity.id),
    currentPositionX: entity.x,
    currentPositionY: entity.y,
    targetPositionX: entity.x,
    targetPositionY: entity.y,
    rotation: entity.kind === 'structure' ? STRUCTURE_DIRECTION : directionOf(entity.facing),
    effects: effectsOf(entity).map((id) => ({ id })),
  });
  const characters = entities
    .filter((entity): entity is CharacterView => entity.kind === 'character')
    .map((character) => ({
      name: character.name,
      appearance: appearanceOf(dialect, numbers, character.class, character.gearTier, character.pose),
      heroState: character.hostile ? HERO_STATE.outlaw : HERO_STATE.normal,
      ...entryFor(character),
    }));
  const npcs = entities
    .filter(({ kind }) => kind !== 'character')
    .map((entity) => ({ typeNumber: typeNumberOf(content, numbers, entity), ...entryFor(entity) }));
  if (dialect.isExtended) for (const character of characters) send(EXTENDED_S2C.AddCharacterToScope, character);
  else inBatches(characters, (batch) => send(S2C.AddCharactersToScope, { characters: batch }));
  // Some clients take every entry here to be of one size, so one with effects goes alone.
  inBatches(
    npcs.filter(({ effects }) => effects.length === 0),
    (batch) => send(S2C.AddNpcsToScope, { npcs: batch }),
  );
  for (const npc of npcs.filter(({ effects }) => effects.length > 0)) send(S2C.AddNpcsToScope, { npcs: [npc] });
}

export function sendWalk(
  { dialect, send }: WorldContext,
  objectId: number,
  from: Point,
  to: Point,
  targetRotation: number,
): void {
  const walk = { objectId, targetX: to.x, targetY: to.y, targetRotation };
  if (dialect.isExtended) send(EXTENDED_S2C.ObjectWalked, { ...walk, sourceX: from.x, sourceY: from.y });
  else send(S2C.ObjectWalked, walk);
}

function tellOfChange(world: WorldContext, entity: EntityView, was: Known, cues: readonly Cue[]): void {
  const { objects, send, activePlayer } = world;
  const objectId = objects.of(entity.id);
  const { x, y, alive } = knownAs(entity);
  if (was.alive && !alive) {
    const blow = cues.findLast(({ type, target }) => type === 'damage' && target === entity.id);
    send(S2C.ObjectGotKilled, { killedId: objectId, killerId: blow && objects.of(blow.source) });
  }
  if (!alive || entity.id === activePlayer.character || (x === was.x && y === was.y)) return;
  if (withinSquare(was, { x, y }, STRIDE_TILES)) {
    sendWalk(world, objectId, was, { x, y }, directionOf(entity.facing));
  } else send(S2C.ObjectMoved, { objectId, positionX: x, positionY: y });
}

export function scope(world: WorldContext, announce: (appeared: readonly EntityView[]) => void): Translator {
  let known = new Map<number, Known>();
  const isShown = (entity: EntityView): boolean =>
    (isAlive(entity) || known.has(entity.id)) &&
    (entity.kind === 'character' || typeNumberOf(world.content, world.numbers, entity) !== undefined);
  return {
    handlers: [],
    show({ view, cues, fresh }) {
      if (fresh) known.clear();
      const { self } = world;
      const near = view.entities.filter((entity) => withinSquare(self, entity, SCOPE_TILES) && isShown(entity));
      const now = new Map(near.map((entity) => [entity.id, knownAs(entity)]));
      const appeared: EntityView[] = [];
      const gone = [...known.keys()].filter((id) => !now.has(id));
      for (const entity of near) {
        const was = known.get(entity.id);
        const hasChanged = was && isAlive(entity) && (!was.alive || was.look !== now.get(entity.id)?.look);
        if (!was || (hasChanged && entity !== self)) appeared.push(entity);
        if (was && hasChanged && entity !== self) gone.push(entity.id);
        else if (was) tellOfChange(world, entity, was, cues);
      }
      known = now;
      inBatches(gone, (ids) =>
        world.send(S2C.MapObjectOutOfScope, { objects: ids.map((id) => ({ id: world.objects.of(id) })) }),
      );
      add(world, appeared);
      if (appeared.length > 0) announce(appeared);
    },
  };
}
