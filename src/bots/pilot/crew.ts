import type { Settings } from '../../content/settings.ts';
import { Agenda } from '../../kernel/agenda.ts';
import { remember } from '../../kernel/bounded.ts';
import { between } from '../../kernel/random.ts';
import { insertById, removeFrom } from '../../kernel/sorted.ts';
import { NEVER, ticks } from '../../kernel/time.ts';
import type { Announcement, Cue, GameEvent } from '../../protocol/events.ts';
import type { Seat } from '../../zone/seat.ts';
import type { Assignment } from '../orders.ts';
import { type Bot, concernOf } from './bot.ts';
import { answerWhisper, line, remark } from './speech.ts';
import { clearMind, newPilot, type Pilot } from './state.ts';
import { SWITCHES_KEPT, think } from './think.ts';

/** When the hour changes, bots take up to this long to finish what they are doing, so that they do not all leave at once. */
const LONGEST_WINDING_UP = ticks(45);
const PAUSE_AFTER_FAULT = ticks(10);
const CONVERSATION_TILES = 3;

/** What a crew needs of the zone that it is in. */
export interface Cockpit {
  seatOf(id: number): Seat | undefined;
  idsNear(x: number, y: number, tiles: number): number[];
  report(event: GameEvent): void;
}

/** The pilots of the bots in one zone. */
export class Crew {
  /** In order of id. */
  readonly pilots: Pilot[];
  readonly #cockpit: Cockpit;
  readonly #settings: Settings['bots'];
  readonly #bots = new Map<number, Bot>();
  readonly #agenda = new Agenda();

  constructor(cockpit: Cockpit, settings: Settings, pilots: Pilot[]) {
    this.pilots = pilots;
    this.#cockpit = cockpit;
    this.#settings = settings.bots;
    for (const pilot of pilots) {
      this.#seat(pilot);
      if (pilot.thinkAt !== NEVER) this.#agenda.add(pilot.thinkAt, pilot.id);
    }
  }

  get(id: number): Bot | undefined {
    return this.#bots.get(id);
  }

  /** Takes in a pilot whose body has arrived. */
  board(pilot: Pilot, tick: number): void {
    insertById(this.pilots, pilot);
    this.#seat(pilot);
    clearMind(pilot);
    pilot.thinkAt = NEVER;
    this.#wake(pilot, tick + between(pilot.random, 2, 12));
  }

  /** Gives up the pilot of a body that has left, if it had one. */
  disembark(id: number): Pilot | null {
    const pilot = this.#bots.get(id)?.pilot;
    if (!pilot) return null;
    this.#bots.delete(id);
    removeFrom(this.pilots, pilot);
    return pilot;
  }

  assign(assignment: Assignment, tick: number): void {
    const pilot = this.#bots.get(assignment.who)?.pilot;
    if (!pilot) {
      this.board(newPilot(assignment, tick), tick);
      return;
    }
    const { orders } = assignment;
    const changed = orders.intent !== pilot.orders.intent || orders.place !== pilot.orders.place;
    const prompt = orders.source === 'manual' || pilot.orders.source === 'manual';
    pilot.orders = orders;
    if (!changed) return;
    const cutAt = tick + (prompt ? 1 : between(pilot.random, 1, LONGEST_WINDING_UP));
    pilot.haunt = null;
    pilot.trip = { failures: 0, retryAt: 0 };
    if (pilot.errand) pilot.errand.cutAt = cutAt;
    const concern = concernOf(pilot);
    if (concern === 'activity' || concern === 'travel') {
      remember(
        pilot.switches,
        { tick, to: concern, reason: `${orders.intent} in ${orders.place}: ${orders.reason}` },
        SWITCHES_KEPT,
      );
    }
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
  notice(cues: readonly Cue[], announcements: readonly Announcement[], tick: number): void {
    for (const cue of cues) {
      if (cue.type === 'damage') this.#flinch(cue.target, tick);
      else if (cue.type === 'whisper' && !cue.stock) this.#prompt(cue.target, (bot) => answerWhisper(bot, cue.name));
      else if (cue.type === 'level-up') {
        this.#prompt(cue.source, (bot) => remark(bot, line('talk.level-up', { level: String(bot.self.level) }), 0.6));
      }
    }
    for (const { event, audience } of announcements) {
      if (event.type !== 'CHAT' || audience.kind !== 'near') continue;
      if (event.line?.key !== 'talk.square' && event.line?.key !== 'talk.tavern') continue;
      const listener = this.#cockpit.idsNear(audience.x, audience.y, CONVERSATION_TILES).find((id) => {
        const bot = this.#bots.get(id);
        return (
          bot?.pilot.orders.intent === 'social' && bot.self.name !== event.actor && bot.self.phase === audience.phase
        );
      });
      if (listener) this.#prompt(listener, (bot) => remark(bot, line('talk.reply'), 0.6));
    }
  }

  #flinch(id: number, tick: number): void {
    const pilot = this.#bots.get(id)?.pilot;
    if (pilot && concernOf(pilot) !== 'defend') this.#wake(pilot, tick + 3);
  }

  #prompt(id: number, respond: (bot: Bot) => void): void {
    const bot = this.#bots.get(id);
    if (!bot) return;
    this.#guard(bot, () => respond(bot));
    for (const { at } of bot.pilot.remarks) this.#wake(bot.pilot, at);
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
    this.#bots.set(pilot.id, { pilot, seat, self: seat.self, settings: this.#settings, report: this.#cockpit.report });
  }

  #wake(pilot: Pilot, tick: number): void {
    if (pilot.thinkAt !== NEVER && pilot.thinkAt <= tick) return;
    pilot.thinkAt = tick;
    this.#agenda.add(tick, pilot.id);
  }
}
