import type { MapProjection } from '../../map/projection.ts';
import { MAP_FONT, toCanvas } from '../../map/projection.ts';
import { PARTY_COLOUR } from '../../world/appearance.ts';
import type { World } from '../../world/world.ts';

/** How far inside a round map's edge a distant member is shown, in pixels. */
const RIM = 7;

export function drawMembers(pen: CanvasRenderingContext2D, projection: MapProjection, { self, me }: World): void {
  const [middleX, middleY] = [projection.width / 2, projection.height / 2];
  Object.assign(pen, { fillStyle: PARTY_COLOUR, strokeStyle: '#171522', lineWidth: 3, lineJoin: 'round' });
  Object.assign(pen, { font: MAP_FONT, textAlign: 'center' });
  // A name would hide those who stand beside the player.
  const named = [toCanvas(projection, me.value)];
  for (const member of self.value.party?.members ?? []) {
    if (!member.here || member.id === self.value.id) continue;
    const at = toCanvas(projection, member);
    const pull = projection.round ? Math.min(1, (middleX - RIM) / Math.hypot(at.x - middleX, at.y - middleY)) : 1;
    const [x, y] = [middleX + (at.x - middleX) * pull, middleY + (at.y - middleY) * pull];
    const diamond = new Path2D(`M${x} ${y - 4}l4 4l-4 4l-4 -4z`);
    pen.stroke(diamond);
    pen.fill(diamond);
    if (projection.round || named.some((other) => Math.abs(other.x - x) < 70 && Math.abs(other.y - y) < 12)) continue;
    named.push(at);
    pen.strokeText(member.name, x, y - 8);
    pen.fillText(member.name, x, y - 8);
  }
}
