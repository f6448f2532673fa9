import type { Content } from '../../content/content.ts';
import { intentsWith } from '../../content/content.ts';
import type { CatalogEntry } from '../../content/schema/bots.ts';
import type { Language } from '../../content/schema/common.ts';
import type { Settings } from '../../content/settings.ts';
import { withFields } from '../../kernel/extensible.ts';
import { askAll, notify } from '../../kernel/hooks.ts';
import type { Cue } from '../../protocol/events.ts';
import type { Input } from '../../protocol/inputs.ts';
import type { View } from '../../protocol/views.ts';
import type { Personality } from '../bots/personality.ts';
import type { DayPlan } from '../bots/planner/day-plan.ts';
import { newPlannerState } from '../bots/planner/state.ts';
import { type Member, newRealmState } from '../realm/state.ts';
import type { Glance } from '../zone/views/zone-frame.ts';
import type { Explanation, Inspection, NewRealm, PlayerFrame, Resident, TickOutput, WorldOptions } from './api.ts';
import { type HoldingChanges, HoldingsTracker } from './holdings/tracker.ts';
import { violationsIn } from './invariants/invariants.ts';
import { openWorld } from './open-world.ts';
import type { Placement } from './placement/zone-runtimes.ts';
import { reconcile } from './reconcile/reconcile.ts';
import type { Rules } from './rules.ts';
import { Stopwatch } from './stopwatch.ts';
import { Capturing } from './stored/capture.ts';
import { hashOf, type Snapshot } from './stored/snapshot.ts';
import { collect, runTick, type World } from './tick.ts';
import { characterIn, explanationOf, inspectionOf, pilotIn } from './views/inspection.ts';
import { glancesOf, playerFramesOf } from './views/player-views.ts';

function emptySnapshot({ realm, planner }: Rules, { seed, clock, catalog }: NewRealm): Snapshot {
  const state = { realm: newRealmState(realm.state.realm), planner: newPlannerState(catalog, planner.state.planner) };
  return { seed, tick: 0, clock, nextTicket: 1, submissions: [], mail: [], ...state, zones: [] };
}

/** A whole realm, with no timers, sockets or files: inputs go in, ticks are run, and events come out. */
export class Simulation {
  readonly content: Content;
  readonly settings: Settings;
  readonly stopwatch = new Stopwatch();
  /** What had to be changed to fit the stored realm to the pack, in sentences. Empty when nothing was. */
  readonly adjustments: readonly string[];
  readonly #options: WorldOptions;
  #world: World;
  #nextTicket: number;

  /** A stored realm goes on exactly where its snapshot was taken, and takes that over. A new one has its bots at their places from the first tick. */
  constructor(options: WorldOptions, origin: Snapshot | NewRealm) {
    const snapshot = 'realm' in origin ? origin : emptySnapshot(options.rules, origin);
    this.content = options.content;
    this.settings = options.settings;
    this.#options = options;
    this.adjustments = reconcile(options, snapshot);
    this.#world = openWorld(options, snapshot);
    this.#nextTicket = snapshot.nextTicket;
    if ('realm' in origin) return;
    this.#world.coordinator.open(origin.bots);
    collect(this.#world, []);
    notify(options.rules.hooks.created, this.#world);
  }

  /** For features' read-only looks. */
  get world(): World {
    return this.#world;
  }

  /** Goes on from a snapshot of this realm and pack, with every zone on this thread. It takes the snapshot over. */
  rewind(snapshot: Snapshot): void {
    this.#world = openWorld(this.#options, snapshot);
    this.#nextTicket = snapshot.nextTicket;
  }

  get placement(): Placement {
    return this.#world.zones;
  }

  get tick(): number {
    return this.#world.calendar.tick;
  }

  get clock(): number {
    return this.#world.calendar.clock;
  }

  get seed(): number {
    return this.#world.calendar.seed;
  }

  get catalog(): CatalogEntry[] {
    return this.#world.coordinator.planner.state.catalog;
  }

  /** Returns the ticket that the input's reply will carry. */
  submit(input: Input): number {
    const ticket = this.#nextTicket++;
    this.#world.submissions.push({ ticket, input });
    return ticket;
  }

  step(): TickOutput {
    return runTick(this.#world, this.stopwatch, this.#options.scramble ?? false);
  }

  /** It shares the live state, so it must be copied or written out before the next step. */
  snapshot(): Snapshot {
    return { ...this.coordinatorSnapshot(), zones: [...this.#world.zones.askAll('state', null).values()] };
  }

  /** For a save that is made while the realm steps on. It ends with `finish(coordinatorSnapshot())`. */
  beginCapture(): Capturing {
    return new Capturing(this.#world, this.#options);
  }

  /** Gives a function to call after every later tick, with its inputs, for the holdings that it has changed. */
  trackHoldings(): (inputs: readonly Input[]) => HoldingChanges {
    const tracker = new HoldingsTracker();
    tracker.changes(this.#world, []);
    return (inputs) => tracker.changes(this.#world, inputs);
  }

  /** A snapshot without its zone runtimes. */
  coordinatorSnapshot(): Snapshot {
    const { calendar, coordinator, mail, submissions } = this.#world;
    return {
      seed: calendar.seed,
      tick: calendar.tick,
      clock: calendar.clock,
      nextTicket: this.#nextTicket,
      submissions,
      mail,
      realm: coordinator.realm.state,
      planner: coordinator.planner.state,
      zones: [],
    };
  }

  hash(): string {
    return hashOf(this.snapshot());
  }

  violations(): string[] {
    return violationsIn(this.#world, this.snapshot());
  }

  /** By name, in any letter case, or by id. */
  find(who: string | number): Resident | null {
    const { roster } = this.#world.coordinator.realm;
    const member = roster.named(String(who));
    return member ? this.#residentOf(member) : null;
  }

  residents(): Resident[] {
    return this.#world.coordinator.realm.state.members.map((member) => this.#residentOf(member));
  }

  charactersOf(account: string): Resident[] {
    const { members } = this.#world.coordinator.realm.state;
    return members.filter((member) => member.account === account).map((member) => this.#residentOf(member));
  }

  get online(): number {
    const { realm } = this.#world.coordinator;
    return realm.state.members.reduce((sum, { zone }) => sum + Number(zone !== null), 0);
  }

  inspect(id: number): Inspection | null {
    const { realm, planner } = this.#world.coordinator;
    const [member, character] = [realm.roster.get(id), characterIn(this.#world, id)];
    if (!member || !character) return null;
    const intent = planner.get(id)?.orders?.intent ?? null;
    const standing = withFields({ intent }, askAll(this.#world.rules.hooks.inspection, realm, member, character));
    return inspectionOf(character, { ...standing, online: member.zone !== null });
  }

  /** Null while the character is offline or between maps. */
  view(id: number): View | null {
    return this.playerFrames([id]).get(id)?.view ?? null;
  }

  playerFrames(ids: readonly number[]): Map<number, PlayerFrame> {
    return playerFramesOf(this.#world, ids);
  }

  glances(ids: readonly number[]): Map<number, Glance> {
    return glancesOf(this.#world, ids);
  }

  /** All of the latest tick, seen or not. */
  cues(zone: string): readonly Cue[] {
    return this.#world.zones.ask(zone, 'cues', null) ?? [];
  }

  why(id: number): Explanation | null {
    const orders = this.#world.coordinator.planner.get(id)?.orders;
    return orders ? explanationOf(this.#world.rules, orders, pilotIn(this.#world, id), this.tick) : null;
  }

  personality(id: number): (Personality & { language: Language }) | null {
    const personality = this.#world.coordinator.planner.get(id)?.personality;
    return personality ? { ...personality, language: personality.language ?? this.settings.language } : null;
  }

  dayPlan(id: number): DayPlan | null {
    const { planner } = this.#world.coordinator;
    const bot = planner.get(id);
    return (bot && structuredClone(planner.days.stored(bot))) ?? null;
  }

  /** Of the bots that are online. */
  intentCounts(): Record<string, number> {
    const { realm, planner } = this.#world.coordinator;
    const counts = Object.fromEntries(intentsWith(this.content.plugins).map((intent) => [intent, 0]));
    for (const { id, orders } of planner.state.bots)
      if (orders && realm.roster.get(id)?.zone) counts[orders.intent] = (counts[orders.intent] ?? 0) + 1;
    return counts;
  }

  #residentOf(member: Member): Resident {
    const { coordinator, rules } = this.#world;
    const { summary, account, zone } = member;
    // V8 is slow to add fields to a spread copy.
    const own = Object.assign({}, summary, {
      account,
      online: zone !== null,
      bot: coordinator.planner.get(summary.id) !== undefined,
    });
    return withFields(own, askAll(rules.hooks.resident, coordinator.realm, member));
  }
}
