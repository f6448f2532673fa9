import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_LEVEL } from '../../../src/content/schema/common.ts';
import type { BattleOrder } from '../../../src/features/siege/protocol.ts';
import { clamp, type Point } from '../../../src/kernel/geometry.ts';
import type { MapHeading, MapView } from '../../../src/protocol/wire/messages.ts';
import type { Atelier } from '../../art/atelier.ts';
import { TILE_WIDTH } from '../../art/projection.ts';
import type { Dealings } from '../actions/interaction.ts';
import type { Legs } from '../movement/movement.ts';
import type { Orders } from '../actions/command-sender.ts';
import type { Trip } from '../features/travel/trip.ts';
import { ERRAND_TEXT } from '../errand-text.ts';
import { type Box, overlap } from '../scene/drawing/paint.ts';
import { SIEGE_TEXT } from '../features/siege/text/text.ts';
import { TEXT } from '../text/text.ts';
import { Window } from '../widgets/window.tsx';
import { dangerColour } from '../world/appearance.ts';
import { signOf } from '../world/travel-points.ts';
import type { World } from '../world/world.ts';
import { drawChart, useMapPicture } from './draw-map.ts';
import { type Lens, onChart, tileClicked } from './projection.ts';
import { CommandBar } from '../features/siege/battle/command-bar.tsx';
import { WorldMap } from '../features/travel/world-map.tsx';

interface Props {
  world: World;
  atelier: Atelier;
  legs: Legs;
  dealings: Dealings;
  orders: Orders;
  trip: Trip;
  onClose: () => void;
}

interface Destination {
  at: Point;
  name: string;
  note: string;
  colour?: string;
  go: () => void;
}

const PAGES = ['here', 'world'] as const;
const WIDTH = 880;
/** About the room that a letter of a pin takes. */
const LETTER = { width: 6.5, height: 13 };
/** The side of a gate's or statue's mark. */
const MARK = 14;

function lensFor({ width, height }: MapView): Lens {
  const scale = (2 * WIDTH) / ((width + height) * TILE_WIDTH);
  return { centre: { x: (width - 1) / 2, y: (height - 1) / 2 }, scale, width: WIDTH, height: WIDTH / 2, round: false };
}

function Chart({
  world,
  atelier,
  legs,
  onPoint,
}: Pick<Props, 'world' | 'atelier' | 'legs'> & { onPoint: (tile: Point) => void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = useMapPicture(atelier, world.map.value);
  const lens = lensFor(world.map.value);
  useLayoutEffect(
    () => drawChart(canvas.current, lens, world, picture, legs.marker.value),
    [world.tick.value, picture],
  );
  return (
    <canvas
      ref={canvas}
      width={lens.width}
      height={lens.height}
      onClick={(event) => onPoint(tileClicked(lens, event.currentTarget, event))}
    />
  );
}

/** The names on the chart. One that would cover an earlier one, or a mark, is left to the listing. */
function Pins({ destinations, marks, lens }: { destinations: Destination[]; marks: Point[]; lens: Lens }): JSX.Element {
  const taken: Box[] = marks
    .map((mark) => onChart(lens, mark))
    .map(({ x, y }) => ({ x: x - MARK / 2, y: y - MARK / 2, width: MARK, height: MARK }));
  const pins: (Destination & { box: Box })[] = [];
  for (const destination of destinations) {
    const { x, y } = onChart(lens, destination.at);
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
            left: `${((box.x + box.width / 2) / lens.width) * 100}%`,
            top: `${(box.y / lens.height) * 100}%`,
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
          key={`${name} ${at.x} ${at.y}`}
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

function LocalMap({ world, atelier, legs, dealings, orders, onClose }: Props): JSX.Element {
  const [picked, setPicked] = useState<BattleOrder['order'] | null>(null);
  const map = world.map.value;
  const castle = world.castle.value;
  const marks =
    castle && world.siegeRules
      ? [...world.siegeRules.gate.posts, ...world.siegeRules.statue.posts, ...castle.machines]
      : [];
  const order = castle?.sightings ? picked : null;
  const onPoint = ({ x, y }: Point): void => {
    if (order)
      void orders.give({ type: 'siege-order', order, x: clamp(x, 0, map.width - 1), y: clamp(y, 0, map.height - 1) });
    else legs.goTo({ x, y });
    setPicked(null);
  };
  const ways = world.stations.value.map((station) => {
    const [name, note] = signOf(station);
    return { at: station, name, note, colour: '#dcc0ff', go: (): void => dealings.use(station) };
  });
  const places = map.spots
    .toSorted((a, b) => (a.levels?.[0] ?? MAX_LEVEL + 1) - (b.levels?.[0] ?? MAX_LEVEL + 1))
    .map((spot) => ({
      at: spot,
      name: spot.name,
      note: spot.levels ? TEXT.levels(spot.levels) : '',
      colour: spot.levels ? dangerColour(world.me.value.level, spot.levels[0]) : undefined,
      go: (): void => legs.goTo(spot),
    }));
  const machines = (castle?.machines ?? []).map((machine) => ({
    at: machine,
    name: `${world.siegeRules?.fittings[machine.kind]?.name} ${machine.number}`,
    note: machine.operator?.name ?? SIEGE_TEXT.battle.free,
    go: (): void => (machine.available ? dealings.man(machine) : legs.goTo(machine)),
  }));
  return (
    <>
      <div class="chart">
        <Chart world={world} atelier={atelier} legs={legs} onPoint={onPoint} />
        <Pins destinations={[...ways, ...places]} marks={marks} lens={lensFor(map)} />
        {castle?.sightings && <CommandBar orders={orders} standing={castle.order} picked={order} onPick={setPicked} />}
      </div>
      <div class="listings">
        <Listing title={TEXT.map.ways} destinations={ways} onClose={onClose} />
        <Listing title={TEXT.map.places} destinations={[...machines, ...places]} onClose={onClose} />
      </div>
      <p class="dim">
        {order ? SIEGE_TEXT.command.point(SIEGE_TEXT.orders[order]) : TEXT.map.hint}{' '}
        {castle && SIEGE_TEXT.command.legend}
      </p>
    </>
  );
}

export function MapWindow(props: Props): JSX.Element {
  const { world, trip, onClose } = props;
  const [page, setPage] = useState<(typeof PAGES)[number]>('here');
  const travel = ({ id, name }: MapHeading): void => {
    if (id === world.map.value.id) {
      setPage('here');
    } else {
      trip.start({ map: id, name });
      onClose();
    }
  };
  return (
    <Window title={page === 'here' ? world.map.value.name : ERRAND_TEXT.atlas.world} class="map" onClose={onClose}>
      <p class="options">
        {PAGES.map((each) => (
          <button key={each} type="button" aria-pressed={each === page} onClick={() => setPage(each)}>
            {ERRAND_TEXT.atlas[each]}
          </button>
        ))}
      </p>
      {page === 'here' ? <LocalMap {...props} /> : <WorldMap world={world} onPick={travel} />}
    </Window>
  );
}
