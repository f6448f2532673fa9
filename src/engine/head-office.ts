import { drawPersonality } from '../bots/personality.ts';
import type { Bulletin } from '../bots/planner/bulletin.ts';
import { Planner } from '../bots/planner/planner.ts';
import { draft, startingPoint } from '../bots/planner/population.ts';
import type { BotRecord, PlannerState } from '../bots/planner/state.ts';
import { findPlace } from '../content/content.ts';
import { createRandom } from '../kernel/random.ts';
import { ticks } from '../kernel/time.ts';
import type { BotSheet, CharacterSheet, Input } from '../protocol/inputs.ts';
import { reply, type Ticket } from '../protocol/messages.ts';
import { accepted, type Outcome, refused } from '../protocol/refusals.ts';
import { enrol } from '../realm/creation.ts';
import { answerForAbsent } from '../realm/offline.ts';
import { expireInvitations, invitationsFrom, invitationTo } from '../realm/party/invitations.ts';
import { restartWatches, sendCopies } from '../realm/party/membership.ts';
import { logIn } from '../realm/presence.ts';
import type { Realm } from '../realm/realm.ts';
import type { Member } from '../realm/state.ts';
import type { Calendar } from './calendar.ts';

/** The inputs that are not for any one zone. */
export type RealmInput = Exclude<Input, { type: 'command' | 'stage' | 'logout' }>;

/** The realm with the bots' planner beside it. */
export class HeadOffice {
  readonly realm: Realm;
  readonly planner: Planner;
  readonly #calendar: Calendar;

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
    };
    this.realm = realm;
    this.planner = new Planner(realm.content, realm.settings, bulletin, planner);
    this.#calendar = calendar;
  }

  accept(input: RealmInput, ticket: Ticket): void {
    const outcome = this.#carryOut(input, ticket);
    if (outcome) reply(this.realm.outbox, ticket, outcome);
  }

  /** The end of its part of a tick, when all mail and inputs are in. */
  confer(): void {
    const { realm, planner } = this;
    expireInvitations(realm);
    sendCopies(realm);
    planner.reviewDue(realm.parties.takeConcerned());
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
      case 'intent':
        return this.#order(input, ticket);
      case 'dismiss':
        return this.#dismiss(input.who, ticket);
      case 'catalog':
        this.planner.state.catalog = input.entries;
        return accepted({ entries: input.entries.length });
      case 'population':
        this.#populate(input.bots);
        return accepted({ bots: input.bots });
      case 'clock':
        this.#calendar.setClock(input.clock);
        this.planner.reviewAllSoon();
        return accepted();
      case 'restarted':
        restartWatches(this.realm);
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
      };
    } else if (sheet.account !== null) return accepted({ id, name });
    this.#logIn(member, ticket);
    return null;
  }

  #adopt(id: number, sheet: BotSheet): BotRecord {
    const random = createRandom(this.#calendar.seed, `personality ${id}`);
    return this.planner.adopt(id, drawPersonality(random, this.realm.settings, sheet));
  }

  #order({ who, intent, place, seconds }: Extract<Input, { type: 'intent' }>, ticket: Ticket): Outcome | null {
    const bot = this.planner.get(who);
    if (!bot) return refused(this.realm.roster.get(who) ? 'not-a-bot' : 'unknown-character');
    if (!findPlace(this.realm.content.maps, place)) return refused('unknown-place');
    bot.manual = { intent, place, until: this.#calendar.tick + ticks(seconds) };
    return this.planner.rebrief(bot, ticket) ? null : accepted();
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
    const { bots } = this.planner.state;
    bots.forEach(({ id }, index) => {
      const member = this.realm.roster.get(id);
      if (member && index >= wanted) this.#logOut(member);
      else if (member?.stored) this.#logIn(member, null);
    });
    while (bots.length < wanted) this.#recruit();
  }

  #recruit(): void {
    const { realm, planner } = this;
    const { seed } = this.#calendar;
    const recruit = draft(
      realm.content,
      seed,
      planner.state.drafted++,
      (name) => realm.roster.named(name) !== undefined,
    );
    const member = enrol(realm, recruit.sheet);
    if (typeof member === 'string') throw new Error(`The bot ${recruit.sheet.name} could not be made: ${member}.`);
    const { id, level } = member.summary;
    const orders = planner.days.ownOrders(this.#adopt(id, recruit.bot), member.summary);
    const at = startingPoint(realm.content, createRandom(seed, `start ${id}`), orders, level);
    if (at) answerForAbsent(realm, { type: 'stage', who: id, staging: { type: 'place', ...at }, ticket: null });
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
