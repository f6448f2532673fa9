import { z } from 'zod';
import { LINE_KEYS } from '../../../content/line-keys.ts';
import { extensible } from '../../../kernel/extensible.ts';
import { notify } from '../../../kernel/hooks.ts';
import { createRandom } from '../../../kernel/random.ts';
import { keyOf, nameOfType, pointSchema, randomSchema } from '../../../kernel/schemas.ts';
import { shaped } from '../../../kernel/shapes.ts';
import { NEVER } from '../../../kernel/time.ts';
import { NO_GOAL, NOBODY } from '../../../protocol/bodies.ts';
import type { Channel } from '../../../protocol/commands.ts';
import { commandSlot, EMOTES } from '../../../protocol/commands.ts';
import type { AnyOf } from '../../../protocol/extensions.ts';
import { pluginStatesSchema } from '../../../protocol/plugin-state.ts';
import type { Concerns, PilotFields, SharedFields, Steps } from '../../extensions.ts';
import type { StateSlice } from '../../state-slice.ts';
import { withState } from '../../state-slice.ts';
import { acquaintanceSchema } from '../acquaintances.ts';
import type { Assignment } from '../orders.ts';
import { ordersSchema } from '../orders.ts';
import { personalitySchema } from '../personality.ts';

export const lineSchema = z.strictObject({
  key: keyOf(LINE_KEYS),
  values: z.record(z.string(), z.string()),
  channel: nameOfType<Channel>(),
  /** The name that a whisper goes to. */
  to: z.string().nullable(),
});
export type Line = z.output<typeof lineSchema>;

const coreStepSchema = z.discriminatedUnion('type', [
  /** Until within `reach` tiles. On the `lookout`, it breaks off on seeing a rival. */
  z.strictObject({ type: z.literal('walk'), x: z.number(), y: z.number(), reach: z.number(), lookout: z.boolean() }),
  /** Sends the command, and waits for any task that it begins. A refusal ends the errand if the step is `vital`, and is noted among the switches if it is `noted`. */
  z.strictObject({
    type: z.literal('do'),
    command: commandSlot,
    vital: z.boolean(),
    noted: z.literal(true).optional(),
  }),
  z.strictObject({ type: z.literal('wait'), ticks: z.number() }),
  /** Small talk, said with this chance by an average bot. */
  z.strictObject({ type: z.literal('say'), line: lineSchema, odds: z.number() }),
  /** Until the target falls, or for this long. */
  z.strictObject({ type: z.literal('fight'), target: z.number(), ticks: z.number() }),
  z.strictObject({ type: z.literal('trade'), vendor: z.number() }),
]);
/** One small action. */
export type Step = z.output<typeof coreStepSchema> | AnyOf<Steps>;
export const stepSchema = extensible<Step>(coreStepSchema);

/** A run of steps that a passer-by would see as one thing. */
export const errandSchema = z.strictObject({
  doing: z.string(),
  steps: z.array(stepSchema),
  /** The deadline of the first step, or NEVER until it has begun. */
  stepEnds: z.number(),
  /** When it is dropped for new orders, or NEVER. */
  cutAt: z.number(),
});
export type Errand = z.output<typeof errandSchema>;

export type ConcernId =
  'dead' | 'dodge' | 'flee' | 'defend' | 'answer' | 'recover' | 'loot' | 'thank' | 'activity' | AnyOf<Concerns>;

export const switchSchema = z.strictObject({
  tick: z.number(),
  to: nameOfType<ConcernId>(),
  reason: z.string(),
});
export type Switch = z.output<typeof switchSchema>;

/** Whether it is getting nearer to where it wants to be. */
export const headwaySchema = z.strictObject({
  /** Whether the time since it last thought was spent trying. */
  striving: z.boolean(),
  goal: z.number(),
  /** The fewest steps that have been left to that goal (0 until its path is known), and the least distance. */
  fewest: z.number(),
  nearest: z.number(),
  /** Ticks spent trying since it last got nearer. */
  stalled: z.number(),
});
export type Headway = z.output<typeof headwaySchema>;

/** A pause to turn to someone and make a gesture. */
export const encounterSchema = z.strictObject({
  partner: z.number(),
  emote: z.enum(EMOTES),
  /** NEVER once it is made. */
  gestureAt: z.number(),
  line: lineSchema.nullable(),
  until: z.number(),
});
export type Encounter = z.output<typeof encounterSchema>;

/** The last time that something of this kind passed between the bot and another. */
export const meetingSchema = z.strictObject({
  id: z.number(),
  /** Such as `greeting` or `insult`. */
  kind: z.string(),
  began: z.number(),
  gestured: z.number(),
});
export type Meeting = z.output<typeof meetingSchema>;

export const mannersSchema = z.strictObject({
  /** Emotes aimed at it that it has not yet thought about. */
  notices: z.array(z.strictObject({ from: z.number(), hostile: z.boolean(), at: z.number() })),
  encounter: encounterSchema.nullable(),
  /** The newest is last. */
  meetings: z.array(meetingSchema),
  /** When it next looks for someone to greet. */
  looksAt: z.number(),
  /** Whom it owes thanks, or NOBODY. */
  owes: z.number(),
});
export type Manners = z.output<typeof mannersSchema>;

const coreSharedSchema = z.strictObject({});

/** What all the pilots in a zone have in common. */
export type Shared = SharedFields;
export const sharedSchema = extensible<Shared>(coreSharedSchema);

/** The half of a bot that travels with its body. */
const corePilotSchema = z.strictObject({
  id: z.number(),
  personality: personalitySchema,
  orders: ordersSchema,
  random: randomSchema,
  thinkAt: z.number(),
  thoughtAt: z.number(),
  /** The newest is the concern in hand. */
  switches: z.array(switchSchema),
  errand: errandSchema.nullable(),
  /** The spot where it is spending its time. */
  haunt: z.strictObject({ spot: z.string(), until: z.number() }).nullable(),
  headway: headwaySchema,
  /** When it will have noticed the ground that was last marked under it. */
  heedsMarksAt: z.number(),
  manners: mannersSchema,
  memory: z.array(acquaintanceSchema),
  /** Where it is running to. */
  escape: pointSchema.extend({ until: z.number() }).nullable(),
  /** When it last died, a few times back. */
  deaths: z.array(z.number()),
  /** Until when it lies and waits to be raised, after a fight that went on without it. */
  hopesUntil: z.number(),
  /** Until when it looks for corpses to loot. */
  lootUntil: z.number(),
  /** Whether its bag or level has changed since it last looked over its gear. */
  unsorted: z.boolean(),
  /** Targets, corpses and nodes that it has given up on or let pass. */
  shunned: z.array(z.number()),
  /** What it is about to say. */
  remarks: z.array(lineSchema.extend({ at: z.number() })),
  quietUntil: z.number(),
  plugins: pluginStatesSchema,
});
export type Pilot = z.output<typeof corePilotSchema> & PilotFields;
export const pilotSchema = extensible<Pilot>(corePilotSchema);

export function newPilot(
  { who, personality, orders, seed }: Assignment,
  slices: readonly StateSlice<PilotFields, number>[],
  tick: number,
): Pilot {
  const own: Omit<Pilot, keyof PilotFields> = {
    id: who,
    personality,
    orders,
    random: createRandom(seed, `pilot ${who} ${tick}`),
    thinkAt: NEVER,
    thoughtAt: tick,
    switches: [],
    errand: null,
    haunt: null,
    headway: { striving: false, goal: NO_GOAL, fewest: 0, nearest: 0, stalled: 0 },
    heedsMarksAt: 0,
    manners: {
      notices: [],
      encounter: null,
      meetings: [],
      looksAt: tick + (who % 300),
      owes: NOBODY,
    },
    memory: [],
    escape: null,
    deaths: [],
    hopesUntil: 0,
    lootUntil: 0,
    unsorted: true,
    shunned: [],
    remarks: [],
    quietUntil: 0,
  };
  return shaped(withState(own, slices, tick));
}

/** Drops all that it was in the middle of on this map. */
export function clearMind(pilot: Pilot, hooks: readonly ((pilot: Pilot) => void)[] | undefined): void {
  pilot.errand = null;
  pilot.haunt = null;
  pilot.escape = null;
  pilot.lootUntil = 0;
  pilot.shunned = [];
  pilot.manners.encounter = null;
  pilot.manners.owes = NOBODY;
  pilot.headway.goal = NO_GOAL;
  notify(hooks, pilot);
}
