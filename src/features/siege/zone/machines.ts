import { nearestIn, withinSquare } from '../../../kernel/geometry.ts';
import { between } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { bombard } from '../../../sim/zone/combat/harm.ts';
import { masterOf } from '../../../sim/zone/combat/sides.ts';
import { type CheckResult, type Rule, unableToAct } from '../../../sim/zone/commands/check.ts';
import type { Fighter, Structure } from '../../../sim/zone/state.ts';
import { announce, tell, type Zone } from '../../../sim/zone/zone.ts';
import { holderOf, isAfoot, isBattleOn, refusalBySide, sideOf, standingAround } from './allegiance.ts';
import { bracedShareOf } from './bracing.ts';
import { holderAt } from './crown.ts';
import type { Fitting } from './fittings.ts';
import { fittingsIn } from './fittings.ts';
import type { Castle, Shot } from './state.ts';

/** No structure's footprint reaches farther from its post. */
const WIDEST_FOOTPRINT = 8;

export function shotOf({ state }: Castle, { id }: Fitting): Shot | undefined {
  return state.shots.find(({ machine }) => machine === id);
}

/** Why this character could not take the machine over, if it could not. */
export function refusalForManning(
  zone: Zone,
  castle: Castle,
  actor: Character,
  machine: Fitting,
  yields = false,
): Refusal | null {
  const operator = holderAt(castle, machine);
  const isFree = !operator || operator.id === actor.id || (operator.yields && !yields);
  return refusalBySide(zone, actor, machine) ?? (isFree ? null : 'manned');
}

export function manMachine(
  zone: Zone,
  castle: Castle,
  actor: Character,
  machine: Fitting,
  yields: boolean,
): CheckResult {
  return (
    refusalForManning(zone, castle, actor, machine, yields) ??
    (() => {
      castle.state.holders[machine.id] = [{ ...holderOf(actor), ...(yields && { yields }) }];
    })
  );
}

export function keepMachine(zone: Zone, castle: Castle, machine: Fitting): void {
  const shot = shotOf(castle, machine);
  if (shot && zone.tick >= shot.lands) land(zone, castle, machine, shot);
  const holder = holderAt(castle, machine);
  if (!holder) return;
  const operator = zone.bodies.character(holder.id);
  const stays = operator && isAfoot(operator) && withinSquare(operator, machine, machine.kind.reach);
  if (!stays || refusalBySide(zone, operator, machine)) delete castle.state.holders[machine.id];
}

export const fire: Rule<'fire'> = (zone, actor, { target }) => {
  const { castle } = zone;
  if (!castle) return 'not-at-castle';
  if (!isBattleOn(zone)) return 'no-battle';
  const machine = fittingsIn(zone).find(
    (fitting) => fitting.kind.behaviour === 'machine' && holderAt(castle, fitting)?.id === actor.id,
  );
  const refusal = unableToAct(actor);
  if (refusal || !machine) return refusal ?? 'not-operator';
  const area = machine.kind.targets[target - 1];
  if (!area) return 'unknown-target';
  if (shotOf(castle, machine)) return 'busy';
  return () => {
    const { random } = zone.state;
    const { flightSeconds, warnTiles } = castle.siege.shots;
    const at = { x: between(random, area.x1, area.x2), y: between(random, area.y1, area.y2) };
    const flight = { fired: zone.tick, lands: zone.tick + ticks(flightSeconds) };
    castle.state.shots.push({ id: zone.state.nextId++, machine: machine.id, operator: actor.id, ...at, ...flight });
    const warned = zone.state.characters.filter(
      (other) => withinSquare(other, at, warnTiles) || withinSquare(other, machine, warnTiles),
    );
    const event = { type: 'MACHINE_FIRED', actor: actor.name, machine: machine.id, ...at } as const;
    announce(zone, event, { kind: 'characters', ids: warned.map(({ id }) => id) });
  };
};

/** What the machine's loaders add to a stone that strikes a structure. Bracing is no help against that. */
function weightOf(zone: Zone, castle: Castle, machine: Fitting, operator: Character, structure: Structure): number {
  const { loaders, perLoader } = castle.siege.shots;
  const crew = standingAround(zone, machine, machine.kind.reach).filter(
    (other) => other !== operator && sideOf(zone, other) && !refusalBySide(zone, other, machine),
  );
  return (Math.min(crew.length, loaders) * perLoader) / (1 - bracedShareOf(castle, structure));
}

function land(zone: Zone, castle: Castle, machine: Fitting, shot: Shot): void {
  const { hitTiles } = castle.siege.shots;
  castle.state.shots = castle.state.shots.filter((other) => other !== shot);
  const operator = zone.bodies.character(shot.operator);
  if (!operator) return;
  const isSpared = (victim: Fighter): boolean => {
    const master = masterOf(zone, victim);
    return master !== undefined && machine.kind.for !== 'anyone' && refusalBySide(zone, master, machine) === null;
  };
  const blows: number[] = [];
  for (const victim of zone.bodies.fightersNear(shot, (hitTiles + WIDEST_FOOTPRINT) * Math.SQRT2)) {
    const struck = withinSquare(victim.kind === 'structure' ? nearestIn(victim.area, shot) : victim, shot, hitTiles);
    const { health } = victim;
    const strength =
      operator.power + (victim.kind === 'structure' ? weightOf(zone, castle, machine, operator, victim) : 0);
    if (struck && !isSpared(victim) && bombard(zone, operator, victim, strength)) blows.push(health - victim.health);
  }
  const toll = { hits: blows.length, damage: blows.reduce((sum, blow) => sum + blow, 0) };
  const { x, y } = shot;
  tell(zone, operator, { type: 'MACHINE_LANDED', actor: operator.name, machine: machine.id, x, y, ...toll });
}
