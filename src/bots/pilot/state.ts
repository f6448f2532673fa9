import type { LineKey } from '../../content/line-keys.ts';
import type { Point } from '../../kernel/geometry.ts';
import { plainCopy } from '../../kernel/plain-copy.ts';
import { createRandom, type Random } from '../../kernel/random.ts';
import { NEVER } from '../../kernel/time.ts';
import { NO_GOAL, NOBODY } from '../../protocol/bodies.ts';
import type { Channel, Command, Emote } from '../../protocol/commands.ts';
import type { Order } from '../../protocol/parties.ts';
import type { Acquaintance } from '../acquaintances.ts';
import type { Assignment, Orders, Route } from '../orders.ts';
import type { Personality } from '../personality.ts';

export interface Line {
  key: LineKey;
  values: Record<string, string>;
  channel: Channel;
  /** The name that a whisper goes to. */
  to: string | null;
}

/** One small action. */
export type Step =
  /** Until within `reach` tiles. On the `lookout`, it breaks off on seeing a rival. */
  | { type: 'walk'; x: number; y: number; reach: number; lookout: boolean }
  /** Sends the command, and waits for any task that it begins. A refusal ends the errand if the step is `vital`. */
  | { type: 'do'; command: Command; vital: boolean }
  | { type: 'wait'; ticks: number }
  /** Small talk, said with this chance by an average bot. */
  | { type: 'say'; line: Line; odds: number }
  /** Until the target falls, or for this long. */
  | { type: 'fight'; target: number; ticks: number }
  /** Takes off for there, if it can. */
  | { type: 'fly'; x: number; y: number }
  | { type: 'trade'; vendor: number }
  | { type: 'cross'; link: string };

/** A run of steps that a passer-by would see as one thing. */
export interface Errand {
  doing: string;
  steps: Step[];
  /** The deadline of the first step, or NEVER until it has begun. */
  stepEnds: number;
  /** When it is dropped for new orders, or NEVER. */
  cutAt: number;
}

export type ConcernId =
  | 'dead'
  | 'riding'
  | 'flying'
  | 'delve'
  | 'dodge'
  | 'battle'
  | 'flee'
  | 'defend'
  | 'duel'
  | 'tend'
  | 'barter'
  | 'assist'
  | 'answer'
  | 'recover'
  | 'loot'
  | 'thank'
  | 'follow'
  | 'travel'
  | 'activity';

export interface Switch {
  tick: number;
  to: ConcernId;
  reason: string;
}

/** Whether it is getting nearer to where it wants to be. */
export interface Headway {
  /** Whether the time since it last thought was spent trying. */
  striving: boolean;
  goal: number;
  /** The fewest steps that have been left to that goal (0 until its path is known), and the least distance. */
  fewest: number;
  nearest: number;
  /** Ticks spent trying since it last got nearer. */
  stalled: number;
}

/** A pause to turn to someone and make a gesture. */
export interface Encounter {
  partner: number;
  emote: Emote;
  /** NEVER once it is made. */
  gestureAt: number;
  line: Line | null;
  until: number;
}

/** The last time that something of this kind passed between the bot and another. */
export interface Meeting {
  id: number;
  kind: 'answer' | 'greeting' | 'insult' | 'help' | 'duel';
  began: number;
  gestured: number;
}

export interface Manners {
  /** Emotes aimed at it that it has not yet thought about. */
  notices: { from: number; hostile: boolean; at: number }[];
  encounter: Encounter | null;
  /** The newest is last. */
  meetings: Meeting[];
  /** When it next looks for someone to greet. */
  looksAt: number;
  /** Whom it owes thanks, or NOBODY. */
  owes: number;
  invitation: { from: number; name: string; alive: boolean; answerAt: number } | null;
}

/** What it last knew of its party. */
export interface Belonging {
  party: number;
  leader: number;
  order: Order;
  /** When the others next rise in its opinion. */
  bondsAt: number;
  /** When it last asked to leave, or NEVER. */
  leftAt: number;
}

export interface Trip {
  /** What it is a trip to. */
  to: string;
  since: number;
  failures: number;
  retryAt: number;
  /** Whether it has told the person whom it follows that it may not come, and waits for them. */
  shutOut: boolean;
  /** As a leader: what it has told its party. */
  route: Route | null;
  /** As a follower: whether it has taken up its leader's route, or has had to leave it. */
  copied: boolean;
  ownWay: boolean;
}

export function newTrip(to: string, since: number): Trip {
  return { to, since, failures: 0, retryAt: 0, shutOut: false, route: null, copied: false, ownWay: false };
}

export interface Flight {
  /** The ends of the straight pieces that it is about to fly. */
  pieces: Point[];
  /** The trail that it is on, with the number of the next point; or the trail that it lays. */
  follows: { trail: number; next: number } | null;
  lays: number | null;
  /** Where it has been. */
  track: Point[];
  turningBack: boolean;
}

/** A leader's flight, as far as it has got. It belongs to the zone's crew, so it outlives the flight. */
export interface Trail {
  id: number;
  leader: number;
  goal: Point;
  points: Point[];
  finished: boolean;
  grewAt: number;
}

/** What all the pilots in a zone have in common. */
export interface Shared {
  /** For each line, the last turn at it that was taken. */
  turnsTaken: Record<string, number>;
  trails: Trail[];
}

/** What it knows of the copy that it is in. */
export interface Delve {
  zone: string;
  /** As the guide: the next pack, and since when it has waited for its party. */
  pack: number;
  waitingSince: number;
  wipes: number;
  /** The last order of its party that it has heard, and the wipes until then. */
  orderedAt: number;
  wipesBeforeOrder: number;
  cleared: boolean;
  /** Whether a visit has had its toll. */
  paid: boolean;
}

/** The half of a bot that travels with its body. */
export interface Pilot {
  id: number;
  personality: Personality;
  orders: Orders;
  random: Random;
  thinkAt: number;
  thoughtAt: number;
  /** The newest is the concern in hand. */
  switches: Switch[];
  errand: Errand | null;
  /** The spot where it is spending its time. */
  haunt: { spot: string; until: number } | null;
  headway: Headway;
  trip: Trip;
  flight: Flight | null;
  /** After a flight has gone wrong, it walks until then. */
  groundedUntil: number;
  delve: Delve | null;
  /** It has had its visit, for orders that end at this tick. */
  doneUntil: number;
  /** When it next thinks of the bounty board. */
  boardAt: number;
  /** The round of its trade that it last made an offer in. */
  offeredIn: number;
  duesAt: number;
  /** What it last called out to its side in a battle. */
  calledOut: string;
  searchesAt: number;
  /** When it will have noticed the ground that was last marked under it. */
  heedsMarksAt: number;
  manners: Manners;
  memory: Acquaintance[];
  belonging: Belonging | null;
  /** Where it is running to. */
  escape: (Point & { until: number }) | null;
  /** When it last died, a few times back. */
  deaths: number[];
  /** Until when it lies and waits to be raised, after a fight that went on without it. */
  hopesUntil: number;
  /** Until when it looks for corpses to loot. */
  lootUntil: number;
  /** Whether its bag or level has changed since it last looked over its gear. */
  unsorted: boolean;
  /** Targets, corpses and nodes that it has given up on or let pass. */
  shunned: number[];
  /** What it is about to say. */
  remarks: (Line & { at: number })[];
  quietUntil: number;
}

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
