// What a bot does about each kind of job.

import { nearest } from '../../../kernel/geometry.ts';
import type { Job, JobKind } from '../protocol/army.ts';
import { assault, marchOnThroneRoom } from './assault.ts';
import type { Soldier } from './field.ts';
import { fittingsOf, isInThroneRoom, workOf } from './field.ts';
import { stationAt } from './formation.ts';
import { keepGate } from './gatekeeping.ts';
import { workMachine } from './gunnery.ts';
import { placeStoneNear } from './life-stones.ts';
import { hold, marchTo, skirmish, standGround } from './melee.ts';
import { contestThroneRoom } from './throne-room.ts';

const GUARDS_WITHIN = 13;
const HUNTS_WITHIN = 18;
/** One who has been told to keep out of the fight hits back only at those who come this near. */
const CORNERED_WITHIN = 6;

type JobDoer = (soldier: Soldier, job: Readonly<Job>) => number;

const wait: JobDoer = (soldier, job) =>
  (soldier.self.attackers.length > 0 ? skirmish(soldier, job, CORNERED_WITHIN) : null) ??
  marchTo(soldier, stationAt(soldier, job), 0) ??
  standGround(soldier);

const brace: JobDoer = (soldier, job) => {
  const gate = workOf(soldier, 'gate', job.number);
  const first = soldier.army.squads.find((squad) => squad.job.kind === 'brace' && squad.job.number === job.number);
  const isKeeper = first === soldier.squad && soldier.seat === soldier.squad.members.length - 1;
  // Only an enemy who has got behind the gate draws it away.
  return (gate && isKeeper ? keepGate(soldier, gate) : null) ?? hold(soldier, job, CORNERED_WITHIN);
};

const guard: JobDoer = (soldier, job) => {
  placeStoneNear(soldier, job);
  return hold(soldier, job, GUARDS_WITHIN);
};

const machine: JobDoer = (soldier, job) => {
  const fitting = nearest(job, fittingsOf(soldier, 'machine'));
  const fight = workOf(soldier, 'gate', job.number);
  return fitting && fight ? workMachine(soldier, fitting, fight) : wait(soldier, job);
};

const JOB_DOERS: Record<JobKind, JobDoer> = {
  gate: (soldier, { number }) => assault(soldier, 'gate', number),
  statue: (soldier, { number }) => assault(soldier, 'statue', number),
  brace,
  guard,
  hunt: (soldier, job) => hold(soldier, job, HUNTS_WITHIN),
  wait,
  scout: wait,
  machine,
  throne: marchOnThroneRoom,
};

/** An attacker who has got into the throne room stays there, whatever its squad is doing. */
export function doJob(soldier: Soldier): number {
  const { self, side, squad } = soldier;
  if (isInThroneRoom(soldier, self) && (side !== 'Defense' || squad.job.kind === 'throne'))
    return contestThroneRoom(soldier);
  return JOB_DOERS[squad.job.kind](soldier, squad.job);
}
