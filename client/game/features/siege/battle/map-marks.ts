// What the maps show of the castle.

import type { BattleOrder, MachineView, WorkRecord } from '../../../../../src/features/siege/protocol.ts';
import type { Point } from '../../../../../src/kernel/geometry.ts';
import { MAP_FONT, type MapProjection, toCanvas } from '../../../map/projection.ts';
import type { World } from '../../../world/world.ts';
import { sideInk } from '../side-name.tsx';
import { SIEGE_TEXT } from '../text/text.ts';
import { postOf } from './objectives.ts';

const NIGHT = '#171522';
const GOLD = '#ffd860';
const RUIN = '#ff8f80';
const OUTLINES = { gate: 'm-6 -6h12v12h-12z', statue: 'm0 -11l9 17h-18z' };

function drawWork(pen: CanvasRenderingContext2D, { x, y }: Point, { kind, number, alive, open }: WorkRecord): void {
  const outline = new Path2D(`M${x} ${y}${OUTLINES[kind]}`);
  const [paper, ink] = alive && !open ? [GOLD, NIGHT] : [NIGHT, alive ? GOLD : RUIN];
  Object.assign(pen, { fillStyle: paper, strokeStyle: ink, lineWidth: 1.2 });
  pen.fill(outline);
  pen.stroke(outline);
  pen.fillStyle = ink;
  pen.fillText(alive ? String(number) : '×', x, y + 4);
}

/** A wheel, which is gold if the player may take the machine over. */
function drawMachine(pen: CanvasRenderingContext2D, { x, y }: Point, { available }: MachineView): void {
  const wheel = new Path2D(`M${x - 6} ${y}a6 6 0 1 0 12 0a6 6 0 1 0 -12 0h12m-6 -6v12`);
  Object.assign(pen, { fillStyle: available ? GOLD : NIGHT, strokeStyle: available ? NIGHT : GOLD, lineWidth: 1.5 });
  pen.fill(wheel);
  pen.stroke(wheel);
}

function drawOrder(pen: CanvasRenderingContext2D, { x, y }: Point, { order }: BattleOrder): void {
  const flag = new Path2D(`M${x} ${y}v-18l12 5l-12 5`);
  Object.assign(pen, { fillStyle: '#ffffff', strokeStyle: NIGHT, lineWidth: 4 });
  pen.stroke(flag);
  pen.strokeText(SIEGE_TEXT.orders[order], x, y - 22);
  pen.fillText(SIEGE_TEXT.orders[order], x, y - 22);
  Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: 1.5 });
  pen.fill(flag);
  pen.stroke(flag);
}

export function drawCastle(pen: CanvasRenderingContext2D, projection: MapProjection, world: World): void {
  const { siegeRules } = world;
  const castle = world.board('castle');
  if (!siegeRules || !castle) return;
  const { structures, machines, sightings, order } = castle;
  Object.assign(pen, { font: MAP_FONT, textAlign: 'center', lineJoin: 'round' });
  Object.assign(pen, { fillStyle: sideInk(world.board('siege')?.side ?? 'Defense'), strokeStyle: NIGHT, lineWidth: 1 });
  for (const sighting of sightings ?? []) {
    const { x, y } = toCanvas(projection, sighting);
    pen.strokeRect(x - 2, y - 2, 4, 4);
    pen.fillRect(x - 1.5, y - 1.5, 3, 3);
  }
  for (const work of structures) {
    const post = postOf(siegeRules, work);
    if (post) drawWork(pen, toCanvas(projection, post), work);
  }
  for (const machine of machines) drawMachine(pen, toCanvas(projection, machine), machine);
  if (order) drawOrder(pen, toCanvas(projection, order), order);
}
