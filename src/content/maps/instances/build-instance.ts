import type { Point } from '../../../kernel/geometry.ts';
import { SAFE, type Spawn, type Spot, type WorldMap } from '../../world-map.ts';
import { Canvas, upright } from '../canvas.ts';
import { STEPS } from '../locations/stops.ts';
import { MapError } from '../map-error.ts';
import { requireUnique } from '../outdoor/validate.ts';
import { reachFrom, sealNooks } from '../reach.ts';
import { moved } from '../shapes.ts';
import { digChamber, digCorridor, digPool, furnishChamber, strewLitter, wallIn } from './chambers.ts';
import { type Chamber, type FloorPlan, planFloor } from './floor-plan.ts';
import type { InstanceDescription } from './instance-description.ts';

const EXIT = 'exit';
const PACK_RADIUS = 2;

const isEmpty = (pack: Record<string, number>): boolean => Object.keys(pack).length === 0;

function validate({ entrance, rooms, difficulties }: InstanceDescription): void {
  requireUnique([
    { id: entrance.id, path: ['entrance'] },
    ...rooms.map(({ id }, index) => ({ id, path: ['rooms', index] })),
  ]);
  const shared = rooms.findIndex(({ boss, monsters }) => boss && !isEmpty(monsters));
  if (shared >= 0)
    throw new MapError(['rooms', shared, 'monsters'], 'a boss has its room to itself; list these as "guards"');
  if (!rooms.at(-1)?.boss) throw new MapError(['rooms', rooms.length - 1, 'boss'], 'the last room needs a boss');
  difficulties.forEach(({ players, grade }, index) => {
    if (difficulties.slice(0, index).some((other) => other.players === players && other.grade === grade))
      throw new MapError(['difficulties', index], `there is already a ${grade} difficulty for ${players} players`);
  });
}

function spawnsOf({ legs }: FloorPlan, level: number): Spawn[] {
  const packs = legs.flatMap(({ description: { guards, monsters, boss }, post, room }) => [
    { at: post, counts: guards },
    { at: room, counts: boss ? { [boss]: 1 } : monsters },
  ]);
  return packs
    .filter(({ counts }) => !isEmpty(counts))
    .flatMap(({ at: { x, y }, counts }, pack) =>
      Object.entries(counts).map(
        ([monster, count]): Spawn => ({ monster, count, x, y, radius: PACK_RADIUS, levels: [level, level], pack }),
      ),
    );
}

function spotOf({ id, name }: Pick<Spot, 'id' | 'name'>, { x, y, radius }: Chamber): Spot {
  return { id, name, kind: 'sight', x, y, radius, levels: null };
}

function excavate(canvas: Canvas, { entrance, legs }: FloorPlan, exit: Point): void {
  for (const tile of canvas.tiles) canvas.paint(tile, 'darkness');
  const corridors = legs.map((leg) => digCorridor(canvas, leg));
  const chambers = [
    { chamber: entrance, isLair: false },
    ...legs.map(({ description, room }) => ({ chamber: room, isLair: description.boss !== undefined })),
    ...legs
      .filter(({ description }) => !isEmpty(description.guards))
      .map(({ post }) => ({ chamber: post, isLair: false })),
  ].map((entry) => ({ ...entry, hollow: digChamber(canvas, entry.chamber) }));
  const pools = legs.map(({ room }) => digPool(canvas, room));
  canvas.put(upright('portal', exit));
  for (const { chamber, hollow, isLair } of chambers) {
    furnishChamber(canvas, chamber, hollow, isLair);
    if (chamber === entrance) for (const tile of hollow.tiles) canvas.flag(tile, SAFE);
  }
  const floors = [...chambers.map(({ hollow }) => hollow), ...corridors];
  for (const floor of floors) strewLitter(canvas, floor);
  wallIn(canvas, [...floors, ...pools]);
}

/** The same description always gives the same map. */
export function buildInstance(description: InstanceDescription): WorldMap {
  validate(description);
  const { id, name, kind, territory, levels, theme, difficulties, rooms, seed } = description;
  const plan = planFloor(description);
  const { width, height, entrance, legs } = plan;
  const canvas = new Canvas(width, height, seed);
  const entry = { x: entrance.x, y: entrance.y };
  const onward = STEPS[rooms[0]?.lies ?? 'south'];
  const exit = moved(entry, onward, -2);
  excavate(canvas, plan, exit);
  sealNooks(canvas, reachFrom(canvas, [entry]));
  const { flags, ground, props } = canvas;
  return {
    id,
    name,
    kind,
    territory,
    levels,
    theme,
    width,
    height,
    flags,
    ground,
    props,
    entry,
    graveyards: [moved(entry, { x: onward.y, y: onward.x }, 2)],
    spots: [spotOf(description.entrance, entrance), ...legs.map((leg) => spotOf(leg.description, leg.room))],
    npcs: [],
    spawns: spawnsOf(plan, levels[0]),
    nodes: [],
    stops: [{ id: EXIT, ...exit, away: exit }],
    difficulties,
  };
}
