import type { z } from 'zod';
import type { Announcement } from '../../protocol/events.ts';
import type { Reply } from '../../protocol/inputs.ts';
import { reply } from '../../protocol/messages.ts';
import { accepted } from '../../protocol/refusals.ts';
import { type BotsState, botsStateSchema, ZoneBots } from '../bots/pilot/pilots.ts';
import { withState } from '../state-slice.ts';
import { zoneStateSchema } from '../zone/state.ts';
import { attendBodies, beginTick, receive } from '../zone/step.ts';
import { BotContext } from '../zone/views/bot-context.ts';
import { announce, type Zone } from '../zone/zone.ts';
import type { Mail, ZoneMail } from './mail.ts';
import type { Rules } from './rules.ts';

export const runtimeStateSchema = botsStateSchema.extend({
  zone: zoneStateSchema,
});
export type RuntimeState = z.output<typeof runtimeStateSchema>;

export interface ZoneOutput {
  mail: Mail[];
  announcements: Announcement[];
  replies: Reply[];
}

/** A zone with the pilots of the bots in it: the unit that could run anywhere. */
export class ZoneRuntime {
  readonly zone: Zone;
  readonly bots: ZoneBots;
  readonly rules: Rules;
  /** A measure for placing it, and no part of its state. */
  spentMs = 0;
  /** What is going out in this tick. */
  #mail: Mail[] = [];

  constructor(zone: Zone, rules: Rules, stored?: BotsState) {
    const { pilots, shared } = stored ?? { pilots: [], shared: withState({}, rules.pilot.state.shared, undefined) };
    this.zone = zone;
    this.rules = rules;
    this.bots = new ZoneBots(
      {
        contextOf(id) {
          const character = zone.bodies.character(id);
          return character && new BotContext(zone, character);
        },
        tellPlanner: (report) => this.#mail.push(report),
        report: (event) => announce(zone, event, { kind: 'nobody' }),
      },
      zone.settings,
      rules.pilot,
      { pilots, shared },
    );
  }

  get state(): RuntimeState {
    return { zone: this.zone.state, ...this.bots.state };
  }

  /** Null if it puts nothing out. */
  step(tick: number, inbox: readonly ZoneMail[]): ZoneOutput | null {
    const { zone, bots } = this;
    const mail: Mail[] = [];
    this.#mail = mail;
    beginTick(zone, tick);
    for (const message of inbox) this.#deliver(message, mail);
    bots.thinkDue(tick);
    attendBodies(zone);
    const { messages, announcements, replies } = zone.outbox;
    bots.perceive(zone.notices, zone.cues, announcements);
    for (const message of messages) {
      const pilot = message.type === 'arrive' || message.type === 'departed' ? bots.remove(message.character.id) : null;
      mail.push(pilot && message.type === 'arrive' ? { pilot, ...message } : message);
    }
    return mail.length + announcements.length + replies.length > 0 ? { mail, announcements, replies } : null;
  }

  #deliver(message: ZoneMail, undeliverable: Mail[]): void {
    const { zone, bots } = this;
    if (message.type !== 'assign') {
      receive(zone, message);
      if (message.type === 'arrive' && message.pilot) bots.add(message.pilot, zone.tick);
      if (message.type === 'stage') bots.interrupt(message.who, zone.tick);
    } else if (zone.bodies.character(message.who)) {
      bots.assign(message, zone.tick);
      reply(zone.outbox, message.ticket, accepted());
    } else undeliverable.push(message);
  }
}
