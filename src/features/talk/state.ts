import { z } from 'zod';
import type { LineKey } from '../../content/line-keys.ts';
import { LANGUAGES } from '../../content/schema/common.ts';
import { nameOfType, pointSchema } from '../../kernel/schemas.ts';
import type { Channel } from '../../protocol/commands.ts';
import { commandSlot, stockLineSchema } from '../../protocol/commands.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { errandSchema } from '../../sim/bots/pilot/state.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../sim/bots/planner/state.ts';
import type { Understanding } from './protocol.ts';
import { understandingSchema } from './protocol.ts';

export const whereSchema = pointSchema.extend({ map: z.string() });

/** A person's line, as the bots take it. */
export const hearingSchema = z.strictObject({
  speaker: z.strictObject({
    id: z.number(),
    name: z.string(),
    faction: z.string(),
    level: z.number(),
    class: z.string().optional(),
  }),
  at: whereSchema,
  channel: nameOfType<Channel>(),
  text: z.string(),
  understanding: understandingSchema,
});
export type Hearing = z.output<typeof hearingSchema>;

const wordsSchema = z.strictObject({ key: nameOfType<LineKey>(), values: z.record(z.string(), z.string()) });
export type Words = z.output<typeof wordsSchema>;

/** Somewhere that a bot can take a person. */
export const landmarkSchema = whereSchema.extend({ name: z.string() });
export type Landmark = z.output<typeof landmarkSchema>;

/** `reason` is for the observatory. */
const preparedSchema = wordsSchema.extend({
  reason: z.string(),
  /** The answer to "why?". */
  because: wordsSchema.optional(),
  /** Another line, which is put around it. */
  frame: nameOfType<LineKey>().optional(),
});
export type Prepared = z.output<typeof preparedSchema>;

export interface Reply extends Prepared {
  /** What "where?" and "how much?" will refer to. */
  subject?: Pick<Understanding, 'item' | 'place' | 'who' | 'amenity'>;
  /** It offers to lead there. */
  landmark?: Landmark;
  /** Whether this bot always says it in the same words. */
  isHabit?: true;
}

/** A line that one bot is to answer. */
const addressSchema = z.strictObject({
  hearing: hearingSchema,
  /** Whether it was whispered to, or named. */
  isAddressed: z.boolean(),
  /** Of an order: whether it is for the whole party. */
  isForAll: z.boolean(),
  /** If not, it only does as it is told. */
  speaks: z.boolean(),
  /** The answer, if its planner knows it. */
  prepared: preparedSchema.nullable(),
  /** The number of the question, while a language model is to be asked. */
  question: z.number().nullable(),
  /** Whether the person has already waited for the model. */
  isLate: z.boolean(),
});
export type Address = z.output<typeof addressSchema>;

const conversationSchema = z.strictObject({
  /** NOBODY for one among bots, which anyone near may join. */
  partner: z.number(),
  until: z.number(),
  /** Until when it stands and faces its partner. */
  attendsUntil: z.number(),
  /** What was last asked, with what the answer was about. */
  topic: understandingSchema,
  last: stockLineSchema.nullable(),
  because: wordsSchema.nullable(),
  /** Where it has offered to lead. */
  landmark: landmarkSchema.nullable(),
});
export type Conversation = z.output<typeof conversationSchema>;

const favourFields = {
  person: z.number(),
  name: z.string(),
  language: z.enum(LANGUAGES).nullable(),
  to: landmarkSchema,
  until: z.number(),
};

/** What it has agreed to do for a person. */
const favourSchema = z.discriminatedUnion('kind', [
  /** `fetches` is where the person stood, until it has first got to them. */
  z.strictObject({
    kind: z.literal('lead'),
    ...favourFields,
    hasCalled: z.boolean(),
    hasTriedEntrance: z.boolean(),
    fetches: pointSchema.nullable(),
  }),
  /** It goes to within `reach` tiles of the person, and then runs the errand. */
  z.strictObject({ kind: z.literal('meet'), ...favourFields, reach: z.number(), errand: errandSchema }),
]);
export type Favour = z.output<typeof favourSchema>;

const talkSchema = z.strictObject({
  unanswered: z.array(addressSchema.extend({ answerAt: z.number(), showsTyping: z.boolean() })),
  conversations: z.array(conversationSchema),
  favour: favourSchema.nullable(),
});
export type Talk = z.output<typeof talkSchema>;

export const talkPilotSchema = z.strictObject({
  /** Null while nobody talks to it. */
  talk: talkSchema.nullable(),
  /** When words have moved its opinion of someone, over the last day. */
  swayed: z.array(z.strictObject({ by: z.number(), at: z.number(), isKind: z.boolean() })),
});

const enquirySchema = z.strictObject({
  id: z.number(),
  hearing: hearingSchema,
  closesAt: z.number(),
  bids: z.array(z.strictObject({ bot: z.number(), eagerness: z.number(), isInThread: z.boolean() })),
});
export type Enquiry = z.output<typeof enquirySchema>;

export const talkPlannerSchema = z.strictObject({
  talk: z.strictObject({
    nextId: z.number(),
    /** Lines that were said to nobody in particular, while the bots that heard them say how keen they are to answer. */
    enquiries: z.array(enquirySchema),
    /** Bots that have said that they will join a person's party. */
    promises: z.array(
      z.strictObject({
        bot: z.number(),
        person: z.number(),
        place: z.string().nullable(),
        actsAt: z.number(),
        until: z.number(),
      }),
    ),
    /** Lines that a language model has been asked about. */
    questions: z.array(z.strictObject({ id: z.number(), bot: z.number(), hearing: hearingSchema, until: z.number() })),
  }),
});

const heardSchema = z.strictObject({
  type: z.literal('heard'),
  from: z.number(),
  at: whereSchema,
  channel: nameOfType<Channel>(),
  to: z.string().nullable(),
  text: z.string(),
  /** Those within earshot, the nearest first. */
  near: z.array(z.number()),
});
export type Heard = z.output<typeof heardSchema>;

const toCharacter = { who: z.number(), ticket: z.null() };

export const talkMessageSchema = z.discriminatedUnion('type', [
  heardSchema,
  z.strictObject({ type: z.literal('addressed'), ...toCharacter, address: addressSchema }),
  z.strictObject({ type: z.literal('canvassed'), ...toCharacter, enquiry: z.number(), hearing: hearingSchema }),
  /** A person has spoken in its party. */
  z.strictObject({ type: z.literal('hushed'), ...toCharacter }),
  z.strictObject({
    type: z.literal('bid'),
    bot: z.number(),
    enquiry: z.number(),
    eagerness: z.number(),
    isInThread: z.boolean(),
  }),
  z.strictObject({ type: z.literal('promise'), bot: z.number(), person: z.number() }),
  /** The command that someone's words stand for. It never parts with anything of theirs. */
  z.strictObject({ type: z.literal('on-behalf'), bot: z.number(), person: z.number(), command: commandSlot }),
]);

export const converseStepSchema = z.strictObject({
  type: z.literal('converse'),
  partner: z.number(),
  odds: z.number(),
});

type TalkMessage = z.output<typeof talkMessageSchema>;

declare module '../../protocol/extensions.ts' {
  interface Messages {
    talk: TalkMessage;
  }
}

declare module '../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof talkPilotSchema> {}
  interface PlannerFields extends z.output<typeof talkPlannerSchema> {}
  interface RealmParts {
    /** People's lines of this tick, until the planner takes them. */
    heard: Heard[];
  }
  interface Notices {
    talk:
      | { type: 'addressed'; to: number; address: Address }
      | { type: 'canvassed'; to: number; enquiry: number; hearing: Hearing }
      | { type: 'hushed'; to: number };
  }
  interface Concerns {
    talk: 'favour' | 'listening';
  }
  interface Steps {
    talk: z.output<typeof converseStepSchema>;
  }
  interface FeaturePilotHooks {
    /** Its answer to a meaning that this feature brings. It may act as it answers. */
    replyTo(bot: Bot, hearing: Hearing): Reply | undefined;
    /** Whether it has anything to say to such a meaning, when it was not spoken to. */
    hasReplyTo(bot: Bot, hearing: Hearing): boolean | undefined;
  }
  interface FeaturePlannerHooks {
    /** The answer, for a meaning that is about the realm and not about the bot's surroundings. */
    prepareReply(planner: Planner, bot: BotRecord, hearing: Hearing): Prepared | undefined;
  }
}
