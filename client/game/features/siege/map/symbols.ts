import type { WorkRecord } from '../../../../../src/features/siege/protocol/castle.ts';
import type { Point } from '../../../../../src/kernel/geometry.ts';
import { MAP_FONT } from '../../../map/projection.ts';
import { SIDE_COLOURS } from '../../../world/appearance.ts';
import type { Headcount } from './groups.ts';

export const NIGHT = '#171522';
export const GOLD = '#ffd860';
const RUIN = '#ff8f80';
const OUTLINES = { gate: 'm-6 -6h12v12h-12z', statue: 'm0 -11l9 17h-18z' };
/** A smaller group has no room for its count. */
const COUNTED = 4;

export function prepare(pen: CanvasRenderingContext2D): void {
  Object.assign(pen, { font: MAP_FONT, textAlign: 'center', lineJoin: 'round' });
}

export function drawWork(
  pen: CanvasRenderingContext2D,
  { x, y }: Point,
  { kind, number, alive, open }: Pick<WorkRecord, 'kind' | 'number' | 'alive' | 'open'>,
): void {
  const outline = new Path2D(`M${x} ${y}${OUTLINES[kind]}`);
  const [paper, ink] = alive && !open ? [GOLD, NIGHT] : [NIGHT, alive ? GOLD : RUIN];
  Object.assign(pen, { fillStyle: paper, strokeStyle: ink, lineWidth: 1.2 });
  pen.fill(outline);
  pen.stroke(outline);
  pen.fillStyle = ink;
  pen.fillText(alive ? String(number) : '×', x, y + 4);
}

/** A disc that grows with the group. */
export function drawGroup(pen: CanvasRenderingContext2D, { x, y, side, count }: Headcount): void {
  pen.beginPath();
  pen.arc(x, y, Math.min(15, (count < COUNTED ? 1.5 : 3.5) + 1.6 * Math.sqrt(count)), 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: SIDE_COLOURS[side], strokeStyle: NIGHT, lineWidth: 1 });
  pen.fill();
  pen.stroke();
  pen.fillStyle = '#ffffff';
  if (count >= COUNTED) pen.fillText(String(count), x, y + 4);
}

export function drawLabel(pen: CanvasRenderingContext2D, { x, y }: Point, text: string): void {
  Object.assign(pen, { fillStyle: '#ffffff', strokeStyle: NIGHT, lineWidth: 4 });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}
