// The attackers' plans, as jobs for their squads.

import { centreOf, distance, nearest } from '../../../kernel/geometry.ts';
import { fraction } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { healthShare } from '../../../rules/condition.ts';
import type { AttackPlan, Job } from '../protocol/army.ts';
import { SIDES } from '../protocol/sides.ts';
import { targetNear } from '../rules/front.ts';
import { wardAt } from '../rules/sides.ts';
import type { Work } from '../zone/structures.ts';
import { isWork } from '../zone/structures.ts';
import { bracingSeenAt, defendersSeenAt, exposedStatues } from './front.ts';
import { headcountOf } from './sightings.ts';
import type { Deployment, Situation } from './situation.ts';
import { andTheRest, isStruck, jobAt, jobAtGate, mostOf, outFrom, times } from './situation.ts';
import { SQUAD_SIZE } from './squads.ts';

/** A side gives up its gate for another that has this much less to break, and joins a partner at one that has so much more. */
const WORTH_CHANGING = 0.7;
/** Chance decides between gates that differ by no more than this. */
const ALIKE = 0.45;
/** So many squads finish a gate that has no more than this share of its health, though its wall is breached. */
const FINISHING = { squads: 2, below: 0.75, ofAtLeast: 5 };
const SHARE = { decoys: 0.28, loaders: 0.4 };
/** A feint's main force strikes when so many defenders have gone to the decoy, or when it has waited long enough. */
const FEINT = { drawn: 8, soonest: ticks(25), latest: ticks(80) };
/** Lurkers do the work themselves if nobody has for this long, and set out when the barring statue is down to this share. */
const LURK = { patience: ticks(90), until: 0.25 };

function toilOf({ siege }: Situation, gate: Work): number {
  return gate.health * (siege.blows.halvingDefense + gate.defense);
}

function pickGate(situation: Situation): Work | undefined {
  const { siege, gates, wall, army, partners, random } = situation;
  const abreast = partners.filter(({ approach }) => approach?.wall === wall && approach.gate > 0);
  const agreed = abreast.find(({ plan }) => plan === army.plan)?.approach?.gate;
  const cost = (gate: Work): number =>
    (toilOf(situation, gate) / (1 - bracingSeenAt(siege, situation, army, gate))) *
    (abreast.some(({ approach }) => approach?.gate === gate.number) ? WORTH_CHANGING - ALIKE / 2 : 1) *
    (1 + ALIKE * fraction(random));
  return gates.find(({ number }) => number === agreed) ?? mostOf(gates, (gate) => -cost(gate));
}

/** The gate that it has chosen at this wall. */
function mainGate(situation: Situation): Work | undefined {
  const { gates, approach } = situation;
  const gate = gates.find(({ number }) => number === approach.gate) ?? pickGate(situation);
  approach.gate = gate?.number ?? 0;
  return gate;
}

/** Its own gate, unless another is much weaker. */
function weakGate(situation: Situation): Work | undefined {
  const own = mainGate(situation);
  const gate = mostOf(situation.gates, (each) => -toilOf(situation, each) * (each === own ? WORTH_CHANGING : 1));
  situation.approach.gate = gate?.number ?? 0;
  return gate;
}

/** What stands next between the attackers and the crown. */
function nextObstacle(situation: Situation, gate: Work | undefined = weakGate(situation)): Job {
  const { barring, siege } = situation;
  if (gate) return jobAtGate(situation, 'gate', gate);
  return barring ? jobAt('statue', barring, barring.number) : jobAt('throne', centreOf(siege.throneRoom));
}

const rush: Deployment = (situation) => andTheRest(situation, [], nextObstacle(situation));

/** Evenly, until one gate is giving way. Then one squad stays at each of the others, to keep their defenders there. */
const split: Deployment = (situation) => {
  const { gates, squads, side } = situation;
  const weakest = mostOf(gates, (gate) => -toilOf(situation, gate));
  const others = gates.filter((gate) => gate !== weakest);
  const isGivingWay =
    weakest && others.every((gate) => toilOf(situation, weakest) < WORTH_CHANGING * toilOf(situation, gate));
  const shared = isGivingWay
    ? others
    : squads.flatMap((_, index) => gates[(index + SIDES.indexOf(side)) % gates.length] ?? []);
  const jobs = shared.map((gate) => jobAtGate(situation, 'gate', gate));
  return andTheRest(situation, jobs, nextObstacle(situation, weakest));
};

function decoyGate(situation: Situation, main: Work): Work | undefined {
  const { gates, approach, army, partners, wall } = situation;
  const others = gates.filter((gate) => gate !== main);
  const agreed = approach.decoy || partners.find((partner) => partner.approach?.wall === wall)?.approach?.decoy;
  // Where the defenders are already, or else as far off as can be.
  const gate =
    others.find(({ number }) => number === agreed) ??
    mostOf(others, (each) => distance(each, main) + 3 * headcountOf(defendersSeenAt(army, each)));
  approach.decoy = gate?.number ?? 0;
  return gate;
}

const feint: Deployment = (situation) => {
  const { approach, army, squads, tick } = situation;
  const main = mainGate(situation);
  const decoy = main && squads.length > 1 ? decoyGate(situation, main) : undefined;
  if (!main || !decoy) return andTheRest(situation, [], nextObstacle(situation, main));
  const waited = tick - approach.waitingSince;
  const isDrawn = isStruck(situation, decoy) && headcountOf(defendersSeenAt(army, decoy)) >= FEINT.drawn;
  approach.isCommitted ||= waited >= (isDrawn ? FEINT.soonest : FEINT.latest);
  const decoys = times(Math.max(1, Math.round(SHARE.decoys * squads.length)), jobAtGate(situation, 'gate', decoy));
  const rest = approach.isCommitted
    ? nextObstacle(situation, main)
    : jobAt('wait', outFrom(situation, main), main.number);
  return andTheRest(situation, decoys, rest);
};

const statues: Deployment = (situation) => {
  const exposed = situation.gates.length > 0 ? exposedStatues(situation.siege, situation) : [];
  const statue = mostOf(exposed, ({ health }) => -health);
  return statue ? andTheRest(situation, [], jobAt('statue', statue, statue.number)) : rush(situation);
};

const barrage: Deployment = (situation) => {
  const { squads, side, siege } = situation;
  const gate = weakGate(situation);
  const machines = situation.machines.filter(({ kind }) => gate && targetNear(kind, gate) > 0);
  const seats = (machines.length * siege.shots.loaders) / SQUAD_SIZE;
  const crews = Array.from({ length: Math.min(Math.round(SHARE.loaders * squads.length), Math.ceil(seats)) }).flatMap(
    (_, index) => {
      const machine = machines[(index + SIDES.indexOf(side)) % machines.length];
      return machine ? jobAt('machine', machine, gate?.number) : [];
    },
  );
  return andTheRest(situation, crews, nextObstacle(situation, gate));
};

const lurk: Deployment = (situation) => {
  const { approach, gates, barring, structures, tick } = situation;
  const obstacles = gates.length > 0 ? gates : barring ? [barring] : [];
  if (obstacles.some((work) => isStruck(situation, work))) approach.waitingSince = tick;
  approach.isCommitted ||=
    tick - approach.waitingSince >= LURK.patience ||
    (gates.length === 0 && (!barring || healthShare(barring) < LURK.until));
  const [obstacle] = obstacles;
  const gate =
    obstacle &&
    nearest(
      obstacle,
      structures.filter(isWork).filter(({ structure }) => structure === 'gate'),
    );
  if (approach.isCommitted || !gate) return rush(situation);
  return andTheRest(
    situation,
    [],
    jobAt('wait', outFrom(situation, gate, gates.length > 0 ? undefined : 8), gate.number),
  );
};

/** A second breach is a shorter way back from the camp for some, and costs the owner another gate. */
function withSecondBreach(plan: Deployment): Deployment {
  return (situation) => {
    const { squads, structures, gates, siege, wall } = situation;
    const behind = structures
      .filter(isWork)
      .filter((work) => work.structure === 'gate' && wardAt(siege, work) === wall - 1);
    const standing = behind.filter(({ life }) => life === 'alive');
    const weakest = mostOf(standing, ({ health }) => -health);
    const gate =
      weakest && behind.length - standing.length === 1 && healthShare(weakest) <= FINISHING.below ? weakest : undefined;
    if (!gate || gates.length === 0 || squads.length < FINISHING.ofAtLeast) return plan(situation);
    return [
      ...times(FINISHING.squads, jobAtGate(situation, 'gate', gate)),
      ...plan({ ...situation, squads: squads.slice(FINISHING.squads) }),
    ];
  };
}

export const ATTACKS: Record<AttackPlan, Deployment> = {
  rush: withSecondBreach(rush),
  split: withSecondBreach(split),
  feint: withSecondBreach(feint),
  statues: withSecondBreach(statues),
  barrage: withSecondBreach(barrage),
  lurk,
};
