import { z } from 'zod';
import { assignmentSchema, reportSchema } from '../bots/orders.ts';
import { pilotSchema } from '../bots/pilot/state.ts';
import type { Character } from '../../protocol/bodies.ts';
import { inputSchema } from '../../protocol/inputs.ts';
import {
  arrivalSchema,
  characterMessageSchema,
  partyNewsSchema,
  realmMessageSchema,
  siegeNewsSchema,
  zoneOrderSchema,
} from '../../protocol/messages.ts';

/** A bot's pilot travels with its body. */
export const passageSchema = arrivalSchema.extend({
  pilot: pilotSchema.optional(),
});
export type Passage = z.output<typeof passageSchema>;

export const zoneMailSchema = z.discriminatedUnion('type', [
  passageSchema,
  partyNewsSchema,
  siegeNewsSchema,
  characterMessageSchema,
  assignmentSchema,
]);
export type ZoneMail = z.output<typeof zoneMailSchema>;

export const mailSchema = z.discriminatedUnion('type', [
  zoneMailSchema,
  realmMessageSchema,
  zoneOrderSchema,
  reportSchema,
]);
export type Mail = z.output<typeof mailSchema>;

/** An outside input that waits for the next tick. */
export const submissionSchema = z.strictObject({
  ticket: z.number(),
  input: inputSchema,
});
export type Submission = z.output<typeof submissionSchema>;

/** The characters that are between owners. */
export function travellersIn(mail: readonly Mail[]): Character[] {
  return mail.flatMap((message) => (message.type === 'arrive' || message.type === 'departed' ? message.character : []));
}
