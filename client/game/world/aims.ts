// What a side must do next in the battle.
import type { FittingKind, Siege } from '../../../src/content/schema/siege.ts';
import { contains, nearest, type Point } from '../../../src/kernel/geometry.ts';
import type { CastleView, Side, SiegeView, WorkRecord } from '../../../src/protocol/siege.ts';
import { wallOf } from '../../../src/rules/works.ts';
import { SIEGE_TEXT } from '../siege-text.ts';

const SAYS = SIEGE_TEXT.aims;
/** How far before or behind a gate or statue one is sent. Attackers come from lower rows. */
const STANDOFF = { attack: -2, defend: 3 };

export interface Aim {
  text: string;
  /** Where to walk for it. */
  at?: Point;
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

/** The gates of the outermost wall that is still shut, or else the statue that bars the throne room. */
function obstacles(rules: Siege, works: WorkRecord[]): WorkRecord[] {
  const shut = rules.wards
    .map((_, ward) => works.filter(({ kind, number }) => kind === 'gate' && wallOf(rules, number) === ward))
    .find((gates) => gates.length > 0 && gates.every(({ open }) => !open));
  const bar = throneDoor(rules)?.barredBy;
  return shut ?? works.filter(({ kind, number, alive }) => kind === 'statue' && number === bar && alive);
}

function aimInThroneRoom(rules: Siege, { crown, switches }: Battle, side: Side, me: Player): Aim {
  const places = placesOf(rules, 'switch');
  const notOurs = places.filter((_, index) => switches[index]?.side !== side);
  if (crown.holder?.id === me.id && crown.state === 'idle' && notOurs.length === 0) return { text: SAYS.keepCrown };
  if (side === 'Defense')
    return { text: crown.state === 'idle' ? SAYS.clearSwitch : SAYS.guardSwitches, at: nearest(me, notOurs) };
  if (switches.some((holder) => holder?.id === me.id)) return { text: SAYS.keepSwitch };
  if (notOurs.length > 0) return { text: SAYS.takeSwitches, at: nearest(me, notOurs) };
  if (crown.holder?.side === side) return { text: SAYS.shieldHolder(crown.holder.name) };
  return { text: SAYS.takeCrown, at: placesOf(rules, 'crown')[0] };
}

export function aimOf(
  rules: Siege,
  { state, side, owner }: Pick<SiegeView, 'state' | 'side' | 'owner'>,
  battle: Battle,
  me: Player,
): Aim {
  if (state === 'End') return { text: SIEGE_TEXT.owner(owner) };
  const inside = contains(rules.throneRoom, me);
  // Defenders may shut a gate behind those who have got through.
  const stormed = inside || battle.switches.some((holder) => holder && holder.side !== 'Defense');
  const ahead = stormed && state === 'Start' ? [] : obstacles(rules, battle.structures);
  const [weakest] = ahead.toSorted((a, b) => a.health / a.maxHealth - b.health / b.maxHealth);
  const post = weakest && postOf(rules, weakest);
  const defends = side === 'Defense';
  const at = post && { x: post.x, y: post.y + STANDOFF[defends ? 'defend' : 'attack'] };
  if (side === null) return { text: SAYS.watch, at };
  if (state === 'Ready') return { text: defends ? SAYS.man : SAYS.gather, at };
  if (weakest?.kind === 'statue') return { text: SAYS[defends ? 'guardStatue' : 'fellStatue'](weakest.number), at };
  if (weakest) return { text: SAYS[defends ? 'holdGate' : 'breakGate'](ahead.map(({ number }) => number)), at };
  const aim = aimInThroneRoom(rules, battle, side, me);
  return inside ? aim : { ...aim, at: throneDoor(rules)?.posts[0]?.at };
}
