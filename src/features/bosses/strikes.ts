// How each hazard goes on, strikes and ends.
import type { Visual } from '../../content/looks.ts';
import type { HazardKind } from '../../content/schema/creatures.ts';
import { within } from '../../kernel/geometry.ts';
import { TICKS_PER_SECOND } from '../../kernel/time.ts';
import { type Character, NOBODY } from '../../protocol/bodies.ts';
import { stacksOf } from '../../rules/auras.ts';
import { hurt } from '../../sim/zone/combat/harm.ts';
import { attackable, protectionOf } from '../../sim/zone/combat/sides.ts';
import { inView } from '../../sim/zone/movement/sight.ts';
import type { Fighter, Monster } from '../../sim/zone/state.ts';
import type { Zone } from '../../sim/zone/zone.ts';
import type { HazardView } from './protocol.ts';
import { isSheltered } from './rules.ts';
import type { Hazard } from './state.ts';

/** Hazards reach this many tiles from the boss. */
const REACH = 20;
/** Of a hazard's strength, for one who does as it asks and takes it on. */
const TOLL = 0.25;

export function exposedTo(zone: Zone, boss: Monster): Character[] {
  return zone.bodies.charactersNear(boss, REACH).filter((character) => !protectionOf(zone, boss, character));
}

interface Moment {
  zone: Zone;
  hazard: Hazard;
  exposed: Character[];
  inside: Character[];
}

/** The share of its strength that each takes. */
type Strike = (character: Character, moment: Moment) => number;

const everyone: Strike = () => 1;
const thoseInside: Strike = (character, { inside }) => Number(inside.includes(character));

const STRIKES: Partial<Record<HazardKind, Strike>> = {
  spread: (character, moment) => (character.id === moment.hazard.bearer ? TOLL : thoseInside(character, moment)),
  // A group that is not all there is still struck as a whole one.
  stack: (character, { zone, exposed, inside }) =>
    inside.includes(character) ? (TOLL * (zone.state.copy?.difficulty.players ?? exposed.length)) / inside.length : 0,
  soak: (character, { hazard, inside }) =>
    inside.length < hazard.needs ? 1 : TOLL * Number(inside.includes(character)),
  interrupt: everyone,
  pulse: everyone,
  kite: (character, { zone, hazard }) =>
    Number(character.id === hazard.bearer && within(character, zone.bodies.get(hazard.boss) ?? hazard, hazard.radius)),
  hide: (character, { zone, hazard }) => Number(!isSheltered(zone.map, hazard, character)),
  'close-in': (character, moment) => 1 - thoseInside(character, moment),
  'run-out': thoseInside,
  pool: thoseInside,
  'hold-fire': ({ stance, target }, { hazard }) => Number(stance !== 'peace' && target === hazard.boss),
};

const VISUALS: Partial<Record<HazardKind, Visual>> = {
  pulse: 'nova',
  interrupt: 'nova',
  'run-out': 'stomp',
  'close-in': 'whirl',
  hide: 'nova',
};

function strike(zone: Zone, boss: Monster, hazard: Hazard): void {
  const [shareOf, visual] = [STRIKES[hazard.kind], VISUALS[hazard.kind]];
  if (!shareOf) return;
  const exposed = exposedTo(zone, boss);
  const moment = { zone, hazard, exposed, inside: exposed.filter((each) => within(each, hazard, hazard.radius)) };
  if (visual) zone.cues.push({ type: 'strike', source: boss.id, target: boss.id, visual });
  for (const [character, share] of exposed.map((each) => [each, shareOf(each, moment)] as const))
    if (share > 0) hurt(zone, boss, character, hazard.strength * share);
}

/** Whether the group has done what it asks, before its time is up. */
function isAnswered({ kind, needs, aura }: Hazard, boss: Monster, bearer: Fighter | undefined): boolean {
  if (kind === 'interrupt') return needs === 0;
  if (kind === 'swap' && boss.target !== bearer?.id) return true;
  return aura !== null && stacksOf(bearer ?? boss, aura, boss.id) === 0;
}

/** Returns whether it goes on. */
function run(zone: Zone, hazard: Hazard): boolean {
  const boss = zone.bodies.get(hazard.boss);
  if (boss?.kind !== 'monster' || boss.mode !== 'chase') return false;
  const bearer = hazard.bearer === NOBODY ? undefined : attackable(zone, boss, hazard.bearer);
  if ((hazard.bearer !== NOBODY && !bearer) || isAnswered(hazard, boss, bearer)) return false;
  if (bearer) Object.assign(hazard, { x: bearer.x, y: bearer.y });
  if (zone.tick >= hazard.strikes && (zone.tick - hazard.strikes) % TICKS_PER_SECOND === 0) strike(zone, boss, hazard);
  return zone.tick < hazard.ends;
}

export function runHazards(zone: Zone): void {
  if (zone.state.hazards.length > 0) zone.state.hazards = zone.state.hazards.filter((hazard) => run(zone, hazard));
}

export function countInterrupt(zone: Zone, target: Fighter): void {
  for (const hazard of zone.state.hazards)
    if (hazard.kind === 'interrupt' && hazard.boss === target.id && hazard.needs > 0) hazard.needs--;
}

export function kitedBy(zone: Zone, boss: Monster): Fighter | undefined {
  for (const { kind, boss: id, bearer } of zone.state.hazards)
    if (kind === 'kite' && id === boss.id) return attackable(zone, boss, bearer);
  return undefined;
}

export function hazardsSeenBy(zone: Zone, self: Readonly<Character>): readonly Readonly<HazardView>[] {
  const { hazards } = zone.state;
  if (hazards.length === 0) return hazards;
  return hazards.filter((hazard) => inView(self, hazard) && zone.bodies.get(hazard.boss)?.phase === self.phase);
}

export function hazardViews(zone: Zone, self: Character): HazardView[] {
  return hazardsSeenBy(zone, self).map(
    ({ id, kind, boss, bearer, x, y, radius, needs, boulders, starts, strikes, ends }) => ({
      ...{ id, kind, boss, bearer, x, y, radius, needs, starts, strikes, ends },
      boulders: boulders.map((boulder) => ({ ...boulder })),
    }),
  );
}
