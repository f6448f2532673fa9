import { findPlace } from '../../content/content.ts';
import { askAll, notify, runJobs } from '../../kernel/hooks.ts';
import { ticks } from '../../kernel/time.ts';
import type { Input } from '../../protocol/inputs.ts';
import { reply, type Ticket } from '../../protocol/messages.ts';
import { accepted, type Outcome, refused } from '../../protocol/refusals.ts';
import { Planner } from '../bots/planner/planner.ts';
import type { PlannerState } from '../bots/planner/state.ts';
import { createCharacter } from '../realm/creation.ts';
import { deleteCharacter } from '../realm/deletion.ts';
import { runRealmJobs } from '../realm/jobs.ts';
import type { Realm } from '../realm/realm.ts';
import type { Calendar } from './calendar.ts';
import { Population } from './population/population.ts';
import { tendRetirement } from './population/retirement.ts';
import type { InputHandlers, Rules } from './rules.ts';

/** The inputs that are not for any one zone. */
export type RealmInput = Exclude<Input, { type: 'command' | 'stage' | 'logout' }>;

/** The realm with the bots' planner beside it. */
export class RealmCoordinator {
  readonly realm: Realm;
  readonly planner: Planner;
  readonly #calendar: Calendar;
  readonly #inputs: InputHandlers;
  readonly #population: Population;

  constructor(realm: Realm, planner: PlannerState, calendar: Calendar, rules: Rules) {
    this.realm = realm;
    this.#inputs = rules.inputs;
    this.planner = new Planner(realm, rules.planner, planner);
    this.#calendar = calendar;
    this.#population = new Population(realm, this.planner, calendar.seed);
  }

  /** For a new realm. */
  open(bots: number): void {
    this.#population.found(bots);
  }

  accept(input: RealmInput, ticket: Ticket): void {
    const outcome = this.#carryOut(input, ticket);
    if (outcome) reply(this.realm.outbox, ticket, outcome);
  }

  /** The end of its part of a tick, when all mail and inputs are in. */
  runJobs(): void {
    const { realm, planner } = this;
    this.#population.letIn();
    runRealmJobs(realm);
    planner.reviewAll(askAll(planner.hooks.concerned, planner).flat());
    planner.reviewDue();
    runJobs(planner.rules.jobs, planner, realm.tick);
    tendRetirement(this.#population);
  }

  /** Null when someone else is to answer the ticket. */
  #carryOut(input: RealmInput, ticket: Ticket): Outcome | null {
    switch (input.type) {
      case 'create':
        return this.#create(input, ticket);
      case 'login': {
        const member = this.realm.roster.get(input.who);
        // Only its zone knows whether a person's character is waiting to log out.
        if (member?.zone && !this.planner.get(input.who)) this.realm.outbox.messages.push({ ...input, ticket });
        else if (member) this.#population.logIn(member, ticket);
        return member ? null : refused('unknown-character');
      }
      case 'delete': {
        const member = this.realm.roster.get(input.who);
        if (!member || this.planner.get(input.who)) return refused(member ? 'is-a-bot' : 'unknown-character');
        const refusal = deleteCharacter(this.realm, member);
        return refusal ? refused(refusal) : accepted();
      }
      case 'intent':
        return this.#order(input, ticket);
      case 'catalog':
        this.planner.state.catalog = input.entries;
        return accepted({ entries: input.entries.length });
      case 'population':
        this.#population.resize(input.bots);
        return accepted({ bots: input.bots });
      case 'clock':
        this.#calendar.setClock(input.clock);
        this.realm.clock = input.clock;
        notify(this.realm.hooks.clockSet, this.realm);
        this.planner.reviewAllSoon();
        return accepted();
      case 'restarted':
        notify(this.realm.hooks.restarted, this.realm);
        this.#population.catchUpWithPack();
        for (const bot of this.planner.state.bots.filter(({ manual }) => manual?.next)) {
          bot.manual = null;
          this.planner.review(bot);
        }
        for (const member of this.realm.state.members) if (member.account !== null) this.#population.logOut(member);
        return accepted();
      default:
        return this.#handOn(input, ticket);
    }
  }

  #handOn<T extends Input['type']>(input: Input & { type: T }, ticket: Ticket): Outcome | null {
    const handler: InputHandlers[T] = this.#inputs[input.type];
    return handler ? handler(this, input, ticket) : refused('unknown-command');
  }

  #order({ who, intent, place, seconds }: Extract<Input, { type: 'intent' }>, ticket: Ticket): Outcome | null {
    const { realm, planner } = this;
    const bot = planner.get(who);
    if (!bot) return refused(realm.roster.get(who) ? 'not-a-bot' : 'unknown-character');
    if (!findPlace(realm.content.maps, place)) return refused('unknown-place');
    bot.manual = { intent, place, until: realm.tick + ticks(seconds), next: null };
    return planner.rebrief(bot, ticket) ? null : accepted();
  }

  #create({ sheet, bot: botSheet, byPlayer }: Extract<Input, { type: 'create' }>, ticket: Ticket): Outcome | null {
    const member = createCharacter(this.realm, sheet, byPlayer);
    if (typeof member === 'string') return refused(member);
    const { id, name, map } = member.summary;
    if (botSheet) {
      const bot = this.#population.adopt(id, botSheet);
      const { intent } = botSheet;
      bot.manual = intent && {
        intent: intent.intent,
        place: sheet.place ?? map,
        until: this.#calendar.tick + ticks(intent.seconds),
        next: null,
      };
    } else if (sheet.account !== null) return accepted({ id, name });
    this.#population.logIn(member, ticket, true);
    return null;
  }
}
