import { z } from 'zod';
import type { Settings } from '../../../content/settings.ts';
import { Agenda } from '../../../kernel/agenda.ts';
import { Dice } from '../../../kernel/dice.ts';
import { messageOf } from '../../../kernel/errors.ts';
import { notify } from '../../../kernel/hooks.ts';
import { between } from '../../../kernel/random.ts';
import { insertById, removeFrom } from '../../../kernel/sorted.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { FIRST_ZONE_ID } from '../../../protocol/bodies.ts';
import type { Announcement, Cue, GameEvent } from '../../../protocol/events.ts';
import type { BotContext } from '../../zone/views/bot-context.ts';
import type { Notice } from '../../zone/views/notices.ts';
import type { Assignment, PilotReport } from '../orders.ts';
import { type Bot, concernInHand, noteSwitch } from './bot.ts';
import { feel, inviteReply, opensConversation, takeNotice } from './perception.ts';
import type { PilotRules } from './rules.ts';
import { clearMind, newPilot, type Pilot, pilotSchema, sharedSchema } from './state.ts';
import { think } from './think.ts';

/** When the hour changes, bots take up to this long to finish what they are doing, so that they do not all leave at once. */
const LONGEST_WINDING_UP = ticks(45);
const PAUSE_AFTER_FAULT = ticks(10);

/** What pilots need of the zone that they are in. */
export interface ZoneLink {
  contextOf(id: number): BotContext | undefined;
  report(event: GameEvent): void;
  tellPlanner(report: PilotReport): void;
}

export const botsStateSchema = z.strictObject({
  /** In order of id. */
  pilots: z.array(pilotSchema),
  shared: sharedSchema,
});
export type BotsState = z.output<typeof botsStateSchema>;

/** An exception resets that one bot. */
function reset(bot: Bot, error: unknown): void {
  const { pilot, self, context } = bot;
  bot.report({ type: 'BOT_FAULT', actor: self.name, error: messageOf(error) });
  clearMind(pilot, bot.hooks.mindCleared);
  pilot.remarks = [];
  bot.wake(context.tick + PAUSE_AFTER_FAULT);
}

/** The pilots of the bots in one zone. */
export class ZoneBots {
  readonly state: BotsState;
  readonly #link: ZoneLink;
  readonly #settings: Settings;
  readonly #rules: PilotRules;
  readonly #bots = new Map<number, Bot>();
  readonly #agenda = new Agenda<Bot>();

  constructor(link: ZoneLink, settings: Settings, rules: PilotRules, state: BotsState) {
    this.#rules = rules;
    this.state = state;
    this.#link = link;
    this.#settings = settings;
    for (const pilot of state.pilots) this.#index(pilot);
  }

  get(id: number): Bot | undefined {
    return this.#bots.get(id);
  }

  /** Takes in a pilot whose body has arrived. */
  add(pilot: Pilot, tick: number): void {
    insertById(this.state.pilots, pilot);
    const bot = this.#index(pilot);
    clearMind(pilot, bot.hooks.mindCleared);
    notify(bot.hooks.entered, bot);
    pilot.thinkAt = NEVER;
    bot.wake(tick + between(pilot.random, 3, 12));
  }

  /** Gives up the pilot of a body that has left, if it had one. */
  remove(id: number): Pilot | null {
    const pilot = this.#bots.get(id)?.pilot;
    if (!pilot) return null;
    this.#bots.delete(id);
    this.#agenda.remove(id);
    removeFrom(this.state.pilots, pilot);
    return pilot;
  }

  assign(assignment: Assignment, tick: number): void {
    const bot = this.#bots.get(assignment.who);
    if (!bot) {
      this.add(newPilot(assignment, this.#rules.state.pilot, tick), tick);
      return;
    }
    const [{ pilot }, { orders }] = [bot, assignment];
    const changed =
      orders.intent !== pilot.orders.intent || orders.place !== pilot.orders.place || orders.hold !== pilot.orders.hold;
    // Only a bot that goes from one hour of its own to the next takes its time.
    const prompt =
      orders.source !== 'plan' || pilot.orders.source !== 'plan' || orders.hold || pilot.orders.next !== null;
    pilot.orders = orders;
    notify(bot.hooks.briefed, bot, changed);
    if (!changed) return;
    const cutAt = tick + (prompt ? 1 : between(pilot.random, 1, LONGEST_WINDING_UP));
    pilot.haunt = null;
    const concern = concernInHand(bot);
    if (concern?.kind === 'routine') {
      if (pilot.errand) pilot.errand.cutAt = cutAt;
      noteSwitch(pilot, tick, concern.id, `${orders.intent} in ${orders.place}: ${orders.reason}`);
    }
    if (concern?.kind === 'follow' && orders.source === 'leader') pilot.errand = null;
    bot.wake(cutAt);
  }

  /** For when something has been done to its body from outside. */
  interrupt(id: number, tick: number): void {
    const bot = this.#bots.get(id);
    if (!bot) return;
    bot.pilot.errand = null;
    bot.pilot.unsorted = true;
    bot.wake(tick + 1);
  }

  thinkDue(tick: number): void {
    this.#agenda.forEachDue(tick, (bot) => {
      if (!bot.context.isHere) return;
      bot.pilot.thinkAt = NEVER;
      try {
        this.#wake(bot, Math.max(tick + 1, think(bot)));
      } catch (error) {
        reset(bot, error);
      }
    });
  }

  /** Lets the bots feel and hear what has happened in this tick. */
  perceive(notices: readonly Notice[], cues: readonly Cue[], announcements: readonly Announcement[]): void {
    for (const notice of notices) this.#with(notice.to, takeNotice, notice);
    for (const cue of cues) {
      if (cue.type === 'damage' || cue.type === 'level-up') this.#with(cue.target ?? cue.source, feel, cue);
    }
    for (const announcement of announcements) {
      if (!opensConversation(announcement)) continue;
      const speaker = this.state.pilots.find(({ id }) => this.#bots.get(id)?.self.name === announcement.event.actor);
      if (speaker) this.#with(speaker.id, inviteReply, null);
    }
  }

  #with<T>(id: number, work: (bot: Bot, argument: T) => void, argument: T): void {
    const bot = id < FIRST_ZONE_ID ? this.#bots.get(id) : undefined;
    if (!bot?.context.isHere) return;
    try {
      work(bot, argument);
    } catch (error) {
      reset(bot, error);
    }
  }

  #index(pilot: Pilot): Bot {
    const context = this.#link.contextOf(pilot.id);
    if (!context) throw new Error(`The pilot of character ${pilot.id} has no body.`);
    const bot: Bot = {
      pilot,
      context,
      self: context.self,
      settings: this.#settings.bots,
      instances: this.#settings.instances,
      shared: this.state.shared,
      dice: new Dice(pilot.random),
      rules: this.#rules,
      hooks: this.#rules.hooks,
      tellPlanner: this.#link.tellPlanner,
      peer: (id) => this.#bots.get(id),
      wake: (tick) => this.#wake(bot, tick),
      report: this.#link.report,
    };
    this.#bots.set(pilot.id, bot);
    this.#agenda.add(pilot.id, bot, pilot.thinkAt);
    return bot;
  }

  #wake(bot: Bot, tick: number): void {
    const { pilot } = bot;
    if (pilot.thinkAt !== NEVER && pilot.thinkAt <= tick) return;
    pilot.thinkAt = tick;
    this.#agenda.schedule(pilot.id, tick);
  }
}
