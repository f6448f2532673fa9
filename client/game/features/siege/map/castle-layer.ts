// What the maps show of the castle.
import type { MachineView } from '../../../../../src/features/siege/protocol/views.ts';
import type { Point } from '../../../../../src/kernel/geometry.ts';
import { type MapProjection, toCanvas } from '../../../map/projection.ts';
import { sideInk } from '../../../world/appearance.ts';
import type { World } from '../../../world/world.ts';
import { postOf } from '../battle/objectives.ts';
import { drawWork, GOLD, NIGHT, prepare } from './symbols.ts';

/** A wheel, which is gold if the player may take the machine over. */
function drawMachine(pen: CanvasRenderingContext2D, { x, y }: Point, { available }: MachineView): void {
  const wheel = new Path2D(`M${x - 6} ${y}a6 6 0 1 0 12 0a6 6 0 1 0 -12 0h12m-6 -6v12`);
  Object.assign(pen, { fillStyle: available ? GOLD : NIGHT, strokeStyle: available ? NIGHT : GOLD, lineWidth: 1.5 });
  pen.fill(wheel);
  pen.stroke(wheel);
}

export function drawCastle(pen: CanvasRenderingContext2D, projection: MapProjection, world: World): void {
  const { siegeRules } = world;
  const castle = world.board('castle');
  if (!siegeRules || !castle) return;
  const { structures, machines, sightings } = castle;
  prepare(pen);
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
}
