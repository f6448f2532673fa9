import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FittingKind } from '../../../../../src/content/schema/siege.ts';
import { type Area, centreOf, type Point } from '../../../../../src/kernel/geometry.ts';
import type { GameEvent } from '../../../../../src/protocol/events.ts';
import { pixelToTile, tileToPixel } from '../../../../art/projection.ts';
import type { Game } from '../../../game.ts';
import { drawMap, useMapPicture } from '../../../map/draw-map.ts';
import { type MapProjection, toCanvas } from '../../../map/projection.ts';
import type { World } from '../../../world/world.ts';
import { SIEGE_TEXT } from '../text/text.ts';

const LABELS = SIEGE_TEXT.machine;
const SIZE = { width: 300, height: 150 };
/** Leaves room for what lies around the targets. */
const FILLED = 0.85;

function cornersOf({ x1, y1, x2, y2 }: Area): Point[] {
  return [
    { x: x1, y: y1 },
    { x: x2, y: y1 },
    { x: x2, y: y2 },
    { x: x1, y: y2 },
  ];
}

function projectionOver(targets: Area[]): MapProjection {
  const corners = targets.flatMap(cornersOf).map(({ x, y }) => tileToPixel(x, y));
  const spanOf = (axis: keyof Point): { middle: number; length: number } => {
    const values = corners.map((corner) => corner[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, length: Math.max(1, most - least) };
  };
  const [across, down] = [spanOf('x'), spanOf('y')];
  const scale = FILLED * Math.min(SIZE.width / across.length, SIZE.height / down.length);
  return { ...SIZE, centre: pixelToTile(across.middle, down.middle), scale, round: false };
}

type Landing = Extract<GameEvent, { type: 'MACHINE_LANDED' }>;

/** The targets are far out of view, so only the server can tell what a shot has done. */
function useLastLanding(world: World): Landing | null {
  const [landing, setLanding] = useState<Landing | null>(null);
  useEffect(
    () =>
      world.onFrame(({ events }) => {
        for (const event of events) if (event.type === 'MACHINE_LANDED') setLanding(event);
      }),
    [world],
  );
  return landing;
}

function Sights({
  features,
  world,
  baker,
  commands,
  kind,
  busy,
}: Game & { kind: FittingKind; busy: boolean }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = useMapPicture(baker, world.map.value);
  const projection = projectionOver(kind.targets);
  const landing = useLastLanding(world);
  const impact = landing && toCanvas(projection, landing);
  useLayoutEffect(
    () => drawMap(canvas.current, projection, { features, world }, picture, null),
    [world.board('castle'), picture],
  );
  const outlineOf = (area: Area): string =>
    cornersOf(area)
      .map((corner) => toCanvas(projection, corner))
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  return (
    <section class="panel machine" aria-label={kind.name}>
      <h2>{kind.name}</h2>
      <div class="map-canvas">
        <canvas ref={canvas} {...SIZE} />
        <svg {...SIZE} aria-hidden="true">
          {kind.targets.map((area, index) => (
            <polygon key={index} points={outlineOf(area)} />
          ))}
          {impact && <circle class={landing.hits > 0 ? 'hit' : 'miss'} cx={impact.x} cy={impact.y} r={6} />}
        </svg>
        {kind.targets.map((area, index) => {
          const { x, y } = toCanvas(projection, centreOf(area));
          return (
            <button
              key={index}
              type="button"
              aria-label={LABELS.fireAt(index + 1)}
              style={{ left: `${x}px`, top: `${y}px` }}
              disabled={busy}
              onClick={() => void commands.send({ type: 'fire', target: index + 1 })}
            >
              {index + 1}
            </button>
          );
        })}
      </div>
      <p role="status" class={landing?.hits ? 'good' : 'dim'}>
        {landing && (landing.hits > 0 ? LABELS.hit(landing.hits, landing.damage) : LABELS.miss)}
      </p>
      <small>{busy ? LABELS.busy : LABELS.ready}</small>
    </section>
  );
}

/** The targets of the machine that the player operates. */
export function MachinePanel(props: Game): JSX.Element | null {
  const { self, siegeRules } = props.world;
  const machine = props.world.board('castle')?.machines.find(({ operator }) => operator?.id === self.value.id);
  const kind = machine && siegeRules?.fittings[machine.kind];
  return kind?.targets.length ? <Sights {...props} kind={kind} busy={machine?.busy ?? false} /> : null;
}
