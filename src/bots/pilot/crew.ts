import type { Settings } from '../../content/settings.ts';
import { Agenda } from '../../kernel/agenda.ts';
import { remember } from '../../kernel/bounded.ts';
import { between } from '../../kernel/random.ts';
import { insertById, removeFrom } from '../../kernel/sorted.ts';
import { NEVER, ticks } from '../../kernel/time.ts';
import type { Announcement, Cue, GameEvent } from '../../protocol/events.ts';
import type { Notice, Seat } from '../../zone/seat.ts';
import type { Assignment, Report } from '../orders.ts';
import { type Bot, concernOf } from './bot.ts';
import { feel, inviteReply, opensConversation, takeNotice } from './perception.ts';
import { clearMind, newPilot, newTrip, type Pilot, type Shared } from './state.ts';
import { SWITCHES_KEPT, think } from './think.ts';

/** When the hour changes, bots take up to this long to finish what they are doing, so that they do not all leave at once. */
const LONGEST_WINDING_UP = ticks(45);
const PAUSE_AFTER_FAULT = ticks(10);

/** What a crew needs of the zone that it is in. */
export interface Cockpit {
  seatOf(id: number): Seat | undefined;
  report(event: GameEvent): void;
  tellPlanner(report: Report): void;
}

export interface CrewState {
  /** In order of id. */
  pilots: Pilot[];
  shared: Shared;
}

/** The pilots of the bots in one zone. */
export class Crew {
  readonly state: CrewState;
  readonly #cockpit: Cockpit;
  readonly #settings: Settings;
  readonly #bots = new Map<number, Bot>();
  readonly #agenda = new Agenda();

  constructor(cockpit: Cockpit, settings: Settings, state: CrewState) {
    this.state = state;
    this.#cockpit = cockpit;
    this.#settings = settings;
    for (const pilot of state.pilots) {
      this.#seat(pilot);
      if (pilot.thinkAt !== NEVER) this.#agenda.add(pilot.thinkAt, pilot.id);
    }
  }

  get(id: number): Bot | undefined {
    return this.#bots.get(id);
  }

  /** Takes in a pilot whose body has arrived. */
  board(pilot: Pilot, tick: number): void {
    insertById(this.state.pilots, pilot);
    this.#seat(pilot);
    clearMind(pilot);
    pilot.trip.failures = 0;
    pilot.thinkAt = NEVER;
    this.#wake(pilot, tick + between(pilot.random, 3, 12));
  }

  /** Gives up the pilot of a body that has left, if it had one. */
  disembark(id: number): Pilot | null {
    const pilot = this.#bots.get(id)?.pilot;
    if (!pilot) return null;
    this.#bots.delete(id);
    removeFrom(this.state.pilots, pilot);
    return pilot;
  }

  assign(assignment: Assignment, tick: number): void {
    const pilot = this.#bots.get(assignment.who)?.pilot;
    if (!pilot) {
      this.board(newPilot(assignment, tick), tick);
      return;
    }
    const { orders } = assignment;
    const changed =
      orders.intent !== pilot.orders.intent || orders.place !== pilot.orders.place || orders.hold !== pilot.orders.hold;
    // Only a bot that goes from one hour of its own to the next takes its time.
    const prompt =
      orders.source !== 'plan' || pilot.orders.source !== 'plan' || orders.hold || pilot.orders.next !== null;
    pilot.orders = orders;
    if (orders.leaving) this.#wake(pilot, tick);
    if (!changed) return;
    const cutAt = tick + (prompt ? 1 : between(pilot.random, 1, LONGEST_WINDING_UP));
    pilot.haunt = null;
    if (concernOf(pilot) !== 'follow') pilot.trip = newTrip('', tick);
    const concern = concernOf(pilot);
    if (concern === 'activity' || concern === 'travel') {
      if (pilot.errand) pilot.errand.cutAt = cutAt;
      remember(
        pilot.switches,
        { tick, to: concern, reason: `${orders.intent} in ${orders.place}: ${orders.reason}` },
        SWITCHES_KEPT,
      );
    }
    if (concern === 'follow' && orders.source === 'leader') pilot.errand = null;
    this.#wake(pilot, cutAt);
  }

  /** For when something has been done to its body from outside. */
  startle(id: number, tick: number): void {
    const pilot = this.#bots.get(id)?.pilot;
    if (!pilot) return;
    pilot.errand = null;
    pilot.unsorted = true;
    this.#wake(pilot, tick + 1);
  }

  thinkDue(tick: number): void {
    for (const id of this.#agenda.take(tick)) {
      const bot = this.#bots.get(id);
      if (bot?.pilot.thinkAt !== tick || !bot.seat.isHere) continue;
      bot.pilot.thinkAt = NEVER;
      this.#guard(bot, () => this.#wake(bot.pilot, Math.max(tick + 1, think(bot))));
    }
  }

  /** Lets the bots feel and hear what has happened in this tick. */
  perceive(notices: readonly Notice[], cues: readonly Cue[], announcements: readonly Announcement[]): void {
    for (const notice of notices) this.#with(notice.to, (bot) => takeNotice(bot, notice));
    for (const cue of cues) {
      if (cue.type === 'damage' || cue.type === 'level-up')
        this.#with(cue.target ?? cue.source, (bot) => feel(bot, cue));
    }
    for (const announcement of announcements) {
      if (!opensConversation(announcement)) continue;
      const speaker = this.state.pilots.find(({ id }) => this.#bots.get(id)?.self.name === announcement.event.actor);
      if (speaker) this.#with(speaker.id, inviteReply);
    }
  }

  #with(id: number, work: (bot: Bot) => void): void {
    const bot = this.#bots.get(id);
    if (bot?.seat.isHere) this.#guard(bot, () => work(bot));
  }

  /** An exception resets that one bot. */
  #guard(bot: Bot, work: () => void): void {
    try {
      work();
    } catch (error) {
      const { pilot, self, seat } = bot;
      bot.report({
        type: 'BOT_FAULT',
        actor: self.name,
        error: error instanceof Error ? error.message : String(error),
      });
      clearMind(pilot);
      pilot.remarks = [];
      this.#wake(pilot, seat.tick + PAUSE_AFTER_FAULT);
    }
  }

  #seat(pilot: Pilot): void {
    const seat = this.#cockpit.seatOf(pilot.id);
    if (!seat) throw new Error(`The pilot of character ${pilot.id} has no body.`);
    this.#bots.set(pilot.id, {
      pilot,
      seat,
      self: seat.self,
      settings: this.#settings.bots,
      instances: this.#settings.instances,
      shared: this.state.shared,
      tellPlanner: this.#cockpit.tellPlanner,
      peer: (id) => this.#bots.get(id),
      wake: (tick) => this.#wake(pilot, tick),
      report: this.#cockpit.report,
    });
  }

  #wake(pilot: Pilot, tick: number): void {
    if (pilot.thinkAt !== NEVER && pilot.thinkAt <= tick) return;
    pilot.thinkAt = tick;
    this.#agenda.add(tick, pilot.id);
  }
}
