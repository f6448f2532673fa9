import type { BattleOrder } from '../../../../../src/features/siege/protocol/army.ts';
import { contains, type Point } from '../../../../../src/kernel/geometry.ts';
import { tileToPixel } from '../../../../art/projection.ts';
import type { SceneExtras } from '../../../feature.ts';
import type { Actor } from '../../../scene/actors/actor.ts';
import { shifted } from '../../../scene/drawing/maths.ts';
import type { Drawable } from '../../../scene/scenery.ts';
import type { Stage } from '../../../scene/stage.ts';
import type { World } from '../../../world/world.ts';
import { ownOrderOf } from '../army/tasks.ts';
import { gatewaysOf } from '../castle/footprints.ts';
import { SIEGE_TEXT } from '../text/text.ts';
import { Banners } from './banners.ts';
import { drawCastleMarks, orderFlag } from './castle-marks.ts';
import { Shots } from './shots.ts';

const SHOW_THROUGH = { alpha: 0.7, depth: 500 };
/** Of the flag that marks an order, and of a row of text over it, in pixels. */
const FLAG_HEIGHT = 154;
const ROW_HEIGHT = 12;

/** Gates and armies would hide whoever the player must keep an eye on, so they are drawn once more over all. */
function showThrough(actors: Actor[]): Drawable[] {
  return actors
    .flatMap((actor) => actor.drawables([]))
    .map(({ graphic, alpha, depth, ...place }) => ({
      ...place,
      graphic: { body: graphic.body, shadow: null, emitters: [] },
      alpha: alpha * SHOW_THROUGH.alpha,
      depth: depth + SHOW_THROUGH.depth,
    }));
}

function drawOrderLabel({ camera, layers, textCache }: Stage, { x, y, by, order }: BattleOrder): void {
  const top = camera.toScreen(shifted(tileToPixel(x, y), 0, -FLAG_HEIGHT));
  layers.labels.draw(textCache.text(SIEGE_TEXT.orders[order], 'sign', '#f3e3b8'), top.x, top.y - ROW_HEIGHT);
  layers.labels.draw(textCache.text(by, 'note', '#d8d2c4'), top.x, top.y);
}

export function siegeScene(world: World): SceneExtras {
  const { siegeRules: rules } = world;
  const shots = new Shots();
  const banners = new Banners();
  /** Only those near a shot are told who fired it. Others see its mark, and take a machine that can aim there. */
  const fire = (id: number | null, target: Point, now: number): void => {
    const able = world
      .board('castle')
      ?.machines.filter((machine) =>
        id === null ? rules?.fittings[machine.kind]?.targets.some((area) => contains(area, target)) : machine.id === id,
      );
    const machine = able?.find(({ busy }) => busy) ?? able?.[0];
    if (machine && rules) shots.launch(machine, target, rules.shots.flightSeconds, now);
  };
  return {
    gateways: gatewaysOf(rules, world.map.value.id),
    onFrame({ entities, events }, now) {
      for (const view of entities) if (view.kind === 'mark') fire(null, view, now);
      for (const event of events) if (event.type === 'MACHINE_FIRED') fire(event.machine, event, now);
    },
    sprites: (textures, { all, key }, now) =>
      world.board('castle') ? [...showThrough(key), ...banners.drawables(all, now), ...orderFlag(textures, world)] : [],
    drawUnderEffects: (brushes, actors, now) => drawCastleMarks(brushes, world, actors, now / 1000),
    drawOverEffects: (brushes, now) => shots.draw(brushes, now),
    drawLabels(stage) {
      const order = ownOrderOf(world.board('castle'));
      if (order) drawOrderLabel(stage, order);
    },
  };
}
