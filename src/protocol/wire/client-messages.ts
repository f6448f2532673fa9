// What a browser says to the server on the socket at /play.
import { z } from 'zod';
import { LANGUAGES } from '../../content/schema/common.ts';
import type { Command } from '../commands.ts';
import { MAX_CHAT_LENGTH } from '../fields.ts';

/** Chosen by the client, and returned in the `reply`. */
const request = z.int().min(0);

const word = z.string().max(80);

const password = z.string().max(200);

const credentials = { account: word, password };

const otherMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('register'), request, ...credentials }),
  z.strictObject({ type: z.literal('login'), request, ...credentials }),
  /** Logs in with the token of an earlier `account` message. */
  z.strictObject({ type: z.literal('resume'), request, token: word }),
  /** Ends the account's other logins and connections. An `account` message brings the new token. */
  z.strictObject({ type: z.literal('password'), request, password, replacement: password }),
  /** The token stops working. */
  z.strictObject({ type: z.literal('logout'), request }),
  z.strictObject({ type: z.literal('language'), request, language: z.enum(LANGUAGES) }),
  /** Makes a character and enters the world with it. */
  z.strictObject({
    type: z.literal('create'),
    request,
    name: word,
    faction: word,
    class: word,
    profession: word,
    veteran: z.boolean().optional(),
  }),
  /** A client that comes back by itself gives `since`, the tick of its first frame. It is refused if another has entered later. */
  z.strictObject({
    type: z.literal('enter'),
    request,
    character: z.int().positive(),
    since: z.int().min(0).optional(),
  }),
  /** Back to the list of characters. */
  z.strictObject({ type: z.literal('leave'), request }),
  /** Who is online, of those whose name or guild holds the text. A `people` message comes before the reply. */
  z.strictObject({ type: z.literal('who'), request, text: word }),
  /** A `card` message comes before the reply. */
  z.strictObject({ type: z.literal('card'), request, name: word }),
  /** The market's listings, or one item's with its history. A `market` message comes before the reply. */
  z.strictObject({ type: z.literal('market'), request, item: word.nullable() }),
  /**
   * A page of the chronicle: of all of it, about those whom one knows, or about them while one was last away. `name`
   * narrows it to a character or guild. A `chronicle` message comes before the reply.
   */
  z.strictObject({
    type: z.literal('chronicle'),
    request,
    scope: z.enum(['all', 'known', 'away']),
    name: word.nullable(),
    before: z.int().positive().nullable(),
  }),
  /** The last battle's report, or that of the one so many before it. A `battle` message comes before the reply. */
  z.strictObject({ type: z.literal('battle'), request, before: z.int().min(0) }),
  /** The chat box as typed: words to say, a `/command`, or a game master's `.console line`. */
  z.strictObject({ type: z.literal('typed'), request, text: z.string().max(MAX_CHAT_LENGTH + 40) }),
]);

export type ClientMessage =
  z.output<typeof otherMessageSchema> | { type: 'command'; request: number; command: Command };

/** `command` is the schema of the commands that players may send, which depends on the features. */
export function clientMessageSchemaWith(command: z.ZodType<Command>): z.ZodType<ClientMessage> {
  return z.discriminatedUnion('type', [
    ...otherMessageSchema.options,
    z.strictObject({ type: z.literal('command'), request, command }),
  ]);
}

export type ChronicleQuestion = Omit<Extract<ClientMessage, { type: 'chronicle' }>, 'type' | 'request'>;

/** What a player can ask without changing anything. */
export const QUESTIONS = ['who', 'card', 'market', 'chronicle', 'battle'] as const;

export type Question = Extract<ClientMessage, { type: (typeof QUESTIONS)[number] }>;
