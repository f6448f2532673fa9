// One realm's battles, as its events tell them.

import { writeSync } from 'node:fs';
import { loadPack } from '../../src/content/pack/load-pack.ts';
import type { Siege, WorkKind } from '../../src/content/schema/siege.ts';
import { NO_GUILD } from '../../src/features/guilds/protocol.ts';
import type { AttackPlan, Plan, PlanReason } from '../../src/features/siege/protocol/army.ts';
import type { WorkRecord } from '../../src/features/siege/protocol/castle.ts';
import type { Side } from '../../src/features/siege/protocol/sides.ts';
import { SIDES } from '../../src/features/siege/protocol/sides.ts';
import { isBarring } from '../../src/features/siege/rules/front.ts';
import { frontOf, wallOf } from '../../src/features/siege/rules/works.ts';
import { SiegeScenario } from '../../src/features/siege/test-support.ts';
import { PACK } from '../../src/game/test-support.ts';

/** Two minutes before a new realm's first battle. */
const CLOCK = Date.UTC(2027, 0, 4, 19, 58);
/**
 * The clock jumps to each of these minutes after the start of a battle, and the realm runs there for so many seconds:
 * for the owner's works, for registering, for marks, and for gathering.
 */
const INTERLUDES = [
  { minute: 36, lasts: 150 },
  { minute: 84, lasts: 10 },
  { minute: 124, lasts: 20 },
  { minute: 175, lasts: 0 },
];

export const BATTLE_MINUTES = 30;

export interface Terms {
  label: string;
  seed: number;
  /** The plans that sides are held to. */
  holds: Partial<Record<Side, Plan>>;
  battles: number;
  /** Whether a battle is stopped at its first capture. */
  stopsAtCapture: boolean;
  /** The folder of another pack. */
  pack?: string;
}

export interface Battle {
  /** Minutes from the start; null for never. */
  throneRoom: number | null;
  capture: number | null;
  /** The side that captured first. */
  capturer: Side | null;
  /** The share of the way to the crown that the attackers made, with each wall, the barring statue and the crown a step. */
  progress: number;
  changedHands: boolean;
  fallen: { kind: WorkKind; number: number; minute: number }[];
  /** Each plan that was taken up before the first capture, with the wall that was the front then. */
  plans: { side: Side; plan: Plan; reason: PlanReason; minute: number; wall: number }[];
  fighters: number;
  deaths: number;
  troubles: string[];
}

export class Campaign {
  readonly realm: SiegeScenario;
  readonly #siege: Siege;
  #battleAt = 0;

  constructor({ seed, holds, pack }: Terms) {
    const content = pack ? loadPack(pack) : PACK;
    if (!content.siege) throw new Error('The pack has no siege.');
    this.#siege = content.siege;
    this.realm = new SiegeScenario({ content, seed, clock: CLOCK, bots: 400 });
    for (const side of SIDES) this.realm.siege({ type: 'plan', side, plan: holds[side] ?? null });
  }

  /** Those in no guild never come to the castle, and would take most of the time. So they sit the battle out. */
  #sendOnlookers(type: 'login' | 'logout'): void {
    const { engine } = this.realm;
    for (const { guild, summary, zone } of engine.world.coordinator.realm.state.members)
      if (type === 'login' ? zone === null : guild === NO_GUILD) engine.submit({ type, who: summary.id });
  }

  #progress(): number {
    const works = this.realm.status.structures;
    const wall = frontOf(this.#siege, works);
    const isNext = ({ kind, number }: WorkRecord): boolean =>
      wall < this.#siege.wards.length
        ? kind === 'gate' && wallOf(this.#siege, number) === wall
        : kind === 'statue' && isBarring(this.#siege, number);
    return (
      (wall + 1 - Math.min(...works.filter(isNext).map(({ health, maxHealth }) => health / maxHealth))) /
      (this.#siege.wards.length + 2)
    );
  }

  /** From Ready. */
  fight(stopsAtCapture: boolean): Battle {
    const { realm } = this;
    this.#sendOnlookers('logout');
    realm.until(() => realm.engine.world.coordinator.realm.state.siege.state === 'Start', 600);
    const [start, { state }] = [realm.now, realm.engine.world.coordinator.realm];
    this.#battleAt = state.siege.battleAt;
    realm.until(() => state.siege.state !== 'Start' || (stopsAtCapture && state.siege.captures > 0), 1810);
    const progress = this.#progress();
    if (state.siege.state === 'Start') realm.send({ type: 'clock', clock: this.#battleAt + BATTLE_MINUTES * 60_000 });
    realm.wait(1);
    const [ended] = realm.events('SIEGE_ENDED');
    const [{ report } = {}] = realm.events('BATTLE_RECORDED');
    const points = report?.turningPoints ?? [];
    const [throneRoom, capture] = ['throne-room', 'capture'].map((kind) => points.find((point) => point.kind === kind));
    const fallen = points.flatMap((point) =>
      'number' in point ? { kind: point.kind, number: point.number, minute: point.second / 60 } : [],
    );
    const wallAt = (minute: number): number =>
      frontOf(
        this.#siege,
        fallen.filter((work) => work.minute <= minute).map((work) => ({ ...work, alive: false })),
      );
    const plans = realm
      .events('SIEGE_PLAN')
      .map(({ side, plan, reason, t }) => ({ side, plan, reason, minute: Math.max(0, t - start) / 60 }))
      .filter(({ minute }) => !capture || minute < capture.second / 60)
      .map((change) => ({ ...change, wall: wallAt(change.minute) }));
    const troubles = [...realm.events('BOT_STUCK'), ...realm.events('BOT_FAULT')].map((event) => JSON.stringify(event));
    realm.log.length = 0;
    return {
      throneRoom: throneRoom ? throneRoom.second / 60 : null,
      capture: capture ? capture.second / 60 : null,
      capturer: capture?.side ?? null,
      progress: capture ? 1 : progress,
      changedHands: ended?.taken ?? false,
      fallen,
      plans,
      fighters: report?.scoreboard.length ?? 0,
      deaths: report?.scoreboard.reduce((sum, { deaths }) => sum + deaths, 0) ?? 0,
      troubles: [...troubles, ...realm.engine.violations()],
    };
  }

  /** Skips the hours to the next battle. */
  regroup(): void {
    const { realm } = this;
    this.#sendOnlookers('login');
    for (const { minute, lasts } of INTERLUDES) {
      realm.send({ type: 'clock', clock: this.#battleAt + minute * 60_000 });
      realm.wait(lasts);
    }
  }
}

/** Each battle is described on standard error as it ends, which a busy worker thread's console would not do. */
export function runCampaign(terms: Terms): Battle[] {
  const campaign = new Campaign(terms);
  return Array.from({ length: terms.battles }, (_, index) => {
    if (index > 0) campaign.regroup();
    const battle = campaign.fight(terms.stopsAtCapture);
    writeSync(2, `${terms.label}, seed ${terms.seed}: ${describeBattle(battle)}\n`);
    return battle;
  });
}

export function describeBattle({
  fallen,
  throneRoom,
  capture,
  capturer,
  changedHands,
  progress,
  fighters,
  plans,
  troubles,
}: Battle): string {
  const plansOfSide = (side: Side): string =>
    plans
      .filter((each) => each.side === side)
      .map(({ plan, minute }) => `${plan} ${minute.toFixed(0)}`)
      .join(', ');
  const end =
    capture === null ? `${Math.round(100 * progress)}% of the way` : `${capturer} captured at ${capture.toFixed(1)}`;
  return [
    `${fighters} fought`,
    fallen.map(({ kind, number, minute }) => `${kind} ${number} at ${minute.toFixed(1)}`).join(', ') || 'nothing fell',
    ...(throneRoom === null ? [] : [`throne room at ${throneRoom.toFixed(1)}`]),
    end,
    ...(changedHands ? ['a new owner'] : []),
    `Attack1: ${plansOfSide('Attack1')}`,
    `Defense: ${plansOfSide('Defense')}`,
    ...troubles.slice(0, 2),
  ].join('; ');
}

/** Every attacking side is held to it. Only the first is held to `lurk`, as it needs rivals who do the work. */
export function attackersHeldTo(plan: AttackPlan): Terms['holds'] {
  const others = plan === 'lurk' ? 'rush' : plan;
  return { Attack1: plan, Attack2: others, Attack3: others };
}

export function capturesIn(battles: readonly Battle[]): number {
  return battles.filter(({ capture }) => capture !== null).length;
}
