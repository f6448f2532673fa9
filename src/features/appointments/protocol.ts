import { z } from 'zod';
import { command, idField, nameField } from '../../protocol/fields.ts';
import type { Role } from '../parties/protocol.ts';

/** Who may sign up without being asked. */
export const CIRCLES = ['guild', 'faction'] as const;
export type Circle = (typeof CIRCLES)[number];

/** Why a bot turns an outing down. */
export const OBJECTIONS = ['busy', 'unfit', 'unwilling', 'grudge'] as const;
export type Objection = (typeof OBJECTIONS)[number];

export const MOST_APPOINTMENTS = 6;
/** A person's companions join them from this long before the hour until this long after it. */
export const MEETING_MINUTES = { before: 10, after: 15 };

/** An outing that has been arranged for a later hour. `at` is by the realm's clock. */
export interface AppointmentView {
  id: number;
  map: string;
  at: number;
  seats: number;
  /** The host first. */
  members: { name: string; role: Role }[];
  asked: string[];
  openTo: Circle | null;
  company: string | null;
  /** The viewer's part in it. */
  status: 'host' | 'going' | 'asked' | 'open';
}

const outing = z
  .int()
  .positive()
  .nullable()
  .default(null)
  .describe('The id of the outing. With null, the next that fits.');

export const appointmentCommandSchema = z.discriminatedUnion('type', [
  command('outing-plan', 'Plans a dungeon or raid for the next time that the clock shows this hour.', {
    map: idField,
    hour: z.int().min(0).max(23),
    meeting: idField.nullable().default(null).describe("The capital in which bots prepare. With null, one's own."),
  }),
  command('outing-ask', 'Asks someone to come on an outing that one is going on.', { name: nameField, outing }),
  command('outing-open', "Announces one's outing to one's guild or faction, who may then sign up.", {
    to: z.enum(CIRCLES),
    outing,
  }),
  command('outing-answer', 'Agrees to an outing, or turns it down. One can also back out until it begins.', {
    accept: z.boolean(),
    reason: z.enum(OBJECTIONS).nullable().default(null),
    outing,
  }),
  command('outing-cancel', "Calls one's own outing off.", { outing }),
  command('outing-list', "Lists one's appointments, and the outings that one could join.", {}),
]);

interface About {
  actor: string;
  outing: number;
  map: string;
  /** By the realm's clock. */
  at: number;
}

export type AppointmentEvent =
  /** `outing` is its id, and `at` its start by the realm's clock. */
  | ({ type: 'OUTING_PLANNED' | 'OUTING_ACCEPTED' | 'OUTING_CALLED_OFF' } & About)
  | ({ type: 'OUTING_ASKED'; target: string } & About)
  | ({ type: 'OUTING_DECLINED'; reason: Objection | null } & About)
  | ({ type: 'OUTING_ANNOUNCED'; to: Circle; guild: string | null; level: number } & About)
  /** Its hour has come. `guild` is the one that leads it, and `company` the one that makes it. */
  | ({ type: 'OUTING_BEGUN'; members: string[]; guild: string | null; company: string | null } & About)
  /** `actor` had agreed to it, and has not come. */
  | ({ type: 'OUTING_MISSED' } & About)
  /** A bot has given up a wish before its hour. */
  | { type: 'WISH_DROPPED'; actor: string; intent: 'instance' | 'raid' };

export const APPOINTMENT_EVENTS: readonly AppointmentEvent['type'][] = [
  'OUTING_PLANNED',
  'OUTING_ASKED',
  'OUTING_ANNOUNCED',
  'OUTING_ACCEPTED',
  'OUTING_DECLINED',
  'OUTING_CALLED_OFF',
  'OUTING_BEGUN',
  'OUTING_MISSED',
  'WISH_DROPPED',
];

export const APPOINTMENT_REFUSALS = {
  'no-outing': 'You have no such outing, or it has begun.',
  'not-an-outing': 'An outing goes to a dungeon or a raid.',
  'outing-too-hard': 'That place is above your level.',
  'outing-clash': 'You have another outing less than two hours from that one.',
  'too-many-outings': 'You have as many appointments as one can have.',
  'outing-full': 'Every seat is taken, or kept for someone who has been asked.',
  'already-asked': 'They have been asked already.',
  'not-host': 'Only whoever planned the outing may do that.',
  'just-announced': 'You have only just announced an outing to them.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    appointments: z.output<typeof appointmentCommandSchema>;
  }
  interface Events {
    appointments: AppointmentEvent;
  }
  interface Refusals {
    appointments: keyof typeof APPOINTMENT_REFUSALS;
  }
  interface ViewFields {
    appointments: AppointmentView[];
  }
}
