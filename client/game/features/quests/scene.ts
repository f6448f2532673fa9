import { SITE_RANGE } from '../../../../src/features/quests/rules.ts';
import { TILE_WIDTH, tileToPixel } from '../../../art/projection.ts';
import type { SceneExtras } from '../../feature.ts';
import { shifted } from '../../scene/drawing/maths.ts';
import type { World } from '../../world/world.ts';
import { isAway, isHunt, type Mark, marksOf } from './marks.ts';
import { siteName } from './names.ts';
import { SITE_COLOUR } from './tokens.ts';

/** Half the width of the circle on the ground, in pixels. Whoever stands in it is well within range. */
const RADIUS = ((SITE_RANGE - 2) * TILE_WIDTH) / Math.SQRT2;
const SIGN_HEIGHT = 96;
const NAME_HEIGHT = 14;

/** A circle of light and a sign at each place where there is something to find or to do. */
export function questScene(world: World): SceneExtras {
  const places = (): Mark[] => marksOf(world).filter(({ npc, quest }) => npc === null && !isHunt(quest));
  return {
    hides: (entity) => isAway(world, entity),
    drawUnderEffects({ floor, light }, _actors, now) {
      const pulse = (now / 2200) % 1;
      for (const { at } of places()) {
        const centre = tileToPixel(at.x, at.y);
        floor.dab('shell', centre, RADIUS, SITE_COLOUR, 0.55, 0.5);
        floor.dab('ring', centre, RADIUS * pulse, SITE_COLOUR, 0.6 * (1 - pulse), 0.5);
        light.dab('glow', shifted(centre, 0, -45), 22, SITE_COLOUR, 0.3, 3.4);
      }
    },
    drawLabels({ camera, layers, textCache }) {
      for (const { at, token } of places()) {
        const { x, y } = camera.toScreen(shifted(tileToPixel(at.x, at.y), 0, -SIGN_HEIGHT));
        layers.labels.draw(textCache.text(siteName(world, at), 'name', SITE_COLOUR), x, y);
        layers.labels.draw(textCache.token(token), x, y - NAME_HEIGHT);
      }
    },
  };
}
