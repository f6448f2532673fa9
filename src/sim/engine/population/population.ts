// Makes the realm's bots, and keeps as many of them online as the operator wants.

import type { Role } from '../../../content/schema/classes.ts';
import { ask, notify } from '../../../kernel/hooks.ts';
import { createRandom } from '../../../kernel/random.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import type { BotSheet, CharacterSheet, Staging } from '../../../protocol/inputs.ts';
import type { Ticket } from '../../../protocol/messages.ts';
import { roleOf, specsOf } from '../../../rules/builds.ts';
import { looksLike } from '../../../rules/lookalikes.ts';
import { chooseByNature } from '../../bots/nature.ts';
import type { Personality } from '../../bots/personality.ts';
import { drawPersonality } from '../../bots/personality.ts';
import type { Planner } from '../../bots/planner/planner.ts';
import { draft, savedUpFor, startingPoint } from '../../bots/planner/population.ts';
import type { BotRecord } from '../../bots/planner/state.ts';
import { createCharacter } from '../../realm/creation.ts';
import { answerForAbsent } from '../../realm/offline.ts';
import { logIn } from '../../realm/presence.ts';
import type { Realm } from '../../realm/realm.ts';
import type { Member } from '../../realm/state.ts';

/** So that no tick is long, and nobody waits for thousands of bots. */
const ARRIVALS_PER_TICK = 200;

interface Recruit {
  bot: BotRecord;
  member: Member;
}

export class Population {
  readonly realm: Realm;
  readonly planner: Planner;
  readonly #seed: number;

  constructor(realm: Realm, planner: Planner, seed: number) {
    this.realm = realm;
    this.planner = planner;
    this.#seed = seed;
  }

  /** For a new realm. */
  found(bots: number): void {
    const { realm } = this;
    const recruits = this.#recruitUpTo(bots);
    notify(realm.hooks.founded, realm);
    this.#settleAll(recruits);
  }

  resize(wanted: number): void {
    for (const member of this.#bySeniority().slice(wanted)) this.logOut(member);
    this.planner.state.awaited = wanted;
  }

  /** One tick's share of those who are awaited. */
  letIn(): void {
    const { state } = this.planner;
    const wanted = state.awaited;
    if (!wanted) return;
    const members = this.#bySeniority().slice(0, wanted);
    const returning = members.filter(({ stored }) => stored).slice(0, ARRIVALS_PER_TICK);
    for (const member of returning) this.logIn(member);
    const recruits = this.#recruitUpTo(Math.min(wanted, state.bots.length + ARRIVALS_PER_TICK - returning.length));
    this.#settleAll(recruits);
    if (returning.length + recruits.length < ARRIVALS_PER_TICK) state.awaited = null;
  }

  /** Makes the named bots that the pack has gained since their turn passed. */
  catchUpWithPack(): void {
    const { content, roster } = this.realm;
    const due = content.namedBots.slice(0, this.planner.state.drafted);
    const recruits = due.flatMap(({ name }, number) => (roster.named(name) ? [] : this.#recruit(number)));
    if (recruits.length > 0) this.#settleAll(recruits);
  }

  /** Makes a new bot of the first level, of the same faction, class and role. */
  replace(old: CharacterSummary): void {
    const wishes = { faction: old.faction, class: old.class, level: 1, gearScore: 0, zen: 0 };
    this.#settleAll([this.#recruit(this.planner.state.drafted++, wishes, roleOf(this.realm.content, old))]);
  }

  adopt(id: number, sheet: BotSheet): BotRecord {
    return this.planner.adopt(id, this.#personalityOf(id, sheet));
  }

  #personalityOf(id: number, sheet: BotSheet): Personality {
    return drawPersonality(createRandom(this.#seed, `personality ${id}`), this.realm.settings, sheet);
  }

  logIn(member: Member, ticket: Ticket = null, isNew = false): void {
    logIn(this.realm, member, ticket, isNew);
    const bot = this.planner.get(member.summary.id);
    if (bot) this.planner.rebrief(bot, null);
  }

  logOut({ zone, summary }: Member): void {
    if (zone !== null) this.realm.outbox.messages.push({ type: 'logout', who: summary.id, ticket: null });
  }

  /** The pack's named bots, and then the oldest. */
  #bySeniority(): Member[] {
    const members = this.planner.state.bots.flatMap(({ id }) => this.realm.roster.get(id) ?? []);
    return [
      ...members.filter((member) => this.#isNamed(member)),
      ...members.filter((member) => !this.#isNamed(member)),
    ];
  }

  #isNamed({ summary }: Member): boolean {
    return this.realm.content.namedBots.some(({ name }) => name === summary.name);
  }

  #recruitUpTo(wanted: number): Recruit[] {
    const { state } = this.planner;
    return Array.from({ length: Math.max(0, wanted - state.bots.length) }, () => this.#recruit(state.drafted++));
  }

  #recruit(number: number, wishes: Partial<CharacterSheet> = {}, role?: Role): Recruit {
    const { realm } = this;
    const isTaken = (name: string): boolean =>
      realm.roster.named(name) !== undefined ||
      realm.roster.resembling(name).some(({ account, summary }) => account !== null && looksLike(name, summary.name));
    const recruit = draft(realm.content, this.#seed, number, isTaken);
    const sheet = { ...recruit.sheet, ...wishes };
    const specs = specsOf(realm.content, sheet.class).filter(
      ({ id }) => roleOf(realm.content, { class: sheet.class, spec: id }) === (role ?? recruit.role),
    );
    const random = createRandom(this.#seed, `spec ${number}`);
    const spec = chooseByNature(random, this.#personalityOf(realm.state.nextId, recruit.bot), specs);
    const member = createCharacter(realm, spec ? { ...sheet, spec: spec.id } : sheet);
    if (typeof member === 'string') throw new Error(`The bot ${recruit.sheet.name} could not be made: ${member}.`);
    const bot = this.adopt(member.summary.id, recruit.bot);
    if (!this.#isNamed(member)) bot.mayRetire = true;
    return { bot, member };
  }

  #settleAll(recruits: readonly Recruit[]): void {
    notify(
      this.planner.hooks.recruited,
      this.planner,
      recruits.map(({ bot }) => bot),
    );
    for (const recruit of recruits) this.#settle(recruit);
  }

  /** It comes into the world at the place of its plan, with what one of its level would own. */
  #settle({ bot, member }: Recruit): void {
    const { realm, planner } = this;
    const { id, level } = member.summary;
    const random = createRandom(this.#seed, `start ${id}`);
    const stage = (staging: Staging): void => answerForAbsent(realm, { type: 'stage', who: id, staging, ticket: null });
    const orders = planner.days.ownOrders(bot, member.summary);
    const at = startingPoint(
      realm.content,
      random,
      orders,
      level,
      ask(planner.hooks.startingArea, planner, member, orders),
    );
    if (at) stage({ type: 'place', ...at });
    for (const item of savedUpFor(realm.content, random, level)) stage({ type: 'give', item, count: 1 });
    this.logIn(member);
  }
}
