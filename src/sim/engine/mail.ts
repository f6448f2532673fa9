import { z } from 'zod';
import { extensible } from '../../kernel/extensible.ts';
import type { Character } from '../../protocol/bodies.ts';
import { inputSlot } from '../../protocol/inputs.ts';
import type { CharacterMessage, RealmMessage, ZoneMessage, ZoneOrder } from '../../protocol/messages.ts';
import { arrivalSchema, characterMessageSchema, realmMessageSchema, zoneOrderSchema } from '../../protocol/messages.ts';
import { pluginMessageSchema } from '../../protocol/plugin-messages.ts';
import type { Assignment, PilotReport } from '../bots/orders.ts';
import { assignmentSchema } from '../bots/orders.ts';
import { pilotSchema } from '../bots/pilot/state.ts';

/** A bot's pilot travels with its body. */
export const passageSchema = arrivalSchema.extend({
  pilot: pilotSchema.optional(),
});
export type Passage = z.output<typeof passageSchema>;

export type ZoneMail = Passage | ZoneMessage | CharacterMessage | Assignment;
export type Mail = ZoneMail | RealmMessage | ZoneOrder | PilotReport;
export const mailSchema = extensible<Mail>(
  z.discriminatedUnion('type', [
    passageSchema,
    characterMessageSchema,
    assignmentSchema,
    realmMessageSchema,
    zoneOrderSchema,
    pluginMessageSchema,
  ]),
);

/** An outside input that waits for the next tick. */
export const submissionSchema = z.strictObject({
  ticket: z.number(),
  input: inputSlot,
});

export type Submission = z.output<typeof submissionSchema>;

/** The characters that are between owners. */
export function travellersIn(mail: readonly Mail[]): Character[] {
  return mail.flatMap((message) => (message.type === 'arrive' || message.type === 'departed' ? message.character : []));
}

export function isPilotReport(mail: Mail): mail is PilotReport {
  return 'bot' in mail;
}
