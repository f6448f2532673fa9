import type { HazardKind } from '../../../../src/content/schema/creatures.ts';
import { TICK_MS } from '../../../../src/kernel/time.ts';
import type { SceneExtras } from '../../feature.ts';
import type { Actor } from '../../scene/actors/actor.ts';
import { shifted } from '../../scene/drawing/maths.ts';
import { type Circle, drawEruption, ERUPTION_MS } from '../../scene/effects/circles.ts';
import { packText } from '../../text/pack-text.ts';
import type { World } from '../../world/world.ts';
import { bouldersOf } from './cover.ts';
import { drawHazardLabels } from './labels.ts';
import { SHAPES } from './shapes.ts';
import { type Sighting, sightingOf } from './sighting.ts';

/** The server shows how the others strike. */
const ERUPTING: readonly HazardKind[] = ['spread', 'stack', 'soak', 'run-out'];
/** It stands above the numbers that rise from a boss. */
const YELL = { ms: 6000, overHead: 90 };

export function bossScene(world: World): SceneExtras {
  let frameAt = 0;
  let sightings: Sighting[] = [];
  let eruptions: (Circle & { began: number })[] = [];
  let yell: { boss: string; text: string; until: number } | null = null;
  let yeller: Actor | undefined;
  return {
    onFrame({ tick, events }, now) {
      frameAt = now;
      const isOver = ({ hazard }: Sighting): boolean => !world.self.value.hazards.some(({ id }) => id === hazard.id);
      for (const { hazard, circle } of sightings.filter(isOver))
        if (ERUPTING.includes(hazard.kind) && tick >= hazard.strikes) eruptions.push({ ...circle, began: now });
      sightings = sightings.filter((sighting) => !isOver(sighting));
      for (const event of events) {
        if (event.type !== 'BOSS_PHASE') continue;
        const named = (text: string): string => packText(world.translations, text);
        yell = { boss: named(event.actor), text: named(event.text), until: now + YELL.ms };
      }
    },
    sprites: (textures, { key }) => sightings.flatMap((sighting) => bouldersOf(sighting, textures, key)),
    drawUnderEffects(brushes, actors, now) {
      const tick = world.tick.value + Math.min(1, (now - frameAt) / TICK_MS);
      sightings = world.self.value.hazards.map((hazard) => sightingOf(world, hazard, actors, tick, now));
      for (const sighting of sightings) SHAPES[sighting.hazard.kind](brushes, sighting);
      eruptions = eruptions.filter(({ began }) => now - began < ERUPTION_MS);
      for (const eruption of eruptions)
        drawEruption(brushes, eruption, Math.max(0, now - eruption.began) / ERUPTION_MS);
      if (yell && now > yell.until) yell = null;
      yeller = yell ? actors.find(({ view }) => view.kind === 'monster' && view.name === yell?.boss) : undefined;
    },
    drawLabels(stage) {
      for (const sighting of sightings) drawHazardLabels(stage, sighting);
      if (!yell || !yeller) return;
      const { x, y } = stage.camera.toScreen(shifted(yeller.head, 0, -YELL.overHead));
      stage.layers.labels.draw(stage.textCache.bubble(yell.text, 'say'), x, y);
    },
  };
}
