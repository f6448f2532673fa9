// What the minimap and the map window share: a map's small picture, and the dots on it.

import { useEffect, useState } from 'preact/hooks';
import { entryOf } from '../../../src/content/content.ts';
import { cached } from '../../../src/kernel/cached.ts';
import type { Point } from '../../../src/kernel/geometry.ts';
import type { EntityView } from '../../../src/protocol/views.ts';
import type { MapView } from '../../../src/protocol/wire/messages.ts';
import { MINIMAP_SCALE } from '../../art/projection.ts';
import type { SpriteBaker } from '../../art/sprite-baker.ts';
import type { Layer } from '../../art/subjects.ts';
import type { MapLayer } from '../feature.ts';
import { inOrder } from '../feature.ts';
import type { WorldAndFeatures } from '../game.ts';
import { teamColourOf } from '../world/appearance.ts';
import type { World } from '../world/world.ts';
import { type MapProjection, toCanvas } from './projection.ts';

const pictures = new WeakMap<MapView, Promise<Layer | null>>();

/** Null until it is baked. */
export function useMapPicture(baker: SpriteBaker, map: MapView): Layer | null {
  const [baked, setBaked] = useState<{ map: MapView; picture: Layer | null } | null>(null);
  useEffect(() => {
    const baking = cached(pictures, map, () =>
      baker.request({ kind: 'minimap', map }, 'soon').then((sprite) => sprite?.body ?? null),
    );
    let wanted = true;
    void baking.then((picture) => wanted && setBaked({ map, picture }));
    return () => {
      wanted = false;
    };
  }, [map]);
  return baked?.map === map ? baked.picture : null;
}

function colourOf({ codex, self }: World, entity: EntityView): string | null {
  if (entity.kind === 'character') return teamColourOf(codex, entity);
  if (entity.kind === 'monster') return entity.life === 'alive' ? '#e0a030' : null;
  if (entity.kind === 'npc') {
    const { board, vendor } = entryOf(codex.npcs, entity.npc);
    return board ? '#fff0a0' : vendor && '#7fd060';
  }
  return entity.kind === 'node' && entryOf(codex.resources, entity.resource).profession === self.value.profession
    ? '#60e8d8'
    : null;
}

export function drawDot(
  pen: CanvasRenderingContext2D,
  projection: MapProjection,
  tile: Point | null,
  radius: number,
  fillStyle: string | null,
  strokeStyle = '#171522',
): void {
  if (!tile || !fillStyle) return;
  const { x, y } = toCanvas(projection, tile);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle, strokeStyle, lineWidth: radius / 2.5 }).fill();
  pen.stroke();
}

function drawSurroundings(pen: CanvasRenderingContext2D, projection: MapProjection, world: World): void {
  for (const entity of world.entities.values())
    drawDot(pen, projection, entity, 2.2, colourOf(world, entity), '#ffffffb0');
  for (const travelPoint of world.travelPoints.value) drawDot(pen, projection, travelPoint, 4.5, '#b07ce8');
}

function coreLayers(goal: Point | null): MapLayer[] {
  return [
    { order: 10, draw: drawSurroundings },
    {
      order: 20,
      draw: (pen, projection, { self }) => drawDot(pen, projection, self.value.corpse, 4.5, '#171522', '#ffffff'),
    },
    { order: 30, draw: (pen, projection) => drawDot(pen, projection, goal, 3.5, '#ffd860') },
    { order: 40, draw: (pen, projection, { me }) => drawDot(pen, projection, me.value, 4.5, '#ffffff') },
  ];
}

export function drawMap(
  canvas: HTMLCanvasElement | null,
  projection: MapProjection,
  { features, world }: WorldAndFeatures,
  picture: Layer | null,
  goal: Point | null,
): void {
  const pen = canvas?.getContext('2d');
  if (!pen) return;
  pen.clearRect(0, 0, projection.width, projection.height);
  if (picture) {
    const origin = toCanvas(projection, { x: 0, y: 0 });
    const zoom = projection.scale / MINIMAP_SCALE;
    const { image, x, y } = picture;
    pen.drawImage(image, origin.x + x * zoom, origin.y + y * zoom, image.width * zoom, image.height * zoom);
  }
  const layers = [...coreLayers(goal), ...features.flatMap(({ map }) => map?.layers ?? [])];
  for (const { draw } of inOrder(layers)) draw(pen, projection, world);
}
