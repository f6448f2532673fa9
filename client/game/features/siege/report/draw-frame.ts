// One moment of a battle, as its playback shows it.
import type { BattleReport, Frame } from '../../../../../src/features/siege/protocol/battle-report.ts';
import { SIDES } from '../../../../../src/features/siege/protocol/sides.ts';
import type { Point } from '../../../../../src/kernel/geometry.ts';
import { type MapProjection, toCanvas } from '../../../map/projection.ts';
import { mergedOn } from '../map/groups.ts';
import { drawGroup, drawWork, GOLD, NIGHT, prepare } from '../map/symbols.ts';

const BAR = { width: 18, height: 3, below: 8 };

/** The ground under the fighters. */
export interface Backdrop {
  /** Tiles that the map must show, besides those where anyone stood. */
  extent: Point[];
  /** With a pen whose units are tiles. */
  paint: (pen: CanvasRenderingContext2D) => void;
}

function drawBackdrop(pen: CanvasRenderingContext2D, projection: MapProjection, { paint }: Backdrop): void {
  const origin = toCanvas(projection, { x: 0, y: 0 });
  const [right, down] = [toCanvas(projection, { x: 1, y: 0 }), toCanvas(projection, { x: 0, y: 1 })];
  pen.save();
  pen.transform(right.x - origin.x, right.y - origin.y, down.x - origin.x, down.y - origin.y, origin.x, origin.y);
  paint(pen);
  pen.restore();
}

function drawHealth(pen: CanvasRenderingContext2D, { x, y }: Point, percent: number): void {
  const [left, top] = [x - BAR.width / 2, y + BAR.below];
  Object.assign(pen, { fillStyle: NIGHT }).fillRect(left - 1, top - 1, BAR.width + 2, BAR.height + 2);
  Object.assign(pen, { fillStyle: GOLD }).fillRect(left, top, (BAR.width * percent) / 100, BAR.height);
}

export function drawFrame(
  pen: CanvasRenderingContext2D,
  projection: MapProjection,
  backdrop: Backdrop,
  works: BattleReport['works'],
  { groups, health }: Frame,
): void {
  pen.clearRect(0, 0, projection.width, projection.height);
  prepare(pen);
  drawBackdrop(pen, projection, backdrop);
  const headcounts = groups.flatMap(([index, x, y, count]) => {
    const side = SIDES[index];
    return side ? [{ side, x, y, count }] : [];
  });
  for (const group of mergedOn(projection, headcounts)) drawGroup(pen, group);
  for (const [index, work] of works.entries()) {
    const [at, percent] = [toCanvas(projection, work), health[index] ?? 0];
    drawWork(pen, at, { ...work, alive: percent > 0, open: false });
    if (percent > 0 && percent < 100) drawHealth(pen, at, percent);
  }
}
