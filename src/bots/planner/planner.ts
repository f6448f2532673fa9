import type { Content } from '../../content/content.ts';
import type { Settings } from '../../content/settings.ts';
import { Agenda } from '../../kernel/agenda.ts';
import { NEVER } from '../../kernel/time.ts';
import type { Command } from '../../protocol/commands.ts';
import type { Announcement } from '../../protocol/events.ts';
import type { CharacterMessage, Ticket } from '../../protocol/messages.ts';
import { type Assignment, type Orders, sameOrders } from '../orders.ts';
import type { Personality } from '../personality.ts';
import type { Bulletin, MemberRecord, PartyRecord } from './bulletin.ts';
import { Days } from './days.ts';
import { type Standing, standingOf, updateMembership } from './membership.ts';
import type { BotRecord, PlannerState } from './state.ts';

/** Every plan changes on the hour. So many bots look at theirs in each tick after it. */
const REVIEWS_PER_TICK = 100;
const LONGEST_STAGGER = 200;
const NOT_SOON = Number.POSITIVE_INFINITY;

export interface PlannerOutbox {
  messages: (Assignment | CharacterMessage)[];
  announcements: Announcement[];
}

/** The half of every bot that stays beside the realm: it keeps plans, decides to leave, and tells pilots what is in force. */
export class Planner {
  readonly state: PlannerState;
  readonly days: Days;
  readonly bulletin: Bulletin;
  outbox: PlannerOutbox = { messages: [], announcements: [] };
  readonly #settings: Settings['bots'];
  readonly #byId = new Map<number, BotRecord>();
  readonly #agenda = new Agenda();

  constructor(content: Content, settings: Settings, bulletin: Bulletin, state: PlannerState) {
    this.state = state;
    this.days = new Days(content, bulletin, () => state.catalog);
    this.bulletin = bulletin;
    this.#settings = settings.bots;
    for (const bot of state.bots) {
      this.#byId.set(bot.id, bot);
      if (bot.reviewAt !== NEVER) this.#agenda.add(bot.reviewAt, bot.id);
    }
  }

  get(id: number): BotRecord | undefined {
    return this.#byId.get(id);
  }

  /** Makes a bot of a character. It has no orders until its first review. */
  adopt(id: number, personality: Personality): BotRecord {
    const bot = {
      id,
      personality,
      days: [],
      manual: null,
      orders: null,
      reviewAt: NEVER,
      membership: null,
      memory: [],
    };
    this.state.bots.push(bot);
    this.#byId.set(id, bot);
    return bot;
  }

  /** Takes back the memory of a bot that has logged out. */
  keep(id: number, memory: BotRecord['memory']): void {
    const bot = this.#byId.get(id);
    if (bot) bot.memory = memory;
  }

  /** Reviews the bots that are due, and those of the `concerned` characters that are bots. */
  reviewDue(concerned: readonly number[]): void {
    const { tick } = this.bulletin;
    for (const id of concerned) {
      const bot = this.#byId.get(id);
      if (bot) this.review(bot);
    }
    for (const id of this.#agenda.take(tick)) {
      const bot = this.#byId.get(id);
      if (bot?.reviewAt === tick) this.review(bot);
    }
  }

  /** For when the clock has jumped. */
  reviewAllSoon(): void {
    for (const bot of this.state.bots) this.#schedule(bot, this.bulletin.tick + 1 + staggerOf(bot));
  }

  /** Works out the orders in force, and tells the bot's pilot if they are new. */
  review(bot: BotRecord): void {
    if (this.#decide(bot)) this.#brief(bot, null);
  }

  /** As `review`, but the pilot is told in any case, and answers the ticket. False if the bot is offline. */
  rebrief(bot: BotRecord, ticket: Ticket): boolean {
    this.#decide(bot);
    return this.#brief(bot, ticket);
  }

  /** Sends one of the players' commands in the bot's name. */
  command({ id }: BotRecord, command: Command, ticket: Ticket = null): void {
    this.outbox.messages.push({ type: 'command', who: id, command, ticket });
  }

  /** Returns whether the orders have changed. */
  #decide(bot: BotRecord): boolean {
    const member = this.bulletin.member(bot.id);
    if (!member) return false;
    const before = bot.orders;
    const orders = this.days.ownOrders(bot, member.summary);
    const { leaving, reviewAt } = this.#standing(bot, member, orders);
    orders.leaving = leaving;
    bot.orders = orders;
    this.#schedule(bot, Math.min(this.days.endOfHour() + staggerOf(bot), bot.manual?.until ?? NOT_SOON, reviewAt));
    if (member.zone !== null && (before?.intent !== orders.intent || before.place !== orders.place)) {
      const { intent, place, reason } = orders;
      const event = { type: 'INTENT', actor: member.summary.name, intent, place, reason } as const;
      this.outbox.announcements.push({ event, audience: { kind: 'nobody' } });
    }
    return !before || !sameOrders(before, orders);
  }

  #standing(bot: BotRecord, member: MemberRecord, own: Orders): Standing {
    const party = this.bulletin.party(member.party);
    updateMembership(bot, party, own, this.bulletin.tick);
    const { membership } = bot;
    if (!party || !membership) return { leaving: null, reviewAt: NOT_SOON };
    const ledByPerson = !this.#byId.has(party.leader);
    membership.servedPerson ||= ledByPerson;
    const person = ledByPerson ? undefined : this.#personIn(party);
    if (!ledByPerson && !person && membership.servedPerson) return { leaving: 'abandoned', reviewAt: NOT_SOON };
    if (party.leader !== bot.id)
      return standingOf(this.bulletin, this.#settings.party, { ...bot, membership }, party, own, ledByPerson);
    // A bot does not lead people.
    if (person) this.command(bot, { type: 'promote', name: person.summary.name });
    return { leaving: membership.resolved === 'operator' ? 'operator' : null, reviewAt: NOT_SOON };
  }

  #personIn(party: PartyRecord): MemberRecord | undefined {
    const people = party.members.filter((id) => !this.#byId.has(id)).flatMap((id) => this.bulletin.member(id) ?? []);
    return people.find(({ zone }) => zone !== null);
  }

  #brief(bot: BotRecord, ticket: Ticket): boolean {
    const { id, orders, personality, memory } = bot;
    if (!orders || !this.bulletin.member(id)?.zone) return false;
    const kit = structuredClone({ personality, memory });
    this.outbox.messages.push({
      type: 'assign',
      who: id,
      orders: { ...orders },
      seed: this.bulletin.seed,
      ticket,
      ...kit,
    });
    return true;
  }

  #schedule(bot: BotRecord, tick: number): void {
    if (bot.reviewAt === tick) return;
    bot.reviewAt = tick;
    this.#agenda.add(tick, bot.id);
  }
}

function staggerOf({ id }: BotRecord): number {
  return Math.floor(id / REVIEWS_PER_TICK) % LONGEST_STAGGER;
}
