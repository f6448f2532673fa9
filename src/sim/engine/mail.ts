import { arrivalSchema } from '../../protocol/messages.ts';
import { pilotSchema } from '../bots/pilot/state.ts';
import { z } from 'zod';
import type { ZoneMessage } from '../../protocol/messages.ts';
import type { CharacterMessage } from '../../protocol/messages.ts';
import type { Assignment } from '../bots/orders.ts';
import type { RealmMessage } from '../../protocol/messages.ts';
import type { ZoneOrder } from '../../protocol/messages.ts';
import type { PilotReport } from '../bots/orders.ts';
import { extensible } from '../../kernel/extensible.ts';
import { characterMessageSchema } from '../../protocol/messages.ts';
import { assignmentSchema } from '../bots/orders.ts';
import { realmMessageSchema } from '../../protocol/messages.ts';
import { zoneOrderSchema } from '../../protocol/messages.ts';
import { keepsakeSchema } from '../bots/orders.ts';
import { inputSlot } from '../../protocol/inputs.ts';
import type { Character } from '../../protocol/bodies.ts';

/** A bot's pilot travels with its body. */
export const passageSchema = arrivalSchema.extend({
  pilot: pilotSchema.optional(),
});
export type Passage = z.output<typeof passageSchema>;

export type ZoneMail = Passage | ZoneMessage | CharacterMessage | Assignment;
export type Mail = ZoneMail | RealmMessage | ZoneOrder | PilotReport;
export const mailSchema = extensible<Mail>(
  z.discriminatedUnion('type', [passageSchema, characterMessageSchema, assignmentSchema, realmMessageSchema, zoneOrderSchema, keepsakeSchema, pluginMessageSchema]),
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

