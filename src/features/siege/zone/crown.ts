// The crown and its switches.

import { ticks } from '../../../kernel/time.ts';
import { announce, tellMap, type Zone } from '../../../sim/zone/zone.ts';
import type { Side } from '../protocol/sides.ts';
import { noteTurningPoint } from '../record/notes.ts';
import { isAttack } from '../rules/sides.ts';
import { holderOf, sideOf, standingAround } from './allegiance.ts';
import type { Fitting } from './fittings.ts';
import { fittingsIn } from './fittings.ts';
import type { Castle, FittingHolder } from './state.ts';

export function holderAt({ state }: Castle, { id }: Fitting): FittingHolder | undefined {
  return state.holders[id]?.[0];
}

export function sideOfHolder(zone: Zone, holder: FittingHolder | undefined): Side | null {
  return holder ? sideOf(zone, zone.bodies.character(holder.id)) : null;
}

export function switchesOf(zone: Zone): Fitting[] {
  return fittingsIn(zone).filter(({ kind }) => kind.behaviour === 'switch');
}

/** Returns who has lost it and who has gained it in this tick. */
function changeOfHolder(
  zone: Zone,
  castle: Castle,
  fitting: Fitting,
): { lost?: FittingHolder; gained?: FittingHolder } {
  const before = castle.state.holders[fitting.id] ?? [];
  const present = standingAround(zone, fitting, fitting.kind.reach);
  const stayed = before.filter((holder) => present.some(({ id }) => id === holder.id));
  const come = present.filter(({ id }) => !stayed.some((holder) => holder.id === id)).map(holderOf);
  const now = [...stayed, ...come];
  castle.state.holders[fitting.id] = now;
  return before[0] === now[0] ? {} : { lost: before[0], gained: now[0] };
}

export function keepSwitch(zone: Zone, castle: Castle, fitting: Fitting): void {
  const { lost, gained } = changeOfHolder(zone, castle, fitting);
  for (const holder of [lost, gained]) {
    if (!holder) continue;
    const change = { actor: holder.name, number: fitting.number, held: holder === gained };
    tellMap(zone, { type: 'SWITCH_CHANGED', ...change, side: sideOfHolder(zone, holder) });
  }
}

/** The attacking side that holds every switch. */
export function sideAtSwitches(zone: Zone, castle: Castle): Side | null {
  const [first = null, ...others] = switchesOf(zone).map((fitting) => sideOfHolder(zone, holderAt(castle, fitting)));
  return isAttack(first) && others.every((side) => side === first) ? first : null;
}

export function keepCrown(zone: Zone, castle: Castle, crown: Fitting): void {
  const { state } = castle;
  // The realm is about to swap the sides.
  if (state.crown === 'captured') return;
  // Whatever order the pack lists them in, the crown sees this tick's switches.
  for (const fitting of switchesOf(zone)) keepSwitch(zone, castle, fitting);
  const { lost, gained } = changeOfHolder(zone, castle, crown);
  const holder = holderAt(castle, crown);
  const side = sideAtSwitches(zone, castle);
  const gaining = side !== null && sideOfHolder(zone, holder) === side;
  const failed = lost ?? (state.gaining && !gaining ? holder : undefined);
  if (failed) {
    announce(
      zone,
      { type: 'CROWN_FAILED', actor: failed.name, guild: failed.guild },
      { kind: 'characters', ids: [failed.id] },
    );
  }
  if (holder && gaining && (gained || !state.gaining))
    tellMap(zone, { type: 'CROWN_TAKEN', actor: holder.name, guild: holder.guild });
  state.crown = side ? 'idle' : 'locked';
  state.gaining = gaining;
  if (!holder || !gaining) return;
  const held = (state.progress[side] ?? 0) + 1;
  state.progress[side] = held;
  if (held < ticks(castle.siege.crownSeconds)) return;
  state.crown = 'captured';
  noteTurningPoint(zone, zone.bodies.character(holder.id), { kind: 'capture' });
  zone.outbox.messages.push({ type: 'captured', by: holder.id, side });
}
