import { queryOf, readPage } from '../features/chronicle/index.ts';
import type { ChroniclePage, ChroniclePort } from '../features/chronicle/protocol.ts';
import { whoIsOnline } from '../features/friends/index.ts';
import type { Interaction, ManagerPreview, ManagerStatus } from '../features/groups/index.ts';
import { interactionOf, managerPreview, managerStatus } from '../features/groups/index.ts';
import { guildViewNamed } from '../features/guilds/index.ts';
import type { GuildView } from '../features/guilds/protocol.ts';
import type { Letter } from '../features/mail/index.ts';
import type { MarketAnswer, PriceHistoryPort } from '../features/market/protocol.ts';
import type { SiegeOverview } from '../features/siege/index.ts';
import { findReport, siegeOverview } from '../features/siege/index.ts';
import type { BattleReport, BattlesPort } from '../features/siege/protocol/battle-report.ts';
import type { Plugin } from '../plugins/api.ts';
import type { Command } from '../protocol/commands.ts';
import type { BotCard, PersonView } from '../protocol/people.ts';
import type { Outcome } from '../protocol/refusals.ts';
import type { ChronicleQuestion } from '../protocol/wire/client-messages.ts';
import type { NewRealm, WorldOptions } from '../sim/engine/api.ts';
import { REPLY_TICKS } from '../sim/engine/api.ts';
import { Simulation } from '../sim/engine/simulation.ts';
import type { Snapshot } from '../sim/engine/stored/snapshot.ts';
import { copyOf } from './format.ts';
import { cardOf } from './reports/bot-card.ts';
import { marketAnswer } from './reports/economy.ts';
import { RealmReports } from './reports/reports.ts';
import { rulesWith } from './rules.ts';

export interface EngineOptions extends Omit<WorldOptions, 'rules'> {
  /** Those that the content was checked with. */
  plugins?: readonly Plugin[];
}

/** The simulation with every feature and a realm's plug-ins, and the looks at it that the server's edges need. */
export class Engine extends Simulation {
  readonly plugins: readonly Plugin[];
  readonly #options: EngineOptions;

  private constructor(options: EngineOptions, origin: Snapshot | NewRealm) {
    super({ ...options, rules: rulesWith(options.plugins) }, origin);
    this.plugins = options.plugins ?? [];
    this.#options = options;
  }

  static create(options: EngineOptions, realm: NewRealm): Engine {
    return new Engine(options, realm);
  }

  /** The engine takes the snapshot over: nobody else may use it afterwards. */
  static restore(options: EngineOptions, snapshot: Snapshot): Engine {
    return new Engine(options, snapshot);
  }

  /** What would be answered if the command were sent now. One that its zone does not decide alone is tried on a copy of the realm. */
  dryRun(id: number, command: Command): Outcome {
    const zone = this.world.coordinator.realm.roster.get(id)?.zone;
    const outcome = zone ? this.world.zones.ask(zone, 'dryRun', { id, command }) : null;
    if (outcome) return outcome;
    const copy = Engine.restore(this.#options, copyOf(this.snapshot()));
    const ticket = copy.submit({ type: 'command', who: id, command });
    for (let waited = 0; waited < REPLY_TICKS; waited++) {
      const reply = copy.step().replies.find((each) => each.ticket === ticket);
      if (reply) return reply.outcome;
    }
    throw new Error(`The realm gave no reply to the command "${command.type}".`);
  }

  get reports(): RealmReports {
    return new RealmReports(this.world);
  }

  interaction(id: number): Interaction | null {
    return interactionOf(this.world, id);
  }

  /** As this character may know it. */
  who(asker: number, text: string): { total: number; people: PersonView[] } | null {
    const member = this.world.coordinator.realm.roster.get(asker);
    return member ? whoIsOnline(this.world, member, text) : null;
  }

  /** Null unless the name is a bot's. */
  card(asker: number, name: string): BotCard | null {
    const { roster } = this.world.coordinator.realm;
    const [member, bot] = [roster.get(asker), roster.named(name)];
    return member && bot ? cardOf(this.world, member, bot) : null;
  }

  market(prices: PriceHistoryPort, item: string | null): Promise<MarketAnswer> {
    return marketAnswer(this.world.coordinator.realm, prices, item);
  }

  /** As this character asks for it. */
  chronicle(port: ChroniclePort, asker: number, question: ChronicleQuestion): Promise<ChroniclePage> {
    const { realm } = this.world.coordinator;
    return readPage(realm, port, queryOf(realm, realm.roster.get(asker), question));
  }

  /** The last battle's report, or that of the one so many before it. */
  battle(port: BattlesPort, before: number): Promise<BattleReport | null> {
    return findReport(this.world.coordinator.realm, port, before);
  }

  /** They share the live state. */
  lettersTo(id: number): readonly Letter[] {
    return this.world.coordinator.realm.roster.get(id)?.mailbox ?? [];
  }

  /** Null in a world without a castle. */
  siegeOverview(): SiegeOverview | null {
    return siegeOverview(this.world);
  }

  guild(name: string): GuildView | null {
    return guildViewNamed(this.world.coordinator.realm, name);
  }

  guildNames(): string[] {
    return this.world.coordinator.realm.state.guilds.map(({ name }) => name);
  }

  /** What the group manager would do if it were run now. */
  managerPreview(): ManagerPreview {
    return managerPreview(this.world.coordinator);
  }

  managerStatus(): ManagerStatus {
    return managerStatus(this.world.coordinator);
  }
}
