import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_LEVEL } from '../../../src/content/schema/common.ts';
import type { Point } from '../../../src/kernel/geometry.ts';
import type { MapView } from '../../../src/protocol/wire/messages.ts';
import { TILE_WIDTH } from '../../art/projection.ts';
import { interact } from '../actions/interaction.ts';
import type { MapPage } from '../feature.ts';
import type { Game } from '../game.ts';
import { type Box, overlap } from '../scene/drawing/box.ts';
import { TEXT } from '../text/text.ts';
import { Window } from '../widgets/window.tsx';
import { dangerColour } from '../world/appearance.ts';
import { signOf } from '../world/travel-points.ts';
import { drawMap, useMapPicture } from './draw-map.ts';
import { type MapProjection, tileClicked, toCanvas } from './projection.ts';

type Props = Game & { onClose: () => void };

export interface Destination {
  at: Point;
  name: string;
  note: string;
  colour?: string;
  go: () => void;
}

const WIDTH = 880;
/** About the room that a letter of a pin takes. */
const LETTER = { width: 6.5, height: 13 };
/** The side of a gate's or statue's mark. */
const MARK = 14;

function projectionFor({ width, height }: MapView): MapProjection {
  const scale = (2 * WIDTH) / ((width + height) * TILE_WIDTH);
  return { centre: { x: (width - 1) / 2, y: (height - 1) / 2 }, scale, width: WIDTH, height: WIDTH / 2, round: false };
}

function MapCanvas({ features, world, baker, movement }: Game): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = useMapPicture(baker, world.map.value);
  const projection = projectionFor(world.map.value);
  useLayoutEffect(
    () => drawMap(canvas.current, projection, { features, world }, picture, movement.marker.value),
    [world.tick.value, picture],
  );
  return (
    <canvas
      ref={canvas}
      width={projection.width}
      height={projection.height}
      onClick={(event) => movement.goTo(tileClicked(projection, event.currentTarget, event))}
    />
  );
}

/** The names on the map. One that would cover an earlier one, or a mark, is left to the listing. */
function Pins({
  destinations,
  marks,
  projection,
}: {
  destinations: Destination[];
  marks: Point[];
  projection: MapProjection;
}): JSX.Element {
  const taken: Box[] = marks
    .map((mark) => toCanvas(projection, mark))
    .map(({ x, y }) => ({ x: x - MARK / 2, y: y - MARK / 2, width: MARK, height: MARK }));
  const pins: (Destination & { box: Box })[] = [];
  for (const destination of destinations) {
    const { x, y } = toCanvas(projection, destination.at);
    const width = destination.name.length * LETTER.width;
    const box = { x: x - width / 2, y, width, height: LETTER.height };
    if (taken.some((other) => overlap(other, box))) continue;
    taken.push(box);
    pins.push({ ...destination, box });
  }
  return (
    <div aria-hidden="true">
      {pins.map(({ name, colour, box }) => (
        <span
          key={`${box.x} ${box.y}`}
          class="pin"
          style={{
            left: `${((box.x + box.width / 2) / projection.width) * 100}%`,
            top: `${(box.y / projection.height) * 100}%`,
            color: colour,
          }}
        >
          {name}
        </span>
      ))}
    </div>
  );
}

function Listing({
  title,
  destinations,
  onClose,
}: {
  title: string;
  destinations: Destination[];
  onClose: () => void;
}): JSX.Element {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {destinations.map(({ at, name, note, colour, go }) => (
        <button
          key={`${name} ${note} ${at.x} ${at.y}`}
          type="button"
          onClick={() => {
            go();
            onClose();
          }}
        >
          {name} <small style={{ color: colour }}>{note}</small>
        </button>
      ))}
    </section>
  );
}

function LocalMap({ onClose, ...game }: Props): JSX.Element {
  const { features, world, movement } = game;
  const map = world.map.value;
  const extras = features.flatMap((feature) => feature.map?.extras?.(game) ?? []);
  const ways = world.travelPoints.value.map((travelPoint) => {
    const [name, note] = signOf(game, travelPoint);
    return { at: travelPoint, name, note, colour: '#dcc0ff', go: (): void => interact(game, travelPoint) };
  });
  const places = map.spots
    .toSorted((a, b) => (a.levels?.[0] ?? MAX_LEVEL + 1) - (b.levels?.[0] ?? MAX_LEVEL + 1))
    .map((spot) => ({
      at: spot,
      name: spot.name,
      note: spot.levels ? TEXT.levels(spot.levels) : '',
      colour: spot.levels ? dangerColour(world.me.value.level, spot.levels[0]) : undefined,
      go: (): void => movement.goTo(spot),
    }));
  return (
    <>
      <div class="map-canvas">
        <MapCanvas {...game} />
        <Pins
          destinations={[...ways, ...places]}
          marks={extras.flatMap(({ marks }) => marks)}
          projection={projectionFor(map)}
        />
      </div>
      <div class="listings">
        <Listing title={TEXT.map.ways} destinations={ways} onClose={onClose} />
        <Listing
          title={TEXT.map.places}
          destinations={[...extras.flatMap(({ destinations }) => destinations), ...places]}
          onClose={onClose}
        />
      </div>
      <p class="dim">
        {TEXT.map.hint} {extras.map(({ legend }) => legend).join(' ')}
      </p>
    </>
  );
}

export function MapWindow(props: Props): JSX.Element {
  const { features, world, onClose } = props;
  const [page, setPage] = useState<MapPage | null>(null);
  const pages = [null, ...features.flatMap(({ map }) => map?.pages ?? [])];
  return (
    <Window title={page?.title() ?? world.map.value.name} class="map" onClose={onClose}>
      <p class="options">
        {pages.map((each, index) => (
          <button key={index} type="button" aria-pressed={each === page} onClick={() => setPage(each)}>
            {each?.title() ?? TEXT.map.here}
          </button>
        ))}
      </p>
      {page ? <page.View {...props} onShowLocalMap={() => setPage(null)} /> : <LocalMap {...props} />}
    </Window>
  );
}
