import { z } from 'zod';
import { LINE_KEYS } from '../../../content/line-keys.ts';
import { plainCopy } from '../../../kernel/plain-copy.ts';
import { createRandom } from '../../../kernel/random.ts';
import { keyOf, pointSchema, randomSchema } from '../../../kernel/schemas.ts';
import { NEVER } from '../../../kernel/time.ts';
import { NO_GOAL, NOBODY } from '../../../protocol/bodies.ts';
import { CHANNELS, commandSchema, EMOTES } from '../../../protocol/commands.ts';
import { ORDERS } from '../../../features/parties/protocol.ts';
import { acquaintanceSchema } from '../acquaintances.ts';
import type { Assignment } from '../orders.ts';
import { ordersSchema, routeSchema } from '../orders.ts';
import { personalitySchema } from '../personality.ts';

export const lineSchema = z.strictObject({
  key: keyOf(LINE_KEYS),
  values: z.record(z.string(), z.string()),
  channel: z.enum(CHANNELS),
  /** The name that a whisper goes to. */
  to: z.string().nullable(),
});
export type Line = z.output<typeof lineSchema>;

/** One small action. */
export const stepSchema = z.discriminatedUnion('type', [
  /** Until within `reach` tiles. On the `lookout`, it breaks off on seeing a rival. */
  z.strictObject({ type: z.literal('walk'), x: z.number(), y: z.number(), reach: z.number(), lookout: z.boolean() }),
  /** Sends the command, and waits for any task that it begins. A refusal ends the errand if the step is `vital`. */
  z.strictObject({ type: z.literal('do'), command: commandSchema, vital: z.boolean() }),
  z.strictObject({ type: z.literal('wait'), ticks: z.number() }),
  /** Small talk, said with this chance by an average bot. */
  z.strictObject({ type: z.literal('say'), line: lineSchema, odds: z.number() }),
  /** Until the target falls, or for this long. */
  z.strictObject({ type: z.literal('fight'), target: z.number(), ticks: z.number() }),
  /** Takes off for there, if it can. */
  z.strictObject({ type: z.literal('fly'), x: z.number(), y: z.number() }),
  z.strictObject({ type: z.literal('trade'), vendor: z.number() }),
  z.strictObject({ type: z.literal('cross'), link: z.string() }),
]);
export type Step = z.output<typeof stepSchema>;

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

export const concernIdSchema = z.enum([
  'dead',
  'riding',
  'flying',
  'delve',
  'dodge',
  'battle',
  'flee',
  'defend',
  'duel',
  'tend',
  'barter',
  'assist',
  'answer',
  'recover',
  'loot',
  'thank',
  'follow',
  'travel',
  'activity',
]);
export type ConcernId = z.output<typeof concernIdSchema>;

export const switchSchema = z.strictObject({
  tick: z.number(),
  to: concernIdSchema,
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
  kind: z.enum(['answer', 'greeting', 'insult', 'help', 'duel']),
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
  invitation: z
    .strictObject({ from: z.number(), name: z.string(), alive: z.boolean(), answerAt: z.number() })
    .nullable(),
});
export type Manners = z.output<typeof mannersSchema>;

/** What it last knew of its party. */
export const belongingSchema = z.strictObject({
  party: z.number(),
  leader: z.number(),
  order: z.enum(ORDERS),
  /** When the others next rise in its opinion. */
  bondsAt: z.number(),
  /** When it last asked to leave, or NEVER. */
  leftAt: z.number(),
});
export type Belonging = z.output<typeof belongingSchema>;

export const tripSchema = z.strictObject({
  /** What it is a trip to. */
  to: z.string(),
  since: z.number(),
  failures: z.number(),
  retryAt: z.number(),
  /** Whether it has told the person whom it follows that it may not come, and waits for them. */
  shutOut: z.boolean(),
  /** As a leader: what it has told its party. */
  route: routeSchema.nullable(),
  /** As a follower: whether it has taken up its leader's route, or has had to leave it. */
  copied: z.boolean(),
  ownWay: z.boolean(),
});
export type Trip = z.output<typeof tripSchema>;

export function newTrip(to: string, since: number): Trip {
  return { to, since, failures: 0, retryAt: 0, shutOut: false, route: null, copied: false, ownWay: false };
}

export const flightSchema = z.strictObject({
  /** The ends of the straight pieces that it is about to fly. */
  pieces: z.array(pointSchema),
  /** The trail that it is on, with the number of the next point; or the trail that it lays. */
  follows: z.strictObject({ trail: z.number(), next: z.number() }).nullable(),
  lays: z.number().nullable(),
  /** Where it has been. */
  track: z.array(pointSchema),
  turningBack: z.boolean(),
});
export type Flight = z.output<typeof flightSchema>;

/** A leader's flight, as far as it has got. It belongs to the zone's crew, so it outlives the flight. */
export const trailSchema = z.strictObject({
  id: z.number(),
  leader: z.number(),
  goal: pointSchema,
  points: z.array(pointSchema),
  finished: z.boolean(),
  grewAt: z.number(),
});
export type Trail = z.output<typeof trailSchema>;

/** What all the pilots in a zone have in common. */
export const sharedSchema = z.strictObject({
  /** For each line, the last turn at it that was taken. */
  turnsTaken: z.record(z.string(), z.number()),
  trails: z.array(trailSchema),
});
export type Shared = z.output<typeof sharedSchema>;

/** What it knows of the copy that it is in. */
export const delveSchema = z.strictObject({
  zone: z.string(),
  /** As the guide: the next pack, and since when it has waited for its party. */
  pack: z.number(),
  waitingSince: z.number(),
  wipes: z.number(),
  /** The last order of its party that it has heard, and the wipes until then. */
  orderedAt: z.number(),
  wipesBeforeOrder: z.number(),
  cleared: z.boolean(),
  /** Whether a visit has had its toll. */
  paid: z.boolean(),
});
export type Delve = z.output<typeof delveSchema>;

/** The half of a bot that travels with its body. */
export const pilotSchema = z.strictObject({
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
  trip: tripSchema,
  flight: flightSchema.nullable(),
  /** After a flight has gone wrong, it walks until then. */
  groundedUntil: z.number(),
  delve: delveSchema.nullable(),
  /** It has had its visit, for orders that end at this tick. */
  doneUntil: z.number(),
  /** When it next thinks of the bounty board. */
  boardAt: z.number(),
  /** The round of its trade that it last made an offer in. */
  offeredIn: z.number(),
  duesAt: z.number(),
  /** What it last called out to its side in a battle. */
  calledOut: z.string(),
  searchesAt: z.number(),
  /** When it will have noticed the ground that was last marked under it. */
  heedsMarksAt: z.number(),
  manners: mannersSchema,
  memory: z.array(acquaintanceSchema),
  belonging: belongingSchema.nullable(),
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
});
export type Pilot = z.output<typeof pilotSchema>;

export function newPilot({ who, personality, orders, memory, seed }: Assignment, tick: number): Pilot {
  return plainCopy<Pilot>({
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
    trip: newTrip('', tick),
    flight: null,
    groundedUntil: 0,
    delve: null,
    doneUntil: 0,
    boardAt: 0,
    offeredIn: 0,
    duesAt: 0,
    calledOut: '',
    searchesAt: NEVER,
    heedsMarksAt: 0,
    manners: {
      notices: [],
      encounter: null,
      meetings: [],
      looksAt: tick + (who % 300),
      owes: NOBODY,
      invitation: null,
    },
    memory,
    belonging: null,
    escape: null,
    deaths: [],
    hopesUntil: 0,
    lootUntil: 0,
    unsorted: true,
    shunned: [],
    remarks: [],
    quietUntil: 0,
  });
}

/** Drops all that it was in the middle of on this map. */
export function clearMind(pilot: Pilot): void {
  pilot.errand = null;
  pilot.haunt = null;
  pilot.flight = null;
  pilot.escape = null;
  pilot.lootUntil = 0;
  pilot.shunned = [];
  pilot.trip.retryAt = 0;
  pilot.manners.encounter = null;
  pilot.manners.owes = NOBODY;
  pilot.headway.goal = NO_GOAL;
}
