// The entries of a battle's record. Outside a battle, nothing is noted.
import { seconds, ticks } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { frontIn, progressAt } from '../army/front.ts';
import { nameOfArmy } from '../army/squads.ts';
import { armiesIn } from '../army/state.ts';
import type { BattleRecord } from '../protocol/battle-record.ts';
import type { TurningPoint } from '../protocol/battle-report.ts';
import type { Side } from '../protocol/sides.ts';
import { SIDES } from '../protocol/sides.ts';
import { isAttack } from '../rules/sides.ts';
import { sideOf } from '../zone/allegiance.ts';
import type { Castle } from '../zone/state.ts';

/** So that a battle which the operator never ends, or a commander who never settles, cannot grow the state for ever. */
const MOST_ENTRIES = 300;
/** A plan that is dropped sooner teaches nothing. */
const SHORTEST_STINT = ticks(40);

export function secondOf({ tick }: Zone, { startedAt }: BattleRecord): number {
  return Math.floor(seconds(tick - startedAt));
}

type Detail<Each = TurningPoint> = Each extends unknown ? Omit<Each, 'second' | 'side' | 'actor' | 'guild'> : never;

/** Without an actor, it is the operator's doing. */
export function noteTurningPoint(zone: Zone, actor: Character | undefined, detail: Detail): void {
  const record = zone.castle?.state.record;
  if (!record) return;
  const isOfTruce = 'other' in detail;
  if (record.turningPoints.length >= (isOfTruce ? MOST_ENTRIES / 2 : MOST_ENTRIES)) return;
  const who = { side: sideOf(zone, actor), actor: actor?.name ?? '', guild: actor?.badge?.name ?? null };
  record.turningPoints.push({ second: secondOf(zone, record), ...who, ...detail });
}

export function notePlan(zone: Zone, { state: { record, armies } }: Castle, side: Side): void {
  const army = armies[side];
  if (!record || !army) return;
  const { plan, reason } = army;
  const own = record.plans.filter((change) => change.side === side);
  const guild = nameOfArmy(zone, army);
  const last = own.at(-1);
  if (own.length >= MOST_ENTRIES / SIDES.length || (last?.plan === plan && last.guild === guild)) return;
  record.plans.push({ second: secondOf(zone, record), side, guild, plan, reason });
}

/** Notes how the side's plan has fared at its wall. */
export function endApproach(zone: Zone, castle: Castle, side: Side): void {
  const { record, armies } = castle.state;
  const army = armies[side];
  if (!army?.approach) return;
  const { wall, since, progress: before } = army.approach;
  army.approach = null;
  if (!record || zone.tick - since < SHORTEST_STINT || wall >= castle.siege.wards.length) return;
  const progress = Math.max(0, progressAt(castle.siege, frontIn(castle), wall) - before);
  const minutes = seconds(zone.tick - since) / 60;
  for (const [other, { guild: opponent }] of armiesIn(armies))
    if (isAttack(other) !== isAttack(side) && record.stints.length < MOST_ENTRIES)
      record.stints.push({ guild: army.guild, opponent, plan: army.plan, wall, minutes, progress });
}
