// What a side must do next in the battle.
import type { FittingKind, Siege } from '../../../../../src/content/schema/siege.ts';
import type { WorkRecord } from '../../../../../src/features/siege/protocol/castle.ts';
import type { Side } from '../../../../../src/features/siege/protocol/sides.ts';
import type { CastleView, SiegeView } from '../../../../../src/features/siege/protocol/views.ts';
import { wardAt } from '../../../../../src/features/siege/rules/sides.ts';
import { wallOf } from '../../../../../src/features/siege/rules/works.ts';
import { contains, nearest, type Point } from '../../../../../src/kernel/geometry.ts';
import { SIEGE_TEXT } from '../text/text.ts';

const LABELS = SIEGE_TEXT.objectives;
/** How far before or behind a gate or statue one is sent. Attackers come from lower rows. */
const STANDOFF = { attack: -2, defend: 3 };

export interface Objective {
  text: string;
  /** Where to walk for it. */
  at?: Point;
  /** What to attack on getting there. */
  strike?: WorkRecord;
}

type Player = Point & { id: number };
type Battle = Pick<CastleView, 'structures' | 'crown' | 'switches'>;

export function postOf(rules: Siege, { kind, number }: Pick<WorkRecord, 'kind' | 'number'>): Point | undefined {
  return rules[kind].posts[number - 1];
}

function placesOf(rules: Siege, behaviour: FittingKind['behaviour']): Point[] {
  return Object.values(rules.fittings).flatMap((kind) =>
    kind.behaviour === behaviour ? kind.posts.map(({ at }) => at) : [],
  );
}

function throneDoor(rules: Siege): FittingKind | undefined {
  return Object.values(rules.fittings).find(({ posts }) =>
    posts.some(({ to }) => to && contains(rules.throneRoom, to)),
  );
}

function gatesOf(rules: Siege, works: WorkRecord[]): WorkRecord[][] {
  return rules.wards.map((_, ward) =>
    works.filter(({ kind, number }) => kind === 'gate' && wallOf(rules, number) === ward),
  );
}

function barringStatue(rules: Siege, works: WorkRecord[]): WorkRecord[] {
  const bar = throneDoor(rules)?.barredBy;
  return works.filter(({ kind, number, alive }) => kind === 'statue' && number === bar && alive);
}

/** The gates of the next wall ahead that is shut, or else the statue that bars the throne room. */
function toBreak(rules: Siege, { structures }: Battle, me: Point): WorkRecord[] {
  if (contains(rules.throneRoom, me)) return [];
  // Defenders may shut a gate behind those who have got through.
  const ahead = gatesOf(rules, structures).slice(wardAt(rules, me) + 1);
  return (
    ahead.find((gates) => gates.length > 0 && gates.every(({ open }) => !open)) ?? barringStatue(rules, structures)
  );
}

/** The gates of the outermost wall that has them all, open or shut, or else that statue. None once the throne room is at stake. */
function toGuard(rules: Siege, { structures, switches }: Battle, me: Point): WorkRecord[] {
  const statue = barringStatue(rules, structures);
  const stormed = switches.some((holder) => holder && holder.side !== 'Defense');
  if (stormed || (statue.length === 0 && contains(rules.throneRoom, me))) return [];
  return gatesOf(rules, structures).find((gates) => gates.length > 0 && gates.every(({ alive }) => alive)) ?? statue;
}

function objectiveInThroneRoom(rules: Siege, { crown, switches }: Battle, side: Side, me: Player): Objective {
  const places = placesOf(rules, 'switch');
  const notOurs = places.filter((_, index) => switches[index]?.side !== side);
  if (crown.holder?.id === me.id && crown.state === 'idle' && notOurs.length === 0) return { text: LABELS.keepCrown };
  if (side === 'Defense')
    return { text: crown.state === 'idle' ? LABELS.clearSwitch : LABELS.guardSwitches, at: nearest(me, notOurs) };
  if (switches.some((holder) => holder?.id === me.id)) return { text: LABELS.keepSwitch };
  if (notOurs.length > 0) return { text: LABELS.takeSwitches, at: nearest(me, notOurs) };
  if (crown.holder?.side === side) return { text: LABELS.shieldHolder(crown.holder.name) };
  return { text: LABELS.takeCrown, at: placesOf(rules, 'crown')[0] };
}

/** From outside the throne room, there is always somewhere to go. */
export function throneObjectiveOf(rules: Siege, battle: Battle, side: Side, me: Player): Objective {
  const objective = objectiveInThroneRoom(rules, battle, side, me);
  return contains(rules.throneRoom, me) ? objective : { ...objective, at: objective.at ?? placesOf(rules, 'crown')[0] };
}

export function objectiveOf(
  rules: Siege,
  { state, side, owner }: Pick<SiegeView, 'state' | 'side' | 'owner'>,
  battle: Battle,
  me: Player,
): Objective {
  if (state === 'End') return { text: SIEGE_TEXT.owner(owner) };
  const defends = side === 'Defense';
  const ahead = (defends ? toGuard : toBreak)(rules, battle, me);
  const strength = ({ open, health, maxHealth }: WorkRecord): number => (open ? 0 : health / maxHealth);
  const [weakest] = ahead.toSorted((a, b) => strength(a) - strength(b));
  const post = weakest && postOf(rules, weakest);
  const at = post && { x: post.x, y: post.y + STANDOFF[defends ? 'defend' : 'attack'] };
  if (side === null) return { text: LABELS.watch, at };
  if (state === 'Ready') return { text: defends ? LABELS.man : LABELS.gather, at };
  const work = { at, strike: defends ? undefined : weakest };
  if (weakest?.kind === 'statue')
    return { text: LABELS[defends ? 'guardStatue' : 'fellStatue'](weakest.number), ...work };
  if (weakest) return { text: LABELS[defends ? 'holdGate' : 'breakGate'](ahead.map(({ number }) => number)), ...work };
  return throneObjectiveOf(rules, battle, side, me);
}
