// How each hazard begins.
import { HAZARDS, type HazardKind, type MechanicEntry } from '../../content/schema/creatures.ts';
import { unitVector } from '../../kernel/arithmetic.ts';
import { type Point, within } from '../../kernel/geometry.ts';
import { fraction } from '../../kernel/random.ts';
import { TICKS_PER_SECOND, ticks } from '../../kernel/time.ts';
import { nearestTile } from '../../nav/grid.ts';
import { lineOfSight } from '../../nav/sight.ts';
import { type Character, NOBODY } from '../../protocol/bodies.ts';
import { stacksOf } from '../../rules/auras.ts';
import { buildOf } from '../../rules/builds.ts';
import { bossPhaseOf } from '../../rules/ranks.ts';
import { addAura, castAura } from '../../sim/zone/combat/auras.ts';
import { kindOf, nameOf } from '../../sim/zone/combat/sides.ts';
import type { Mechanic } from '../../sim/zone/rules.ts';
import type { Fighter, Monster } from '../../sim/zone/state.ts';
import { announce, earshotOf, type Zone } from '../../sim/zone/zone.ts';
import type { Hazard } from './state.ts';
import { exposedTo } from './strikes.ts';

interface Shape {
  radius: number;
  seconds: number;
  /** For one that lasts: the seconds before it first strikes. */
  warning?: number;
  /** Whether the boss stands still for it. */
  stands?: true;
}

const SHAPES: Record<HazardKind, Shape> = {
  spread: { radius: 3, seconds: 5 },
  stack: { radius: 3, seconds: 5.5 },
  soak: { radius: 2, seconds: 6 },
  interrupt: { radius: 0, seconds: 4.5 },
  dispel: { radius: 0, seconds: 4 },
  purge: { radius: 0, seconds: 4 },
  swap: { radius: 0, seconds: 4 },
  kite: { radius: 1.5, seconds: 10, warning: 2.5, stands: true },
  hide: { radius: 0, seconds: 5.5, stands: true },
  'close-in': { radius: 3.5, seconds: 5, stands: true },
  'run-out': { radius: 5, seconds: 4.5, stands: true },
  pool: { radius: 2, seconds: 14, warning: 2.5 },
  'hold-fire': { radius: 0, seconds: 7, warning: 3 },
  pulse: { radius: 0, seconds: 2 },
};

/** Between two hazards, so that no two ask for opposite things. */
const RESPITE = ticks(1.5);
const KITED_SLOWNESS = 0.45;
const SOAKS_AT = 5.5;
const FOES_PER_SOAKER = 12;
const BOULDERS = 3;
const BOULDERS_AT = 3.5;
const MELEE_TILES = 4;

/** Not a tank, nor whom the boss is fighting, if there is anyone else. */
function pickPrey(zone: Zone, boss: Monster, count: number, prefers = (_: Character): boolean => true): Character[] {
  const all = exposedTo(zone, boss);
  const others = all.filter((each) => each.id !== boss.target && buildOf(zone.content, each).role !== 'tank');
  return (others.length > 0 ? others : all)
    .map((prey) => ({ prey, order: fraction(zone.state.random) - Number(prefers(prey)) }))
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ prey }) => prey);
}

/** Evenly around the boss, on open floor. */
function ringAround(zone: Zone, boss: Monster, count: number, tiles: number): Point[] {
  const turn = fraction(zone.state.random);
  const isFloor = (x: number, y: number): boolean =>
    zone.navigator.connected(boss, { x, y }) && !within(boss, { x, y }, 2) && lineOfSight(zone.map, boss, { x, y });
  return Array.from({ length: count }, (_, index) => unitVector((turn + index / count) % 1)).flatMap(
    ({ x, y }) =>
      nearestTile(zone.map, { x: boss.x + Math.round(x * tiles), y: boss.y + Math.round(y * tiles) }, isFloor, 4) ?? [],
  );
}

type Parts = Partial<Pick<Hazard, 'x' | 'y' | 'bearer' | 'needs' | 'boulders'>>[];
type Beginning = (zone: Zone, boss: Monster, victim: Fighter, terms: MechanicEntry) => Parts;

const on = ({ id, x, y }: Fighter): Parts[number] => ({ bearer: id, x, y });
const onBoss: Beginning = () => [{}];

const BEGINNINGS: Record<HazardKind, Beginning> = {
  spread: (zone, boss, _victim, { count }) => pickPrey(zone, boss, count).map(on),
  stack: (zone, boss) => pickPrey(zone, boss, 1).map(on),
  kite: (zone, boss) => pickPrey(zone, boss, 1, (prey) => !within(prey, boss, MELEE_TILES)).map(on),
  soak(zone, boss, _victim, { count }) {
    const needs = Math.ceil((zone.state.copy?.difficulty.players ?? 1) / FOES_PER_SOAKER);
    return ringAround(zone, boss, count, SOAKS_AT).map((tile) => ({ ...tile, needs }));
  },
  pool: (zone, boss, _victim, { count }) =>
    pickPrey(zone, boss, count, (prey) => !within(prey, boss, MELEE_TILES)).map(({ x, y }) => ({ x, y })),
  hide: (zone, boss) => [{ boulders: ringAround(zone, boss, BOULDERS, BOULDERS_AT) }],
  interrupt: (_zone, _boss, _victim, { count }) => [{ needs: count }],
  dispel(zone, boss, _victim, { count, aura = '' }) {
    const cursed = pickPrey(zone, boss, count);
    for (const prey of cursed) castAura(zone, boss, prey, { aura });
    return cursed.map(on);
  },
  purge(zone, boss, _victim, { aura = '' }) {
    castAura(zone, boss, boss, { aura });
    return zone.state.hazards.some((other) => other.kind === 'purge' && other.boss === boss.id) ? [] : [{}];
  },
  swap(zone, boss, victim, { count, aura = '' }) {
    castAura(zone, boss, victim, { aura });
    const isKnown = zone.state.hazards.some(({ kind, bearer }) => kind === 'swap' && bearer === victim.id);
    return !isKnown && stacksOf(victim, aura, boss.id) >= count ? [{ ...on(victim), needs: count }] : [];
  },
  'close-in': onBoss,
  'run-out': onBoss,
  'hold-fire': onBoss,
  pulse: onBoss,
};

/** They keep their order, or the last in the list would never have its turn. */
function putOffOthers(zone: Zone, boss: Monster, until: number): void {
  const waiting = kindOf(zone, boss)
    .mechanics.map(({ type }, index) => ({ type, index, due: boss.mechanicsAt[index] ?? 0 }))
    .filter(({ type }) => type === 'eruption' || (type !== 'swap' && Object.hasOwn(SHAPES, type)))
    .sort((a, b) => a.due - b.due);
  for (const [turn, { index, due }] of waiting.entries())
    boss.mechanicsAt[index] = Math.max(due, until + RESPITE + turn * TICKS_PER_SECOND);
}

function begin(kind: HazardKind, zone: Zone, boss: Monster, victim: Fighter, terms: MechanicEntry): void {
  const parts = BEGINNINGS[kind](zone, boss, victim, terms);
  if (parts.length === 0) return;
  const { tick, state } = zone;
  const { radius, seconds, warning, stands } = SHAPES[kind];
  const aura = zone.content.auras.get(terms.aura ?? '');
  const over = tick + ticks(terms.seconds ?? seconds);
  const strikes = warning ? Math.min(over, tick + ticks(warning)) : over;
  const ends = aura ? tick + ticks(aura.seconds) : over;
  const common = {
    kind,
    boss: boss.id,
    x: boss.x,
    y: boss.y,
    bearer: NOBODY,
    radius,
    needs: 0,
    starts: tick,
    strikes,
    ends,
  };
  for (const part of parts)
    state.hazards.push({
      id: state.nextId++,
      ...common,
      boulders: [],
      strength: boss.power * terms.power,
      aura: aura?.id ?? null,
      ...part,
    });
  if (stands) addAura(zone, boss, { kind: 'root', amount: 0, source: boss.id, until: strikes });
  if (kind === 'kite') addAura(zone, boss, { kind: 'slow', amount: KITED_SLOWNESS, source: boss.id, until: over });
  if (kind !== 'swap') putOffOthers(zone, boss, kind === 'pool' ? strikes : over);
  const exposed = exposedTo(zone, boss);
  const targets = exposed.filter(({ id }) => parts.some(({ bearer }) => bearer === id)).map(({ name }) => name);
  const ids = exposed.map(({ id }) => id);
  announce(
    zone,
    { type: 'BOSS_MECHANIC', actor: nameOf(zone, boss), mechanic: kind, targets },
    { kind: 'characters', ids },
  );
  for (const to of ids) zone.notices.push({ type: 'hazard', to });
}

export const HAZARD_MECHANICS: Record<string, Mechanic> = Object.fromEntries(
  HAZARDS.map((kind): [string, Mechanic] => [kind, (...rest) => begin(kind, ...rest)]),
);

export function announcePhase(zone: Zone, boss: Monster): void {
  const kind = kindOf(zone, boss);
  if (kind.phases.length === 0) return;
  const { state } = zone;
  const [phase, known] = [bossPhaseOf(kind, boss), state.bossPhases.find((each) => each.boss === boss.id)?.phase ?? 1];
  if (phase === known) return;
  state.bossPhases = [...state.bossPhases.filter((each) => each.boss !== boss.id), { boss: boss.id, phase }];
  const text = kind.phases[phase - 2]?.says;
  if (phase > known && text)
    announce(zone, { type: 'BOSS_PHASE', actor: kind.name, phase, text }, earshotOf(zone, boss));
}
