import type { Content } from '../../../content/content.ts';
import type { Settings } from '../../../content/settings.ts';
import { Agenda } from '../../../kernel/agenda.ts';
import type { HookLists } from '../../../kernel/hooks.ts';
import { ask, askAll, notify } from '../../../kernel/hooks.ts';
import { plainCopy } from '../../../kernel/plain-copy.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { hourOf } from '../../../kernel/time.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { Announcement, GameEvent } from '../../../protocol/events.ts';
import type { CharacterMessage, Ticket } from '../../../protocol/messages.ts';
import type { Realm } from '../../realm/realm.ts';
import type { Goal, PilotReport } from '../orders.ts';
import { type Assignment, type Orders, plainOrders, sameOrders } from '../orders.ts';
import type { Personality } from '../personality.ts';
import { Days } from './days.ts';
import type { PlannerHooks, PlannerRules } from './rules.ts';
import { NOT_SOON } from './rules.ts';
import { type BotRecord, newBotRecord, type PlannerState } from './state.ts';

/** Every plan changes on the hour. So many bots look at theirs in each tick after it. */
const REVIEWS_PER_TICK = 100;
/** Each review then draws a whole day. */
const REVIEWS_PER_TICK_AT_MIDNIGHT = 15;
const LONGEST_STAGGER = 200;

export interface PlannerOutbox {
  messages: (Assignment | CharacterMessage)[];
  announcements: Announcement[];
}

/** The half of every bot that stays beside the realm: it keeps plans, and tells pilots what is in force. */
export class Planner {
  readonly content: Content;
  readonly settings: Settings['bots'];
  readonly state: PlannerState;
  readonly days: Days;
  /** It only reads this, and acts by its bots' commands. */
  readonly realm: Realm;
  readonly rules: PlannerRules;
  /** The rules' hooks, at hand. */
  readonly hooks: HookLists<PlannerHooks>;
  outbox: PlannerOutbox = { messages: [], announcements: [] };
  readonly #byId = new Map<number, BotRecord>();
  readonly #agenda = new Agenda<BotRecord>();

  constructor(realm: Realm, rules: PlannerRules, state: PlannerState) {
    this.content = realm.content;
    this.settings = realm.settings.bots;
    this.state = state;
    this.realm = realm;
    this.rules = rules;
    this.hooks = rules.hooks;
    this.days = new Days(this);
    for (const bot of state.bots) {
      this.#byId.set(bot.id, bot);
      this.#agenda.add(bot.id, bot, bot.reviewAt);
    }
  }

  get(id: number): BotRecord | undefined {
    return this.#byId.get(id);
  }

  /** Makes a bot of a character. It has no orders until its first review. */
  adopt(id: number, personality: Personality): BotRecord {
    const bot = newBotRecord(id, personality, this.rules.state.botRecord);
    this.state.bots.push(bot);
    this.#byId.set(id, bot);
    this.#agenda.add(id, bot, bot.reviewAt);
    return bot;
  }

  /** For a bot whose character is gone for good. */
  forget(bot: BotRecord): void {
    removeFrom(this.state.bots, bot);
    this.#byId.delete(bot.id);
    this.#agenda.remove(bot.id);
    notify(this.hooks.forgotten, this, bot);
  }

  followersOf(bot: BotRecord): number[] {
    return askAll(this.hooks.followersOf, this, bot).flat();
  }

  reviewDue(): void {
    this.#agenda.forEachDue(this.realm.tick, (bot) => this.review(bot));
  }

  /** For when the clock has jumped. */
  reviewAllSoon(): void {
    for (const bot of this.state.bots) this.schedule(bot, this.realm.tick + 1 + staggerOf(bot, REVIEWS_PER_TICK));
  }

  /** Those of these characters that are bots. */
  reviewAll(ids: readonly number[]): void {
    for (const bot of ids.flatMap((id) => this.#byId.get(id) ?? [])) this.review(bot);
  }

  /** Works out the orders in force, and tells the bot's pilot if they are new. */
  review(bot: BotRecord): void {
    if (!this.#decide(bot)) return;
    this.#brief(bot, null);
    this.reviewAll(this.followersOf(bot));
  }

  /** As `review`, but the pilot is told in any case, and answers the ticket. False if the bot is offline. */
  rebrief(bot: BotRecord, ticket: Ticket): boolean {
    this.#decide(bot);
    this.reviewAll(this.followersOf(bot));
    return this.#brief(bot, ticket);
  }

  /** Sends one of the players' commands in the bot's name. */
  command({ id }: BotRecord, command: Command, ticket: Ticket = null): void {
    this.outbox.messages.push({ type: 'command', who: id, command, ticket });
  }

  plainOrders(goal: Goal, source: Orders['source'], reason: string, until: number, next: Goal | null = null): Orders {
    return plainOrders(this.rules.state.orders, goal, source, reason, until, next);
  }

  takeReport(report: PilotReport): void {
    const { bot: id, type }: { bot: number; type: PilotReport['type'] } = report;
    const bot = this.#byId.get(id);
    if (bot) this.#handle(bot, type, report);
  }

  #handle<T extends PilotReport['type']>(bot: BotRecord, type: T, report: PilotReport & { type: T }): void {
    this.rules.reports[type]?.(this, bot, report);
  }

  /** Returns whether the orders have changed. */
  #decide(bot: BotRecord): boolean {
    const member = this.realm.roster.get(bot.id);
    if (!member) return false;
    const own = this.days.ownOrders(bot, member.summary);
    notify(this.hooks.deciding, this, bot, member, own);
    const { orders, reviewAt } = ask(this.hooks.decide, this, bot, member, own) ?? {
      orders: { ...own },
      reviewAt: NOT_SOON,
    };
    const before = bot.orders;
    bot.own = own;
    bot.orders = orders;
    // A manual intent ends on the dot.
    const deadline = bot.manual?.until ?? NOT_SOON;
    const pace = hourOf(this.realm.clock) === 23 ? REVIEWS_PER_TICK_AT_MIDNIGHT : REVIEWS_PER_TICK;
    this.schedule(bot, Math.min(this.days.endOfHour() + staggerOf(bot, pace), deadline, reviewAt));
    if (member.zone !== null && (before?.intent !== orders.intent || before.place !== orders.place)) {
      this.report({
        type: 'INTENT',
        actor: member.summary.name,
        intent: orders.intent,
        place: orders.place,
        reason: orders.reason,
      });
    }
    return !before || !sameOrders(before, orders);
  }

  #brief(bot: BotRecord, ticket: Ticket): boolean {
    const { id, orders, personality } = bot;
    if (!orders || !this.realm.roster.get(id)?.zone) return false;
    const kit = plainCopy({ orders, personality });
    this.outbox.messages.push({ type: 'assign', who: id, seed: this.realm.seed, ticket, ...kit });
    return true;
  }

  report(event: GameEvent | null): void {
    if (event) this.outbox.announcements.push({ event, audience: { kind: 'nobody' } });
  }

  schedule(bot: BotRecord, tick: number): void {
    bot.reviewAt = tick;
    this.#agenda.schedule(bot.id, tick);
  }
}

function staggerOf({ id }: BotRecord, reviewsPerTick: number): number {
  return Math.floor(id / reviewsPerTick) % LONGEST_STAGGER;
}
