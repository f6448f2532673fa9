// From a side's plan to a job for each of its squads.

import { distance } from '../../../kernel/geometry.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import type { Job, Plan } from '../protocol/army.ts';
import type { Side } from '../protocol/sides.ts';
import { SIDES } from '../protocol/sides.ts';
import { targetNear } from '../rules/front.ts';
import { isAttack } from '../rules/sides.ts';
import { holderAt, sideOfHolder, switchesOf } from '../zone/crown.ts';
import type { Castle } from '../zone/state.ts';
import { ATTACKS } from './attack-plans.ts';
import { DEFENCES, lastStand } from './defence-plans.ts';
import type { Front } from './front.ts';
import type { Deployment, Situation } from './situation.ts';
import { jobAt, mostOf, outFrom } from './situation.ts';
import type { Army, Squad } from './state.ts';

const DEPLOYMENTS: Record<Plan, Deployment> = { ...ATTACKS, ...DEFENCES };
/** A scout looks at one gate after another, from so far before it. */
const SCOUTS = { every: ticks(25), attackersFrom: 20, defendersFrom: 26 };

function isSameJob(one: Job, other: Job): boolean {
  return one.kind === other.kind && one.number === other.number && one.x === other.x && one.y === other.y;
}

function giveJob(zone: Zone, squad: Squad, job: Job): void {
  if (isSameJob(squad.job, job)) return;
  squad.job = { ...job };
  for (const to of squad.members) zone.notices.push({ type: 'ordered', to });
}

/** A squad keeps its job if that is still to be done. Each of the other jobs goes to the nearest squad that is left. */
function shareOut(zone: Zone, squads: readonly Squad[], jobs: readonly Job[]): void {
  const idle = [...squads];
  const open = jobs.filter((job) => {
    const keeper = idle.find((squad) => isSameJob(squad.job, job));
    if (keeper) removeFrom(idle, keeper);
    return !keeper;
  });
  for (const job of open) {
    const squad = mostOf(idle, ({ at, job: old }) => -distance(at ?? old, job));
    if (!squad) return;
    removeFrom(idle, squad);
    giveJob(zone, squad, job);
  }
}

function scouting(situation: Situation): Job | undefined {
  const { gates, side, army, approach, tick } = situation;
  // These plans stay behind their walls.
  if (army.plan === 'hold' || army.plan === 'depth') return undefined;
  const unwatched = gates.filter(({ number }) => number !== (approach.decoy || approach.gate));
  const gate = unwatched[Math.floor(tick / SCOUTS.every) % unwatched.length];
  const tiles = side === 'Defense' ? SCOUTS.defendersFrom : SCOUTS.attackersFrom;
  return gate && jobAt('scout', outFrom(situation, gate, tiles), gate.number);
}

function gunnery({ gates, machines, approach, side }: Situation): Job | undefined {
  // Stones on the main gate would give a feint away.
  const aim = (!approach.isCommitted && approach.decoy) || approach.gate;
  const gate = gates.find(({ number }) => number === aim) ?? mostOf(gates, ({ fightingUntil }) => fightingUntil);
  const useful = machines.filter(({ kind }) => gate && targetNear(kind, gate) > 0);
  const machine = useful[SIDES.indexOf(side) % useful.length];
  return machine && jobAt('machine', machine, gate?.number);
}

export function deploy(zone: Zone, castle: Castle, side: Side, army: Army, front: Front): void {
  const { tick, map, navigator } = zone;
  const { siege, state, fittings } = castle;
  const { approach } = army;
  if (!approach) return;
  const ours = side === 'Defense' ? 'defenders' : 'attackers';
  const situation: Situation = {
    ...front,
    tick,
    siege,
    map,
    navigator,
    random: zone.state.random,
    side,
    army,
    approach,
    partners: army.truces.flatMap((other) => state.armies[other] ?? []),
    structures: state.structures,
    machines: fittings.filter(({ kind }) => kind.behaviour === 'machine' && kind.for === ours),
    squads: army.squads.filter(({ detail, members, order }) => !detail && !order && members.length > 0),
  };
  const isContested = switchesOf(zone).some((fitting) => isAttack(sideOfHolder(zone, holderAt(castle, fitting))));
  const stand = side === 'Defense' ? lastStand(situation, isContested) : undefined;
  const jobs = stand ?? DEPLOYMENTS[army.plan](situation);
  shareOut(zone, situation.squads, jobs);
  for (const squad of army.squads.filter(({ detail }) => detail)) {
    const job = (stand ? undefined : (squad.detail === 'scout' ? scouting : gunnery)(situation)) ?? jobs.at(-1);
    if (job) giveJob(zone, squad, job);
  }
}
