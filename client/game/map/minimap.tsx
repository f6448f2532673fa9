import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CONTESTED } from '../../../src/content/world-map.ts';
import type { Game } from '../game.ts';
import { clockTime } from '../text/formats.ts';
import { TEXT } from '../text/text.ts';
import { drawMap, useMapPicture } from './draw-map.ts';
import { tileClicked } from './projection.ts';

const SIDE = 156;
const SCALE = 1 / 14;

export function Minimap({ features, world, baker, movement }: Game): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = world.map.value;
  const me = world.me.value;
  const picture = useMapPicture(baker, map);
  const projection = { centre: me, scale: SCALE, width: SIDE, height: SIDE, round: true };
  useLayoutEffect(() => drawMap(canvas.current, projection, { features, world }, picture, movement.marker.value));
  const time = clockTime(world.clock.value);
  const { safe } = world.self.value;
  return (
    <section class="minimap" aria-label={TEXT.hud.minimap}>
      <canvas
        ref={canvas}
        width={SIDE}
        height={SIDE}
        onClick={(event) => movement.goTo(tileClicked(projection, event.currentTarget, event))}
      />
      <div class="panel">
        <h2>{map.name}</h2>
        <p>
          <span title={TEXT.hud.position}>
            {Math.round(me.x)}, {Math.round(me.y)}
          </span>
          <time>{time}</time>
          {safe && <span class="good">{TEXT.hud.safe}</span>}
          {!safe && map.territory === CONTESTED && <span class="bad">{TEXT.hud.contested}</span>}
        </p>
      </div>
    </section>
  );
}
