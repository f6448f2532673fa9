// What the minimap and the map window share: a map's small picture, and the dots on it.
import { useEffect, useState } from 'preact/hooks';
import { entryOf } from '../../../src/content/content.ts';
import type { Point } from '../../../src/kernel/geometry.ts';
import type { EntityView } from '../../../src/protocol/views.ts';
import type { MapView } from '../../../src/protocol/wire/messages.ts';
import type { Atelier } from '../../art/atelier.ts';
import { MINIMAP_SCALE } from '../../art/projection.ts';
import type { Layer } from '../../art/subjects.ts';
import { liveryOf, PARTY_COLOUR } from '../world/appearance.ts';
import type { World } from '../world/world.ts';
import { CHART_FONT, type Lens, onChart } from './projection.ts';
import { drawCastle } from '../features/siege/battle/map-marks.ts';

/** How far inside a round chart's edge a distant member is shown, in pixels. */
const RIM = 7;

const pictures = new WeakMap<MapView, Promise<Layer | null>>();

/** Null until it is baked. */
export function useMapPicture(atelier: Atelier, map: MapView): Layer | null {
  const [baked, setBaked] = useState<{ map: MapView; picture: Layer | null } | null>(null);
  useEffect(() => {
    const baking =
      pictures.get(map) ?? atelier.request({ kind: 'minimap', map }, 'soon').then((sprite) => sprite?.body ?? null);
    pictures.set(map, baking);
    let wanted = true;
    void baking.then((picture) => wanted && setBaked({ map, picture }));
    return () => {
      wanted = false;
    };
  }, [map]);
  return baked?.map === map ? baked.picture : null;
}

function colourOf({ codex, self }: World, entity: EntityView): string | null {
  if (entity.kind === 'character') return liveryOf(codex, entity);
  if (entity.kind === 'monster') return entity.life === 'alive' ? '#e0a030' : null;
  if (entity.kind === 'npc') {
    const { board, vendor } = entryOf(codex.npcs, entity.npc);
    return board ? '#fff0a0' : vendor && '#7fd060';
  }
  return entity.kind === 'node' && entryOf(codex.resources, entity.resource).profession === self.value.profession
    ? '#60e8d8'
    : null;
}

function drawMembers(pen: CanvasRenderingContext2D, lens: Lens, { self, me }: World): void {
  const [middleX, middleY] = [lens.width / 2, lens.height / 2];
  Object.assign(pen, { fillStyle: PARTY_COLOUR, strokeStyle: '#171522', lineWidth: 3, lineJoin: 'round' });
  Object.assign(pen, { font: CHART_FONT, textAlign: 'center' });
  // A name would hide those who stand beside the player.
  const named = [onChart(lens, me.value)];
  for (const member of self.value.party?.members ?? []) {
    if (!member.here || member.id === self.value.id) continue;
    const at = onChart(lens, member);
    const pull = lens.round ? Math.min(1, (middleX - RIM) / Math.hypot(at.x - middleX, at.y - middleY)) : 1;
    const [x, y] = [middleX + (at.x - middleX) * pull, middleY + (at.y - middleY) * pull];
    const diamond = new Path2D(`M${x} ${y - 4}l4 4l-4 4l-4 -4z`);
    pen.stroke(diamond);
    pen.fill(diamond);
    if (lens.round || named.some((other) => Math.abs(other.x - x) < 70 && Math.abs(other.y - y) < 12)) continue;
    named.push(at);
    pen.strokeText(member.name, x, y - 8);
    pen.fillText(member.name, x, y - 8);
  }
}

export function drawChart(
  canvas: HTMLCanvasElement | null,
  lens: Lens,
  world: World,
  picture: Layer | null,
  goal: Point | null,
): void {
  const pen = canvas?.getContext('2d');
  if (!pen) return;
  pen.clearRect(0, 0, lens.width, lens.height);
  if (picture) {
    const origin = onChart(lens, { x: 0, y: 0 });
    const zoom = lens.scale / MINIMAP_SCALE;
    const { image, x, y } = picture;
    pen.drawImage(image, origin.x + x * zoom, origin.y + y * zoom, image.width * zoom, image.height * zoom);
  }
  const dot = (tile: Point | null, radius: number, fillStyle: string | null, strokeStyle: string): void => {
    if (!tile || !fillStyle) return;
    const { x, y } = onChart(lens, tile);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle, strokeStyle, lineWidth: radius / 2.5 }).fill();
    pen.stroke();
  };
  for (const entity of world.entities.values()) dot(entity, 2.2, colourOf(world, entity), '#ffffffb0');
  for (const station of world.stations.value) dot(station, 4.5, '#b07ce8', '#171522');
  drawCastle(pen, lens, world);
  dot(world.self.value.nextPack, 4.5, '#e05a48', '#171522');
  dot(world.self.value.corpse, 4.5, '#171522', '#ffffff');
  dot(goal, 3.5, '#ffd860', '#171522');
  drawMembers(pen, lens, world);
  dot(world.me.value, 4.5, '#ffffff', '#171522');
}
