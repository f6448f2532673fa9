import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FittingKind } from '../../../../../src/content/schema/siege.ts';
import { type Area, centreOf } from '../../../../../src/kernel/geometry.ts';
import type { GameEvent } from '../../../../../src/protocol/events.ts';
import type { Game } from '../../../game.ts';
import { drawMap, useMapPicture } from '../../../map/draw-map.ts';
import { toCanvas } from '../../../map/projection.ts';
import type { World } from '../../../world/world.ts';
import { cornersOf, projectionOver } from '../map/framing.ts';
import { SIEGE_TEXT } from '../text/text.ts';

const LABELS = SIEGE_TEXT.machine;
const SIZE = { width: 300, height: 150 };
/** Leaves room for what lies around the targets. */
const FILLED = 0.85;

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
  const projection = projectionOver(kind.targets.flatMap(cornersOf), SIZE, FILLED);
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
