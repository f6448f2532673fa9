// What is written beside hazards.
import type { Point } from '../../../../src/kernel/geometry.ts';
import { tileToPixel } from '../../../art/projection.ts';
import { between, shifted } from '../../scene/drawing/maths.ts';
import { WHITE } from '../../scene/effects/motifs.ts';
import type { Font } from '../../scene/labels/text-cache.ts';
import type { Stage } from '../../scene/stage.ts';
import { countInside } from './demands.ts';
import { GOLD, PURPLE } from './shapes.ts';
import type { Sighting } from './sighting.ts';
import { BOSS_TEXT } from './text.ts';

/** Names and health stand over heads, so these go this many pixels under the feet. */
const UNDER_FEET = 44;
const BAR_PIXELS = 15;
/** How far along the line from the boss through a boulder its cover is named. */
const BEHIND_BOULDER = 1.7;

export function drawHazardLabels({ camera, layers, textCache }: Stage, sighting: Sighting): void {
  const { world, hazard, circle, boss, bearer, filled } = sighting;
  const write = (text: string, at: Point, font: Font, colour: string): Point => {
    const place = camera.toScreen(at);
    layers.labels.draw(textCache.text(text, font, colour), place.x, place.y);
    return place;
  };
  const below = shifted((bearer ?? boss)?.feet ?? circle.centre, 0, UNDER_FEET);
  const { kind, needs } = hazard;
  if (kind === 'soak') {
    const inside = countInside(world, hazard);
    const at = shifted(circle.centre, 0, circle.radius / 2);
    write(`${inside}/${needs}${inside >= needs ? ' ✓' : ''}`, at, 'critical', inside >= needs ? WHITE : GOLD);
  } else if (kind === 'interrupt' || kind === 'pulse') {
    const { x, y } = write(kind === 'pulse' ? BOSS_TEXT.pulse : BOSS_TEXT.interrupts(needs), below, 'sign', WHITE);
    layers.labels.draw(textCache.bar(filled, kind === 'pulse' ? GOLD : PURPLE, 'great'), x, y + BAR_PIXELS);
  } else if (kind === 'dispel' || kind === 'purge' || kind === 'swap') {
    write(kind === 'swap' ? BOSS_TEXT.swap : BOSS_TEXT.dispel, below, 'sign', WHITE);
  }
  for (const boulder of hazard.boulders) {
    const { x, y } = between(hazard, boulder, BEHIND_BOULDER);
    write(BOSS_TEXT.cover, shifted(tileToPixel(x, y), 0, 10), 'sign', WHITE);
  }
}
