import type { Personality } from '../bots/personality.ts';
import type { DayPlan } from '../bots/planner/day-plan.ts';
import { newPlannerState } from '../bots/planner/state.ts';
import type { Content } from '../../content/content.ts';
import type { CatalogEntry, Intent } from '../../content/schema/bots.ts';
import type { Language } from '../../content/schema/common.ts';
import type { Settings } from '../../content/settings.ts';
import type { Cue } from '../../protocol/events.ts';
import type { GuildView } from '../../features/guilds/protocol.ts';
import type { Input } from '../../protocol/inputs.ts';
import type { BotCard, PersonView } from '../../protocol/people.ts';
import type { Plugin } from '../../plugins/api.ts';
import type { View } from '../../protocol/views.ts';
import { badgeOf, guildNamed } from '../../features/guilds/realm/lookup.ts';
import { guildView } from '../../features/siege/realm/views.ts';
import { type Member, newRealmState } from '../realm/state.ts';
import type { Glance } from '../zone/views/zone-frame.ts';
import type {
  EngineOptions,
  Explanation,
  NewRealm,
  Inspection,
  Interaction,
  ManagerPreview,
  ManagerStatus,
  PlayerFrame,
  Resident,
  TickOutput,
} from './api.ts';
import { Capturing } from './stored/capture.ts';
import { allegianceOf, interactionOf, partyByNames } from '../../features/parties/views.ts';
import { deliverFirstSiegeStatuss } from '../../features/siege/realm/first-status.ts';
import { managerPreview, managerStatus } from '../../features/groups/reports.ts';
import type { Holding } from './holdings/holdings.ts';
import { HoldingsTracker } from './holdings/tracker.ts';
import { characterIn, explanationOf, inspectionOf, pilotIn } from './views/inspection.ts';
import { violationsIn } from './invariants/invariants.ts';
import { glancesOf, playerFramesOf } from './views/player-views.ts';
import { cardOf, whoIsOnline } from './views/people.ts';
import type { Placement } from './placement/zone-runtimes.ts';
import { reconcile } from './reconcile/reconcile.ts';
import { openWorld } from './open-world.ts';
import { type SiegeOverview, siegeOverview } from '../../features/siege/report.ts';
import { hashOf, type Snapshot } from './stored/snapshot.ts';
import { Stopwatch } from './stopwatch.ts';
import { RealmReports } from './reports/reports.ts';
import { collect, runTick, type World } from './tick.ts';

/** A whole realm, with no timers, sockets or files: inputs go in, ticks are run, and events come out. */
export class Engine {
  readonly content: Content;
  readonly settings: Settings;
  readonly plugins: readonly Plugin[];
  readonly stopwatch = new Stopwatch();
  /** What had to be changed to fit the stored realm to the pack, in sentences. Empty when nothing was. */
  readonly adjustments: readonly string[];
  readonly #options: EngineOptions;
  #world: World;
  #nextTicket: number;

  private constructor(options: EngineOptions, snapshot: Snapshot) {
    this.content = options.content;
    this.settings = options.settings;
    this.plugins = options.plugins ?? [];
    this.#options = options;
    this.adjustments = reconcile(options.content, snapshot);
    this.#world = openWorld(options, snapshot);
    this.#nextTicket = snapshot.nextTicket;
  }

  /** A new realm, whose bots are at their places from the first tick. */
  static create(options: EngineOptions, { seed, clock, bots, catalog }: NewRealm): Engine {
    const engine = new Engine(options, {
      seed,
      tick: 0,
      clock,
      nextTicket: 1,
      submissions: [],
      mail: [],
      realm: newRealmState(),
      planner: newPlannerState(catalog),
      zones: [],
    });
    engine.#world.coordinator.open(bots);
    collect(engine.#world, []);
    deliverFirstSiegeStatuss(engine.#world);
    return engine;
  }

  /** Goes on exactly where the snapshot was taken. The engine takes it over: nobody else may use it afterwards. */
  static restore(options: EngineOptions, snapshot: Snapshot): Engine {
    return new Engine(options, snapshot);
  }

  /** Goes on from a snapshot of this realm and pack, with every zone on this thread. It takes the snapshot over. */
  rewind(snapshot: Snapshot): void {
    this.#world = openWorld(this.#options, snapshot);
    this.#nextTicket = snapshot.nextTicket;
  }

  get reports(): RealmReports {
    return new RealmReports(this.#world);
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

  /** For a save that is made while the realm steps on. It ends with `finish(officeSnapshot())`. */
  beginCapture(): Capturing {
    return new Capturing(this.#world, this.#options);
  }

  /** Gives a function to call after every later tick, with its inputs, for the holdings that it has changed. */
  trackHoldings(): (inputs: readonly Input[]) => Holding[] {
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
    const blocking = [...this.#world.zones.askAll('faults', null).values()].flat();
    return [...violationsIn(this.content, this.snapshot()), ...blocking];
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
    const character = characterIn(this.#world, id);
    const intent = planner.get(id)?.orders?.intent ?? null;
    const standing = {
      intent,
      party: partyByNames(realm, id),
      ...allegianceOf(realm, id),
      online: Boolean(realm.roster.get(id)?.zone),
    };
    return character ? inspectionOf(character, standing) : null;
  }

  interaction(id: number): Interaction | null {
    return interactionOf(this.#world, id);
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

  /** As this character may know it. */
  who(asker: number, text: string): { total: number; people: PersonView[] } | null {
    const member = this.#world.coordinator.realm.roster.get(asker);
    return member ? whoIsOnline(this.#world, member, text) : null;
  }

  /** Null unless the name is a bot's. */
  card(asker: number, name: string): BotCard | null {
    const { roster } = this.#world.coordinator.realm;
    const [member, bot] = [roster.get(asker), roster.named(name)];
    return member && bot ? cardOf(this.#world, member, bot) : null;
  }

  /** Null in a world without a castle. */
  siegeOverview(): SiegeOverview | null {
    return siegeOverview(this.#world);
  }

  /** As its master sees it. */
  guild(name: string): GuildView | null {
    const { realm } = this.#world.coordinator;
    const master = realm.roster.get(guildNamed(realm.state, name)?.master ?? 0);
    return master ? guildView(realm, master) : null;
  }

  guildNames(): string[] {
    return this.#world.coordinator.realm.state.guilds.map(({ name }) => name);
  }

  why(id: number): Explanation | null {
    const orders = this.#world.coordinator.planner.get(id)?.orders;
    return orders ? explanationOf(orders, pilotIn(this.#world, id), this.tick) : null;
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

  /** What the group manager would do if it were run now. */
  managerPreview(): ManagerPreview {
    return managerPreview(this.#world.coordinator);
  }

  managerStatus(): ManagerStatus {
    return managerStatus(this.#world.coordinator);
  }

  /** Of the bots that are online. */
  intentCounts(): Record<Intent, number> {
    const { realm, planner } = this.#world.coordinator;
    const counts = {
      rest: 0,
      leisure: 0,
      social: 0,
      adventure: 0,
      profession: 0,
      economy: 0,
      training: 0,
      pvp: 0,
      instance: 0,
      raid: 0,
      groupformation: 0,
      siege: 0,
    };
    for (const { id, orders } of planner.state.bots) if (orders && realm.roster.get(id)?.zone) counts[orders.intent]++;
    return counts;
  }

  #residentOf({ summary, account, zone, guild }: Member): Resident {
    // V8 is slow to add fields to a spread copy.
    return Object.assign({}, summary, {
      account,
      online: zone !== null,
      bot: this.#world.coordinator.planner.get(summary.id) !== undefined,
      badge: badgeOf(this.#world.coordinator.realm.state, { guild, summary }),
    });
  }
}
