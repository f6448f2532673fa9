import type { Siege } from '../../../../../src/content/schema/siege.ts';
import type { Area } from '../../../../../src/kernel/geometry.ts';
import { fieldOf } from '../map/framing.ts';
import type { Backdrop } from './draw-frame.ts';

function paintArea(
  pen: CanvasRenderingContext2D,
  { x1, y1, x2, y2 }: Area,
  fillStyle: string,
  strokeStyle: string,
): void {
  Object.assign(pen, { fillStyle, strokeStyle, lineWidth: 1.2 });
  pen.fillRect(x1, y1, x2 - x1 + 1, y2 - y1 + 1);
  pen.strokeRect(x1, y1, x2 - x1 + 1, y2 - y1 + 1);
}

/** The wards, the throne room and the camp. A report is read anywhere, and a client has only its own map's terrain. */
export function floorPlanOf(rules: Siege): Backdrop {
  return {
    extent: fieldOf(rules),
    paint(pen) {
      paintArea(pen, rules.camp, '#2e2620', '#5c4a34');
      for (const { area } of rules.wards) paintArea(pen, area, '#2c2a3a', '#a8a296');
      paintArea(pen, rules.throneRoom, '#3a3048', '#c8a850');
    },
  };
}
