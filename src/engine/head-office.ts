import { isRecruiting, mapOf } from '../bots/orders.ts';
import { drawPersonality } from '../bots/personality.ts';
import type { Bulletin } from '../bots/planner/bulletin.ts';
import { capitalsFor } from '../bots/planner/destinations.ts';
import { runManager } from '../bots/planner/groups/manager.ts';
import { considerRequest } from '../bots/planner/groups/recruiting.ts';
import { doRounds } from '../bots/planner/groups/rounds.ts';
import { doGuildRounds } from '../bots/planner/guilds/rounds.ts';
import { Planner } from '../bots/planner/planner.ts';
import { draft, savedUpFor, startingPoint } from '../bots/planner/population.ts';
import type { BotRecord, PlannerState } from '../bots/planner/state.ts';
import { findPlace } from '../content/content.ts';
import { createRandom } from '../kernel/random.ts';
import { ticks } from '../kernel/time.ts';
import type { BotSheet, CharacterSheet, Input, Staging } from '../protocol/inputs.ts';
import { reply, type Ticket } from '../protocol/messages.ts';
import { accepted, type Outcome, refused } from '../protocol/refusals.ts';
import { objectionToGroup } from '../realm/browser/queue.ts';
import { enrol } from '../realm/creation.ts';
import { strikeOff } from '../realm/deletion.ts';
import { guildById, sideOfMember } from '../realm/guild/guilds.ts';
import { stageGuild } from '../realm/guild/staging.ts';
import { answerForAbsent } from '../realm/offline.ts';
import { invitationsFrom, invitationTo } from '../realm/party/invitations.ts';
import { restartWatches } from '../realm/party/membership.ts';
import { logIn } from '../realm/presence.ts';
import type { Realm } from '../realm/realm.ts';
import { checkCalendar, comingBattle } from '../realm/siege/calendar.ts';
import { publish } from '../realm/siege/decrees.ts';
import { stageSiege } from '../realm/siege/staging.ts';
import type { Member } from '../realm/state.ts';
import { keepHouse } from '../realm/upkeep.ts';
import { respawnAreaOf } from '../rules/works.ts';
import type { Calendar } from './calendar.ts';
import { openSiege } from './first-guilds.ts';
import { type Registry, tendRetirement } from './retirement.ts';

/** The inputs that are not for any one zone. */
export type RealmInput = Exclude<Input, { type: 'command' | 'stage' | 'logout' }>;

/** So that no tick is long, and nobody waits for thousands of bots. Enough for raids to be booked among them. */
const ARRIVALS_PER_TICK = 200;

interface Recruit {
  bot: BotRecord;
  member: Member;
}

/** The realm with the bots' planner beside it. */
export class HeadOffice {
  readonly realm: Realm;
  readonly planner: Planner;
  readonly #calendar: Calendar;
  readonly #registry: Registry;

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
      members: realm.state.members,
      guilds: realm.state.guilds,
      guild: (id) => guildById(realm.state, id),
      get guildInvitations() {
        return realm.state.guildInvitations;
      },
      siege: realm.state.siege,
      get comingBattle() {
        return realm.content.siege && comingBattle(realm, realm.content.siege);
      },
      wouldAdmit(id, leaderId, map) {
        const [member, leader] = [realm.roster.get(id), realm.roster.get(leaderId)];
        return member !== undefined && leader !== undefined && objectionToGroup(realm, leader, [member], map) === null;
      },
    };
    this.realm = realm;
    this.planner = new Planner(realm.content, realm.settings, bulletin, planner);
    this.#calendar = calendar;
    this.#registry = {
      realm,
      planner: this.planner,
      logIn: (member) => this.#logIn(member, null),
      logOut: (member) => this.#logOut(member),
      replace: ({ faction, class: characterClass }) =>
        this.#settleAll([this.#recruit({ faction, class: characterClass, level: 1, zen: 0 })]),
    };
  }

  /** For a new realm. */
  open(bots: number): void {
    const { realm } = this;
    const recruits = this.#recruitUpTo(bots);
    if (realm.content.siege) openSiege(realm, realm.content.siege);
    this.#settleAll(recruits);
  }

  accept(input: RealmInput, ticket: Ticket): void {
    const outcome = this.#carryOut(input, ticket);
    if (outcome) reply(this.realm.outbox, ticket, outcome);
  }

  /** The end of its part of a tick, when all mail and inputs are in. */
  confer(): void {
    const { realm, planner } = this;
    if (planner.state.awaited) this.#letBotsIn(planner.state.awaited);
    keepHouse(realm);
    planner.reviewAll(realm.parties.takeConcerned());
    planner.reviewDue();
    for (const { leader, from } of realm.parties.takeRequests()) {
      const bot = planner.get(leader);
      if (bot) considerRequest(planner, bot, from);
    }
    doRounds(planner);
    doGuildRounds(planner);
    tendRetirement(this.#registry);
  }

  /** Null when someone else is to answer the ticket. */
  #carryOut(input: RealmInput, ticket: Ticket): Outcome | null {
    switch (input.type) {
      case 'create':
        return this.#create(input.sheet, input.bot, ticket);
      case 'login': {
        const member = this.realm.roster.get(input.who);
        if (member) this.#logIn(member, ticket);
        return member ? null : refused('unknown-character');
      }
      case 'delete': {
        const member = this.realm.roster.get(input.who);
        if (!member || this.planner.get(input.who)) return refused(member ? 'is-a-bot' : 'unknown-character');
        const refusal = strikeOff(this.realm, member);
        return refusal ? refused(refusal) : accepted();
      }
      case 'manage':
        return accepted({ moves: runManager(this.planner, true).length });
      case 'intent':
      case 'prepare':
        return this.#order(input, ticket);
      case 'dismiss':
        return this.#dismiss(input.who, ticket);
      case 'guild':
        return stageGuild(this.realm, input.staging);
      case 'siege': {
        const refusal = stageSiege(this.realm, input.staging, ticket);
        return refusal && refused(refusal);
      }
      case 'catalog':
        this.planner.state.catalog = input.entries;
        return accepted({ entries: input.entries.length });
      case 'population':
        this.#populate(input.bots);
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
        for (const bot of this.planner.state.bots.filter(({ manual }) => manual?.next)) {
          bot.manual = null;
          this.planner.review(bot);
        }
        for (const member of this.realm.state.members) if (member.account !== null) this.#logOut(member);
        return accepted();
    }
  }

  #create(sheet: CharacterSheet, botSheet: BotSheet | null, ticket: Ticket): Outcome | null {
    const member = enrol(this.realm, sheet);
    if (typeof member === 'string') return refused(member);
    const { id, name, map } = member.summary;
    if (botSheet) {
      const bot = this.#adopt(id, botSheet);
      const { intent } = botSheet;
      bot.manual = intent && {
        intent: intent.intent,
        place: sheet.place ?? map,
        until: this.#calendar.tick + ticks(intent.seconds),
        next: null,
      };
    } else if (sheet.account !== null) return accepted({ id, name });
    this.#logIn(member, ticket);
    return null;
  }

  #adopt(id: number, sheet: BotSheet): BotRecord {
    const random = createRandom(this.#calendar.seed, `personality ${id}`);
    return this.planner.adopt(id, drawPersonality(random, this.realm.settings, sheet));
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

  /** The oldest bots are the ones online. */
  #populate(wanted: number): void {
    const { state } = this.planner;
    for (const member of state.bots.slice(wanted).flatMap(({ id }) => this.realm.roster.get(id) ?? []))
      this.#logOut(member);
    state.awaited = wanted;
  }

  #letBotsIn(wanted: number): void {
    const { state } = this.planner;
    const members = state.bots.slice(0, wanted).flatMap(({ id }) => this.realm.roster.get(id) ?? []);
    const returning = members.filter(({ stored }) => stored).slice(0, ARRIVALS_PER_TICK);
    for (const member of returning) this.#logIn(member, null);
    const recruits = this.#recruitUpTo(Math.min(wanted, state.bots.length + ARRIVALS_PER_TICK - returning.length));
    this.#settleAll(recruits);
    if (returning.length + recruits.length < ARRIVALS_PER_TICK) state.awaited = null;
  }

  #recruitUpTo(wanted: number): Recruit[] {
    return Array.from({ length: Math.max(0, wanted - this.planner.state.bots.length) }, () => this.#recruit());
  }

  #settleAll(recruits: readonly Recruit[]): void {
    this.planner.days.book(recruits.map(({ bot }) => bot));
    for (const { bot, member } of recruits) this.#settle(bot, member);
  }

  /** The clock, the schedule or the pack's maps may have changed. */
  #checkSiege(): void {
    const { realm } = this;
    if (realm.content.siege) checkCalendar(realm, realm.content.siege);
    publish(realm);
  }

  #recruit(wishes: Partial<CharacterSheet> = {}): Recruit {
    const { realm, planner } = this;
    const recruit = draft(
      realm.content,
      this.#calendar.seed,
      planner.state.drafted++,
      (name) => realm.roster.named(name) !== undefined,
    );
    const member = enrol(realm, { ...recruit.sheet, ...wishes });
    if (typeof member === 'string') throw new Error(`The bot ${recruit.sheet.name} could not be made: ${member}.`);
    const bot = this.#adopt(member.summary.id, recruit.bot);
    if (!realm.content.namedBots.some(({ name }) => name === member.summary.name)) bot.mayRetire = true;
    return { bot, member };
  }

  /** It comes into the world at the place of its plan, with what one of its level would own. */
  #settle(bot: BotRecord, member: Member): void {
    const { realm, planner } = this;
    const { id, level } = member.summary;
    const random = createRandom(this.#calendar.seed, `start ${id}`);
    const stage = (staging: Staging): void => answerForAbsent(realm, { type: 'stage', who: id, staging, ticket: null });
    const [{ siege }, side] = [realm.content, sideOfMember(realm.state, member)];
    const rally = siege && side && respawnAreaOf(siege, realm.state.siege.works, side);
    const at = startingPoint(realm.content, random, planner.days.ownOrders(bot, member.summary), level, rally);
    if (at) stage({ type: 'place', ...at });
    for (const item of savedUpFor(realm.content, random, level)) stage({ type: 'give', item, count: 1 });
    this.#logIn(member, null);
  }

  #logIn(member: Member, ticket: Ticket): void {
    logIn(this.realm, member, ticket);
    const bot = this.planner.get(member.summary.id);
    if (bot) this.planner.rebrief(bot, null);
  }

  #logOut({ zone, summary }: Member): void {
    if (zone !== null) this.realm.outbox.messages.push({ type: 'logout', who: summary.id, ticket: null });
  }
}
