// What the maps show of one's own army, and of the enemies that it has seen.
import type { BattleOrder, SquadView } from '../../../../../src/features/siege/protocol/army.ts';
import type { Side } from '../../../../../src/features/siege/protocol/sides.ts';
import { clamp, type Point, withinSquare } from '../../../../../src/kernel/geometry.ts';
import { seconds } from '../../../../../src/kernel/time.ts';
import { type MapProjection, toCanvas } from '../../../map/projection.ts';
import { SIDE_COLOURS, sideInk } from '../../../world/appearance.ts';
import type { World } from '../../../world/world.ts';
import { ownTaskOf, taskLabel, taskOf } from '../army/tasks.ts';
import { mergedOn } from './groups.ts';
import { drawGroup, drawLabel, GOLD, NIGHT, prepare } from './symbols.ts';

/** The side of a squad's mark. */
export const SQUAD_PIXELS = 16;
const FADE = { seconds: 60, least: 0.25 };
/** About the room that a task's label takes. */
const LABEL = { width: 52, height: 12 };
const FLAG_HEIGHT = 18;

export interface SquadMark extends Point {
  squad: SquadView;
}

/** Steps on a grid, the nearest first. */
const STEPS: Point[] = Array.from({ length: 81 }, (_, index) => ({
  x: (index % 9) - 4,
  y: Math.floor(index / 9) - 4,
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** In the canvas's pixels. Squads are moved off each other and off the `landmarks`, so that each can be read and clicked. */
export function squadMarksOf(projection: MapProjection, squads: SquadView[], landmarks: Point[]): SquadMark[] {
  const marks: SquadMark[] = [];
  const kept = landmarks.map((landmark) => toCanvas(projection, landmark));
  const isFree = (place: Point): boolean =>
    !marks.some((mark) => withinSquare(mark, place, SQUAD_PIXELS - 1)) &&
    !kept.some((landmark) => withinSquare(landmark, place, SQUAD_PIXELS - 3));
  for (const squad of squads) {
    if (!squad.at) continue;
    const at = toCanvas(projection, squad.at);
    const places = STEPS.map(({ x, y }) => ({ x: at.x + x * SQUAD_PIXELS, y: at.y + y * SQUAD_PIXELS }));
    marks.push({ ...(places.find(isFree) ?? at), squad });
  }
  return marks;
}

export function squadMarksIn(projection: MapProjection, world: World): SquadMark[] {
  const squads = world.board('castle')?.army?.squads ?? [];
  return squadMarksOf(projection, squads, [...(world.siegeRules?.gate.posts ?? []), world.me.value]);
}

export function sightingAlpha(ageInTicks: number): number {
  return clamp(1 - seconds(ageInTicks) / FADE.seconds, FADE.least, 1);
}

function drawCourse(pen: CanvasRenderingContext2D, from: Point, to: Point, side: Side): void {
  const line = new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);
  Object.assign(pen, { strokeStyle: NIGHT, lineWidth: 3 }).stroke(line);
  Object.assign(pen, { strokeStyle: sideInk(side), lineWidth: 1.5 }).stroke(line);
}

function drawFlag(pen: CanvasRenderingContext2D, { x, y }: Point): void {
  const flag = new Path2D(`M${x} ${y}v-${FLAG_HEIGHT}l12 5l-12 5`);
  Object.assign(pen, { strokeStyle: NIGHT, lineWidth: 4 }).stroke(flag);
  Object.assign(pen, { fillStyle: '#ffffff', strokeStyle: '#ffffff', lineWidth: 1.5 }).fill(flag);
  pen.stroke(flag);
}

/** A banner, which no gate or statue can be taken for. */
function outlineOf({ x, y }: Point): Path2D {
  return new Path2D(`M${x - 7} ${y - 7}h14v16l-7 -3l-7 3z`);
}

function drawSquad(pen: CanvasRenderingContext2D, mark: SquadMark, side: Side, isOwn: boolean): void {
  const [fillStyle, strokeStyle] = isOwn ? ['#ffffff', SIDE_COLOURS[side]] : [SIDE_COLOURS[side], '#ffffff'];
  Object.assign(pen, { fillStyle, strokeStyle, lineWidth: 1.5 }).fill(outlineOf(mark));
  pen.stroke(outlineOf(mark));
  pen.fillStyle = isOwn ? NIGHT : '#ffffff';
  pen.fillText(String(mark.squad.number), mark.x, mark.y + 4, SQUAD_PIXELS - 3);
}

/** Each stands above its task's place, clear of the squads. One that would cover another is left to the list. */
function drawTaskLabels(
  pen: CanvasRenderingContext2D,
  projection: MapProjection,
  marks: SquadMark[],
  sidesOrder: BattleOrder | null,
): void {
  const written: Point[] = [];
  const covers = (label: Point, other: Point, height: number): boolean =>
    Math.abs(label.x - other.x) < LABEL.width && Math.abs(label.y - other.y) < height;
  for (const { squad } of marks) {
    const task = taskOf(squad, sidesOrder);
    const at = toCanvas(projection, task);
    at.y -= FLAG_HEIGHT;
    while (marks.some((mark) => covers(at, mark, LABEL.height))) at.y -= LABEL.height / 2;
    if (written.some((other) => covers(at, other, LABEL.height))) continue;
    written.push(at);
    drawLabel(pen, at, taskLabel(task));
  }
}

/** Under the gates and statues. The minimap shows who is in view instead. */
export function drawSightings(pen: CanvasRenderingContext2D, projection: MapProjection, world: World): void {
  if (projection.round) return;
  prepare(pen);
  for (const group of mergedOn(projection, world.board('castle')?.army?.seen ?? [])) {
    pen.globalAlpha = sightingAlpha(world.tick.value - group.at);
    drawGroup(pen, group);
  }
  pen.globalAlpha = 1;
}

/** The minimap has room only for the player's own squad's course. */
export function drawArmy(pen: CanvasRenderingContext2D, projection: MapProjection, world: World): void {
  const [castle, side] = [world.board('castle'), world.board('siege')?.side];
  const army = castle?.army;
  if (!army || !side) return;
  prepare(pen);
  const ownTask = ownTaskOf(castle);
  if (ownTask) drawCourse(pen, toCanvas(projection, world.me.value), toCanvas(projection, ownTask), side);
  if (!projection.round) {
    const marks = squadMarksIn(projection, world);
    for (const mark of marks) drawCourse(pen, mark, toCanvas(projection, taskOf(mark.squad, castle.order)), side);
    for (const mark of marks) drawSquad(pen, mark, side, mark.squad.number === army.own?.number);
    drawTaskLabels(pen, projection, marks, castle.order);
  }
  for (const order of [castle.order, ...army.squads.map((squad) => squad.order)])
    if (order) drawFlag(pen, toCanvas(projection, order));
}

export function drawSelection(pen: CanvasRenderingContext2D, { x, y }: Point): void {
  const ring = new Path2D();
  ring.arc(x, y, SQUAD_PIXELS - 2, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: NIGHT, lineWidth: 4 }).stroke(ring);
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 2 }).stroke(ring);
}
