import { isRecruiting, mapOf } from '../bots/orders.ts';
import type { Bulletin } from '../bots/planner/bulletin.ts';
import { capitalsFor } from '../bots/planner/destinations.ts';
import { runManager } from '../../features/groups/planner/manager.ts';
import { considerRequest } from '../../features/groups/planner/recruiting.ts';
import { doRounds } from '../../features/groups/planner/jobs.ts';
import { doGuildRounds } from '../../features/siege/planner/jobs.ts';
import { Planner } from '../bots/planner/planner.ts';
import type { PlannerState } from '../bots/planner/state.ts';
import { findPlace } from '../../content/content.ts';
import { ticks } from '../../kernel/time.ts';
import type { Input } from '../../protocol/inputs.ts';
import { reply, type Ticket } from '../../protocol/messages.ts';
import { accepted, type Outcome, refused } from '../../protocol/refusals.ts';
import { refusalForGroup } from '../../features/instances/browser/queue.ts';
import { createCharacter } from '../realm/creation.ts';
import { deleteCharacter } from '../realm/deletion.ts';
import { guildById } from '../../features/guilds/realm/lookup.ts';
import { stageGuild } from '../../features/guilds/realm/staging.ts';
import { invitationsFrom, invitationTo } from '../../features/parties/realm/invitations.ts';
import { restartWatches } from '../../features/parties/realm/membership.ts';
import type { Realm } from '../realm/realm.ts';
import { checkCalendar, comingBattle } from '../../features/siege/realm/calendar.ts';
import { publish } from '../../features/siege/realm/status.ts';
import { stageSiege } from '../../features/siege/realm/staging.ts';
import { mayTakeOver } from '../../features/parties/realm/succession.ts';
import { runRealmJobs } from '../realm/jobs.ts';
import type { Calendar } from './calendar.ts';
import { Population } from './population/population.ts';
import { tendRetirement } from './population/retirement.ts';

/** The inputs that are not for any one zone. */
export type RealmInput = Exclude<Input, { type: 'command' | 'stage' | 'logout' }>;

/** The realm with the bots' planner beside it. */
export class RealmCoordinator {
  readonly realm: Realm;
  readonly planner: Planner;
  readonly #calendar: Calendar;
  readonly #population: Population;

  constructor(realm: Realm, planner: PlannerState, calendar: Calendar) {
    const bulletin: Bulletin = {
      seed: calendar.seed,
      get tick() {
        return calendar.tick;
      },
      get clock() {
        return calendar.clock;
      },
      member: (id) => realm.roster.get(id),
      party: (id) => realm.parties.get(id),
      get invitations() {
        return realm.state.invitations;
      },
      get queue() {
        return realm.state.queue;
      },
      browserLevelSpread: realm.settings.instances.browserLevelSpread,
      members: realm.state.members,
      guilds: realm.state.guilds,
      guild: (id) => guildById(realm.state, id),
      allianceSize: realm.settings.guilds.allianceSize,
      mayTakeOver: (guild, id) => mayTakeOver(realm, guild, id),
      get guildInvitations() {
        return realm.state.guildInvitations;
      },
      siege: realm.state.siege,
      get comingBattle() {
        return realm.content.siege && comingBattle(realm, realm.content.siege);
      },
      wouldAdmit(id, leaderId, map) {
        const [member, leader] = [realm.roster.get(id), realm.roster.get(leaderId)];
        return member !== undefined && leader !== undefined && refusalForGroup(realm, leader, [member], map) === null;
      },
    };
    this.realm = realm;
    this.planner = new Planner(realm.content, realm.settings, bulletin, planner);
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
    planner.reviewAll(realm.parties.takeConcerned());
    planner.reviewDue();
    for (const { leader, from } of realm.parties.takeRequests()) {
      const bot = planner.get(leader);
      if (bot) considerRequest(planner, bot, from);
    }
    doRounds(planner);
    doGuildRounds(planner);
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
      case 'manage':
        return accepted({ moves: runManager(this.planner, true).length });
      case 'intent':
      case 'prepare':
        return this.#order(input, ticket);
      case 'dismiss':
        return this.#dismiss(input.who, ticket);
      case 'guild': {
        const { messages } = this.realm.outbox;
        const earlier = messages.length;
        const outcome = stageGuild(this.realm, input.staging);
        for (const message of messages.slice(earlier)) if (message.type === 'badge') message.staged = true;
        return outcome;
      }
      case 'siege': {
        const refusal = stageSiege(this.realm, input.staging, ticket);
        return refusal && refused(refusal);
      }
      case 'catalog':
        this.planner.state.catalog = input.entries;
        return accepted({ entries: input.entries.length });
      case 'population':
        this.#population.resize(input.bots);
        return accepted({ bots: input.bots });
      case 'clock':
        this.#calendar.setClock(input.clock);
        this.realm.clock = input.clock;
        this.#checkSiege();
        this.planner.reviewAllSoon();
        return accepted();
      case 'restarted':
        restartWatches(this.realm);
        this.#checkSiege();
        this.#population.catchUpWithPack();
        for (const bot of this.planner.state.bots.filter(({ manual }) => manual?.next)) {
          bot.manual = null;
          this.planner.review(bot);
        }
        for (const member of this.realm.state.members) if (member.account !== null) this.#population.logOut(member);
        return accepted();
    }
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

  #order(
    { type, who, intent, place, seconds }: Extract<Input, { type: 'intent' | 'prepare' }>,
    ticket: Ticket,
  ): Outcome | null {
    const { realm, planner } = this;
    const [bot, summary] = [planner.get(who), realm.roster.get(who)?.summary];
    if (!bot || !summary) return refused(summary ? 'not-a-bot' : 'unknown-character');
    if (!findPlace(realm.content.maps, place)) return refused('unknown-place');
    const until = this.#calendar.tick + ticks(seconds);
    if (type === 'intent') bot.manual = { intent, place, until, next: null };
    else {
      if (!isRecruiting(intent)) return refused('not-recruiting');
      if (!capitalsFor(realm.content, summary.faction).includes(mapOf(place))) return refused('not-a-capital');
      const destination = planner.days.choosePlace(intent, summary, until);
      if (!destination) return refused('no-destination');
      bot.manual = { intent: 'groupformation', place, until, next: { intent, place: destination } };
    }
    return planner.rebrief(bot, ticket) ? null : accepted();
  }

  #dismiss(who: number, ticket: Ticket): Outcome | null {
    const { realm, planner } = this;
    const bot = planner.get(who);
    if (!bot) return refused(realm.roster.get(who) ? 'not-a-bot' : 'unknown-character');
    if (bot.membership) {
      bot.membership.resolved = 'operator';
      return planner.rebrief(bot, ticket) ? null : accepted();
    }
    const invited = invitationTo(realm, who) !== undefined;
    if (!invited && invitationsFrom(realm, who).length === 0)
      return refused('not-in-party', 'It has no party and no invitation.');
    planner.command(bot, invited ? { type: 'decline', offer: 'party' } : { type: 'leave' }, ticket);
    return null;
  }

  /** The clock, the schedule or the pack's maps may have changed. */
  #checkSiege(): void {
    const { realm } = this;
    if (realm.content.siege) checkCalendar(realm, realm.content.siege);
    publish(realm);
  }
}
