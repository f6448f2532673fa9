import { z } from 'zod';
import { LANGUAGES } from '../../content/schema/common.ts';
import { AMENITIES, MEANINGS, type Meaning } from '../../content/schema/talk.ts';
import { plainCopy } from '../../kernel/plain-copy.ts';
import type { Channel } from '../../protocol/commands.ts';
import { command, entityField, MAX_CHAT_LENGTH } from '../../protocol/fields.ts';
import type { Wording } from '../../protocol/typed/wording.ts';

/** What a line means. A slot that the line does not fill is left out. */
export const understandingSchema = z.strictObject({
  meaning: z.enum(MEANINGS),
  item: z.string().optional(),
  count: z.number().optional(),
  /** For one piece. */
  price: z.number().optional(),
  /** A map, or `map/spot`. */
  place: z.string().optional(),
  roles: z.array(z.enum(['tank', 'healer', 'damage'])).optional(),
  /** A character's name, a role, or the id of a class, a monster or an NPC. */
  who: z.string().optional(),
  /** For a call: how many of each of its roles. */
  headcounts: z.array(z.number()).optional(),
  amenity: z.enum(AMENITIES).optional(),
  level: z.number().optional(),
  /** Whether the line is about the speaker, or about the listener. */
  /** Who is to be healed or revived, if not the speaker. */
  patient: z.string().optional(),
  about: z.enum(['speaker', 'listener']).optional(),
  language: z.enum(LANGUAGES).optional(),
});
export type Understanding = z.output<typeof understandingSchema>;

export const followCommandSchema = command(
  'follow',
  'Keeps up with a character in view, also through portals and onto ferries, until one walks, stops or attacks.',
  { target: entityField },
);

export const typingCommandSchema = command('typing', 'Shows someone that an answer is on its way.', {
  target: entityField,
});

export const talkCharacterSchema = z.strictObject({
  /** Whom it follows, where it last saw them, and when it gives up if it does not see them again. */
  follows: z
    .strictObject({
      leader: z.number(),
      map: z.string(),
      x: z.number(),
      y: z.number(),
      until: z.number(),
      asksAt: z.number(),
    })
    .nullable(),
});

/** What a language model has made of a line that the rules did not understand. */
export const modelAnswerSchema = z.strictObject({
  type: z.literal('model-answer'),
  question: z.number(),
  meaning: z.enum(MEANINGS),
  text: z.string().max(MAX_CHAT_LENGTH),
});

export type TalkEvent =
  /** The bot `actor` is about to answer whoever gets this. */
  | { type: 'TYPING'; actor: string }
  /** The bot `actor` has taken a line of `target` so, and answers for that `reason`. */
  | {
      type: 'UNDERSTOOD';
      actor: string;
      target: string;
      channel: Channel;
      text: string;
      meaning: Meaning;
      slots: Slots;
      reason: string;
    }
  /** No rule has understood this line of a person. */
  | { type: 'NOT_UNDERSTOOD'; actor: string; channel: Channel; text: string }
  /** The bot `actor` leaves a line of `target` to the language model. `facts` is what the model is told. */
  | { type: 'MODEL_ASKED'; actor: string; target: string; question: number; text: string; facts: string[] }
  /** Sent to a player who enters a realm whose bots may ask a language model. */
  | { type: 'MODEL_NOTICE'; actor: string };

export const MODEL_NOTICE: Wording = {
  en: 'In this realm, a line that you address to a bot may be sent to a language model, if the bot does not understand it.',
  de: 'In diesem Reich kann eine Zeile, die du an einen Bot richtest, an ein Sprachmodell gehen, wenn der Bot sie nicht versteht.',
};

export type Slots = Pick<Understanding, 'item' | 'count' | 'price' | 'place' | 'roles' | 'who'>;

export function slotsOf({ item, count, price, place, roles, who }: Understanding): Slots {
  return plainCopy({ item, count, price, place, roles, who });
}

export const TALK_EVENTS: readonly TalkEvent['type'][] = [
  'TYPING',
  'UNDERSTOOD',
  'NOT_UNDERSTOOD',
  'MODEL_ASKED',
  'MODEL_NOTICE',
];

declare module '../../protocol/extensions.ts' {
  interface CharacterFields extends z.output<typeof talkCharacterSchema> {}
  interface Commands {
    talk: z.output<typeof followCommandSchema>;
  }
  interface InternalCommands {
    talk: z.output<typeof typingCommandSchema>;
  }
  interface Inputs {
    talk: z.output<typeof modelAnswerSchema>;
  }
  interface Events {
    talk: TalkEvent;
  }
}
