import type { z } from 'zod';
import { Crew, type CrewState, crewStateSchema } from '../bots/pilot/crew.ts';
import type { Announcement } from '../protocol/events.ts';
import type { Reply } from '../protocol/inputs.ts';
import { reply } from '../protocol/messages.ts';
import { accepted } from '../protocol/refusals.ts';
import { Seat } from '../zone/seat.ts';
import { zoneStateSchema } from '../zone/state.ts';
import { attendBodies, beginTick, receive } from '../zone/step.ts';
import { announce, type Zone } from '../zone/zone.ts';
import type { Mail, SiteMail } from './mail.ts';

export const siteStateSchema = crewStateSchema.extend({
  zone: zoneStateSchema,
});
export type SiteState = z.output<typeof siteStateSchema>;

export interface SiteOutput {
  mail: Mail[];
  announcements: Announcement[];
  replies: Reply[];
}

/** A zone with the pilots of the bots in it: the unit that could run anywhere. */
export class Site {
  readonly zone: Zone;
  readonly crew: Crew;
  /** A measure for placing it, and no part of its state. */
  spentMs = 0;
  /** What is going out in this tick. */
  #mail: Mail[] = [];

  constructor(zone: Zone, { pilots, shared }: CrewState = { pilots: [], shared: { turnsTaken: {}, trails: [] } }) {
    this.zone = zone;
    this.crew = new Crew(
      {
        seatOf(id) {
          const character = zone.bodies.character(id);
          return character && new Seat(zone, character);
        },
        tellPlanner: (report) => this.#mail.push(report),
        report: (event) => announce(zone, event, { kind: 'nobody' }),
      },
      zone.settings,
      zone.rulebook.plugins,
      { pilots, shared },
    );
  }

  get state(): SiteState {
    return { zone: this.zone.state, ...this.crew.state };
  }

  /** Null if it puts nothing out. */
  step(tick: number, inbox: readonly SiteMail[]): SiteOutput | null {
    const { zone, crew } = this;
    const mail: Mail[] = [];
    this.#mail = mail;
    beginTick(zone, tick);
    for (const message of inbox) this.#deliver(message, mail);
    crew.thinkDue(tick);
    attendBodies(zone);
    const { messages, announcements, replies } = zone.outbox;
    crew.perceive(zone.notices, zone.cues, announcements);
    for (const message of messages) {
      const pilot =
        message.type === 'arrive' || message.type === 'departed' ? crew.disembark(message.character.id) : null;
      if (pilot && message.type === 'departed') mail.push({ type: 'keepsake', bot: pilot.id, memory: pilot.memory });
      mail.push(pilot && message.type === 'arrive' ? { pilot, ...message } : message);
    }
    return mail.length + announcements.length + replies.length > 0 ? { mail, announcements, replies } : null;
  }

  #deliver(message: SiteMail, undeliverable: Mail[]): void {
    const { zone, crew } = this;
    if (message.type !== 'assign') {
      receive(zone, message);
      if (message.type === 'arrive' && message.pilot) crew.board(message.pilot, zone.tick);
      if (message.type === 'stage') crew.startle(message.who, zone.tick);
    } else if (zone.bodies.character(message.who)) {
      crew.assign(message, zone.tick);
      reply(zone.outbox, message.ticket, accepted());
    } else undeliverable.push(message);
  }
}
