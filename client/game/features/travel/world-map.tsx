import type { JSX } from 'preact';
import { CONTESTED, isInstance } from '../../../../src/content/world-map.ts';
import { leastLevelFor } from '../../../../src/features/instances/rules.ts';
import type { Point } from '../../../../src/kernel/geometry.ts';
import { between, createRandom } from '../../../../src/kernel/random.ts';
import type { MapHeading } from '../../../../src/protocol/wire/messages.ts';
import type { Game, WorldAndFeatures } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { Icon } from '../../widgets/icon.tsx';
import { dangerColour } from '../../world/appearance.ts';
import type { World } from '../../world/world.ts';
import { costOf } from './route-finding.ts';
import { TRAVEL_TEXT } from './text.ts';
import { tripOf, wayTo } from './trip.ts';
import { type Land, layOutWorldMap, type Road, type WorldMapLayout } from './world-map-layout.ts';

const LABELS = TRAVEL_TEXT.worldMap;
const CELL = { width: 168, height: 78 };
const SHORE = 14;
const CORNERS = 14;
const TINTS = { contested: '#b5763c', neutral: '#d8c890' };

const atlases = new WeakMap<World['maps'], WorldMapLayout>();

interface Props extends WorldAndFeatures {
  onPick: (map: MapHeading) => void;
}

function middleOf({ x, y }: Point): Point {
  return { x: SHORE + (x + 0.5) * CELL.width, y: SHORE + (y + 0.5) * CELL.height };
}

function coastOf(land: Land): string {
  const random = createRandom(1, land.map.id);
  const { x, y } = middleOf(land);
  return Array.from({ length: CORNERS }, (_, corner) => {
    const [angle, reach] = [(corner / CORNERS) * 2 * Math.PI, between(random, 42, 52) / 100];
    return `${x + Math.cos(angle) * reach * CELL.width},${y + Math.sin(angle) * reach * CELL.height}`;
  }).join(' ');
}

function pathOf(roads: Road[]): string {
  return roads
    .map(({ from, to }) =>
      [middleOf(from), middleOf(to)].map(({ x, y }, end) => `${end ? 'L' : 'M'}${x} ${y}`).join(''),
    )
    .join('');
}

function territoryOf({ codex }: World, { territory }: MapHeading): { name: string; colour: string } {
  const open = territory === CONTESTED ? 'contested' : 'neutral';
  return codex.factions.get(territory) ?? { name: LABELS[open], colour: TINTS[open] };
}

function Levels({ world, map: { levels } }: { world: World; map: MapHeading }): JSX.Element | null {
  return (
    levels && <small style={{ color: dangerColour(world.me.value.level, levels[0]) }}>{TEXT.levels(levels)}</small>
  );
}

function LandButton({
  features,
  world,
  onPick,
  map,
  style,
}: Props & { map: MapHeading; style: Record<string, string> }): JSX.Element {
  const isHere = map.id === world.map.value.id;
  const way = wayTo(world, map.id);
  const fare = way ? costOf({ features, world }, way) : 0;
  return (
    <button type="button" class="land" style={style} aria-current={isHere} disabled={!way} onClick={() => onPick(map)}>
      <b>
        {map.kind !== 'wild' && <Icon name={map.kind === 'capital' ? 'crown' : 'castle'} />} {map.name}
      </b>{' '}
      <Levels world={world} map={map} />{' '}
      <small>
        {isHere ? `★ ${LABELS.you}` : territoryOf(world, map).name}
        {fare > 0 && ` · ${TEXT.zen(fare)}`}
      </small>
    </button>
  );
}

/** The realm's lands and the ways between them. Dungeons and raids are listed below. */
export function WorldMap({
  onClose,
  onShowLocalMap,
  ...game
}: Game & { onClose: () => void; onShowLocalMap: () => void }): JSX.Element {
  const { features, world } = game;
  const onPick = ({ id, name }: MapHeading): void => {
    if (id === world.map.value.id) {
      onShowLocalMap();
    } else {
      tripOf(game).start({ map: id, name });
      onClose();
    }
  };
  const layout = atlases.get(world.maps) ?? layOutWorldMap(world);
  atlases.set(world.maps, layout);
  const { lands, roads } = layout;
  const [width, height] = [layout.columns * CELL.width + 2 * SHORE, layout.rows * CELL.height + 2 * SHORE];
  const overland = pathOf(roads.filter(({ bySea }) => !bySea));
  const instances = [...world.maps.values()].filter(isInstance).sort((a, b) => leastLevelFor(a) - leastLevelFor(b));
  return (
    <>
      <div class="world-map">
        <div style={{ width: `${width}px` }}>
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            {['shallows', 'beach', 'grass'].map((layer) => (
              <g key={layer} class={layer}>
                <path d={overland} />
                {lands.map((land) => (
                  <polygon key={land.map.id} points={coastOf(land)} />
                ))}
              </g>
            ))}
            {lands.map((land) => (
              <polygon
                key={land.map.id}
                class="tint"
                points={coastOf(land)}
                fill={territoryOf(world, land.map).colour}
              />
            ))}
            <path class="road" d={overland} />
            <path class="road ferry" d={pathOf(roads.filter(({ bySea }) => bySea))} />
          </svg>
          {lands.map((land) => {
            const { x, y } = middleOf(land);
            const style = { left: `${(x / width) * 100}%`, top: `${(y / height) * 100}%` };
            return (
              <LandButton
                key={land.map.id}
                features={features}
                world={world}
                onPick={onPick}
                map={land.map}
                style={style}
              />
            );
          })}
        </div>
      </div>
      <div class="listings">
        <section aria-label={LABELS.instances}>
          <h3>{LABELS.instances}</h3>
          {instances.map((map) => (
            <button
              key={map.id}
              type="button"
              disabled={world.me.value.level < leastLevelFor(map)}
              onClick={() => onPick(map)}
            >
              {map.name} <Levels world={world} map={map} />
            </button>
          ))}
        </section>
      </div>
      <p class="dim">{LABELS.hint}</p>
    </>
  );
}
