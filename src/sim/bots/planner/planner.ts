import type { Content } from '../../../content/content.ts';
import type { LineKey } from '../../../content/line-keys.ts';
import type { Settings } from '../../../content/settings.ts';
import { Agenda } from '../../../kernel/agenda.ts';
import { plainCopy } from '../../../kernel/plain-copy.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { NEVER } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { Channel, Command } from '../../../protocol/commands.ts';
import type { Announcement, GameEvent } from '../../../protocol/events.ts';
import type { CharacterMessage, Ticket } from '../../../protocol/messages.ts';
import { variantsOf } from '../../../rules/speech.ts';
import { type Assignment, goalOf, mapOf, type Orders, sameOrders } from '../orders.ts';
import type { Personality } from '../personality.ts';
import type { Bulletin, MemberRecord, PartyRecord } from './bulletin.ts';
import { Days } from './days.ts';
import { type Decision, decideAlone, decideUnderBot, decideUnderPerson, NOT_SOON } from '../../../features/groups/planner/decision.ts';
import { dutyOf } from '../../../features/siege/planner/call-up.ts';
import { updateMembership } from '../../../features/groups/planner/membership.ts';
import { trackOuting } from '../../../features/groups/planner/outings.ts';
import { type BotRecord, newBotRecord, type PlannerState } from './state.ts';

/** Every plan changes on the hour. So many bots look at theirs in each tick after it. */
const REVIEWS_PER_TICK = 100;
const LONGEST_STAGGER = 200;

export interface PlannerOutbox {
  messages: (Assignment | CharacterMessage)[];
  announcements: Announcement[];
}

/** The half of every bot that stays beside the realm: it keeps plans, decides to join and leave, and tells pilots what is in force. */
export class Planner {
  readonly content: Content;
  readonly settings: Settings['bots'];
  readonly state: PlannerState;
  readonly days: Days;
  readonly bulletin: Bulletin;
  outbox: PlannerOutbox = { messages: [], announcements: [] };
  readonly #byId = new Map<number, BotRecord>();
  readonly #agenda = new Agenda<number>();

  constructor(content: Content, settings: Settings, bulletin: Bulletin, state: PlannerState) {
    this.content = content;
    this.settings = settings.bots;
    this.state = state;
    this.days = new Days(content, settings, bulletin, state);
    this.bulletin = bulletin;
    for (const bot of state.bots) {
      this.#byId.set(bot.id, bot);
      if (bot.reviewAt !== NEVER) this.#agenda.add(bot.reviewAt, bot.id, bot.id);
    }
  }

  get(id: number): BotRecord | undefined {
    return this.#byId.get(id);
  }

  /** Makes a bot of a character. It has no orders until its first review. */
  adopt(id: number, personality: Personality): BotRecord {
    const bot = newBotRecord(id, personality);
    this.state.bots.push(bot);
    this.#byId.set(id, bot);
    return bot;
  }

  /** For a bot whose character is gone for good. */
  forget(bot: BotRecord): void {
    const { state } = this;
    removeFrom(state.bots, bot);
    this.#byId.delete(bot.id);
    delete state.bookings.byBot[bot.id];
  }

  followersOf({ id }: BotRecord): number[] {
    const party = this.bulletin.party(this.bulletin.member(id)?.party ?? 0);
    return party?.leader === id ? party.members.filter((other) => other !== id) : [];
  }

  reviewDue(): void {
    const { tick } = this.bulletin;
    for (const id of this.#agenda.take(tick)) {
      const bot = this.#byId.get(id);
      if (bot?.reviewAt === tick) this.review(bot);
    }
  }

  /** For when the clock has jumped. */
  reviewAllSoon(): void {
    for (const bot of this.state.bots) this.#schedule(bot, this.bulletin.tick + 1 + staggerOf(bot));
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

  /** The seat is counted as taken from now, though the realm will hear of it only in two ticks. */
  invite(leader: BotRecord, guest: number): void {
    const { tick } = this.bulletin;
    this.state.inviting = [
      ...this.state.inviting.filter(({ until }) => tick <= until),
      { from: leader.id, to: guest, until: tick + 2 },
    ];
    this.command(leader, { type: 'invite', name: String(guest) });
  }

  /** Invitations that the realm holds, and those on their way to it. */
  get invitations(): readonly { from: number; to: number }[] {
    const { tick, invitations } = this.bulletin;
    return [...invitations, ...this.state.inviting.filter(({ until }) => tick <= until)];
  }

  say(bot: BotRecord, key: LineKey, values: Record<string, string>, channel: Channel, to: string | null = null): void {
    const variant = (bot.id + Math.floor(this.bulletin.tick / 10)) % variantsOf(this.content.lines, key);
    const { language } = bot.personality;
    this.command(bot, { type: 'chat', channel, to, say: { key, variant, values, ...(language && { language }) } });
  }

  /** Returns whether the orders have changed. */
  #decide(bot: BotRecord): boolean {
    const { tick } = this.bulletin;
    const member = this.bulletin.member(bot.id);
    if (!member) return false;
    const own = this.days.ownOrders(bot, member.summary);
    const guild = own.intent === 'siege' ? this.bulletin.guild(member.guild) : undefined;
    if (guild && this.content.siege)
      own.duty = dutyOf(this.content.siege, guild, bot, (id) => this.#byId.has(id), tick);
    const party = this.bulletin.party(member.party);
    this.#report(trackOuting(bot, member, own, tick));
    updateMembership(bot, party, own, tick);
    const { orders, reviewAt } = this.#decision(bot, member, own, party);
    this.#heedErrands(bot, orders, party);
    const before = bot.orders;
    bot.own = own;
    bot.orders = orders;
    if (bot.route?.place !== orders.place) bot.route = null;
    // A manual intent and an outing end on the dot.
    const deadline = (bot.manual ?? bot.outing)?.until ?? NOT_SOON;
    this.#schedule(bot, Math.min(this.days.endOfHour() + staggerOf(bot), deadline, reviewAt));
    if (member.zone !== null && (before?.intent !== orders.intent || before.place !== orders.place)) {
      this.#report({
        type: 'INTENT',
        actor: member.summary.name,
        intent: orders.intent,
        place: orders.place,
        reason: orders.reason,
      });
    }
    return !before || !sameOrders(before, orders);
  }

  #decision(bot: BotRecord, member: MemberRecord, own: Orders, party: PartyRecord | undefined): Decision {
    const { membership } = bot;
    if (!party || !membership) return this.#keepQueue(bot, decideAlone(this, bot, member, own, party));
    const leader = this.#byId.get(party.leader);
    if (!leader) {
      membership.servedPerson = true;
      return decideUnderPerson(this, bot, membership, own, party);
    }
    const person = party.members.find((id) => !this.#byId.has(id) && this.bulletin.member(id)?.zone);
    if (membership.servedPerson && person === undefined) {
      return { orders: { ...own, leaving: 'abandoned', walkOut: true }, reviewAt: NOT_SOON };
    }
    if (leader !== bot) {
      // At the hour, its leader's turn may come after its own.
      if (leader.orders?.source === 'leader' || this.bulletin.tick >= (leader.orders?.until ?? 0))
        this.#schedule(leader, this.bulletin.tick + 1);
      return decideUnderBot(this, bot, membership, own, party, { ...leader, orders: leader.orders ?? own });
    }
    // A bot does not lead people.
    if (person !== undefined) this.#handOver(bot, person, membership.servedPerson ? null : (bot.orders ?? own));
    else if (!party.open) this.command(bot, { type: 'open', open: true });
    const decision = decideAlone(this, bot, member, own, party);
    if (membership.resolved === 'operator') Object.assign(decision.orders, { leaving: 'operator', walkOut: true });
    return this.#keepQueue(bot, decision);
  }

  /** The person is told where the group was going. */
  #handOver(bot: BotRecord, person: number, orders: Orders | null): void {
    if (orders) this.command(bot, { type: 'destination', map: mapOf(goalOf(orders).place) });
    this.command(bot, { type: 'promote', name: String(person) });
  }

  /** Enters the dungeon browser, or leaves it, as its orders have it. */
  #keepQueue(bot: BotRecord, decision: Decision): Decision {
    const { hold, place } = decision.orders;
    const entry = this.bulletin.queue.find(({ leader }) => leader === bot.id);
    if (this.state.fillIns.some((fillIn) => fillIn.bot === bot.id)) return decision;
    if (hold && !entry) this.command(bot, { type: 'queue', wish: place, flexible: true });
    if (!hold && entry?.flexible) this.command(bot, { type: 'unqueue' });
    return decision;
  }

  /** The group manager's moves and the browser's requests come before its group. */
  #heedErrands(bot: BotRecord, orders: Orders, party: PartyRecord | undefined): void {
    const move = this.state.moves.find((candidate) => candidate.bot === bot.id);
    const fillIn = this.state.fillIns.find((candidate) => candidate.bot === bot.id);
    const wanted = move?.to ?? fillIn?.anchor;
    if (wanted === undefined || party?.members.includes(wanted) || (party && !this.#byId.has(party.leader))) return;
    Object.assign(orders, {
      seeks: null,
      expects: move?.to ?? NOBODY,
      hold: orders.hold || !move,
      leaving: party ? 'regrouped' : null,
    });
  }

  #brief(bot: BotRecord, ticket: Ticket): boolean {
    const { id, orders, personality, memory } = bot;
    if (!orders || !this.bulletin.member(id)?.zone) return false;
    const kit = plainCopy({ orders, personality, memory });
    this.outbox.messages.push({ type: 'assign', who: id, seed: this.bulletin.seed, ticket, ...kit });
    return true;
  }

  #report(event: GameEvent | null): void {
    if (event) this.outbox.announcements.push({ event, audience: { kind: 'nobody' } });
  }

  #schedule(bot: BotRecord, tick: number): void {
    if (bot.reviewAt === tick) return;
    bot.reviewAt = tick;
    this.#agenda.add(tick, bot.id, bot.id);
  }
}

function staggerOf({ id }: BotRecord): number {
  return Math.floor(id / REVIEWS_PER_TICK) % LONGEST_STAGGER;
}
