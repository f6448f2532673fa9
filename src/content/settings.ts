import { z } from 'zod';
import { LANGUAGES, share } from './schema/common.ts';

const secondsOf = (fallback: number): z.ZodDefault<z.ZodNumber> => z.number().positive().max(86_400).default(fallback);

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

const yardsOf = (fallback: number): z.ZodDefault<z.ZodNumber> => z.number().positive().max(200).default(fallback);
const adjustmentOf = (fallback: number): z.ZodDefault<z.ZodNumber> => z.number().min(-1).max(1).default(fallback);

/** The least and the most seconds. */
function spanOf(least: number, most: number): z.ZodDefault<z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>> {
  const second = z.number().min(0.5).max(3600);
  return z
    .tuple([second, second])
    .refine(([low, high]) => low <= high, 'the shorter time must come first')
    .default([least, most]);
}

const encounterSettings = z.strictObject({
  /** How near an emote, a helper or a friend must be. */
  noticeYards: yardsOf(25),
  answerAfterSeconds: spanOf(1, 3),
  answerEverySeconds: secondsOf(15),
  samePartnerEverySeconds: secondsOf(120),
  greetingYards: yardsOf(12),
  greetingSeconds: secondsOf(5),
  samePairEverySeconds: secondsOf(300),
  playersRemembered: z.int().min(0).max(1000).default(32),
  /** How long the strongest opinion takes to fade to nothing. */
  opinionDays: z.number().positive().default(14),
});

const partySettings = z.strictObject({
  answerAfterSeconds: spanOf(2, 4),
  /** Added to sociability, to give the chance of accepting an invitation. */
  adjustment: z
    .strictObject({
      rest: adjustmentOf(-0.5),
      profession: adjustmentOf(-0.25),
      economy: adjustmentOf(-0.25),
      adventure: adjustmentOf(0.2),
      instance: adjustmentOf(0.2),
      other: adjustmentOf(0.1),
      /** The most that an opinion of the inviter adds or takes away. */
      opinion: share.default(0.25),
    })
    .prefault({}),
  followYards: yardsOf(3),
  haltYards: yardsOf(5),
  assistYards: yardsOf(40),
  assistFromHealth: share.default(0.3),
  /** It stays out of fights with creatures more levels above it than this. */
  assistLevelsAbove: z.int().min(0).default(2),
  /** In a person's party, a change of plan waits until the bot has been a member this long. */
  loyaltyAfterSeconds: z.number().min(0).default(2700),
  afkSeconds: secondsOf(600),
  idleSeconds: secondsOf(600),
});

const sizeOf = (fallback: number): z.ZodDefault<z.ZodNumber> => z.int().min(1).max(40).default(fallback);

const groupSettings = z.strictObject({
  /** The most members, with the leader and those invited, that each intent recruits. */
  capacity: z
    .strictObject({
      instance: sizeOf(5),
      raid: sizeOf(20),
      social: sizeOf(10),
      adventure: sizeOf(3),
      profession: sizeOf(3),
    })
    .prefault({}),
  searchEverySeconds: spanOf(20, 40),
  searchYards: yardsOf(25),
  samePairEverySeconds: secondsOf(600),
  levelSpread: z.int().min(0).default(5),
  /** The chance of an hour's preparation before a social, adventure or profession block. */
  preparationChance: share.default(0.06),
  /** The least time between two calls on a faction's channel. */
  callEverySeconds: secondsOf(20),
  /** The group manager works in this last part of a preparation. */
  managerSeconds: secondsOf(600),
  managerEverySeconds: secondsOf(30),
  gatherSeconds: secondsOf(300),
  /** What a group does that is still incomplete at the hour. */
  browser: z.enum(['queue', 'adventure', 'disband']).default('queue'),
  /** After this long in the queue, it goes hunting instead. */
  queueSeconds: secondsOf(600),
  /** How long a follower waits for its leader to plan a trip. */
  routeWaitSeconds: secondsOf(15),
});

const instanceSettings = z.strictObject({
  /** Whether bots fight their way through, or only stay inside for a while. */
  mode: z.enum(['clear', 'visit']).default('clear'),
  /** Bots come out this long before their block ends. */
  restOutsideSeconds: secondsOf(300),
  wipesToGiveUp: z.int().min(1).default(3),
  /** The most of its health that a bot loses to a visit. */
  visitLoss: share.default(0.5),
  /** The most copies that anyone may enter in an hour. */
  perHour: z.int().min(1).default(5),
  /** An empty copy is kept for this long. */
  releaseSeconds: secondsOf(300),
  browserLevelSpread: z.int().min(0).default(8),
});

const guildSettings = z.strictObject({
  /** The most guilds that bots found. They found fewer where there are too few to fill them. */
  count: z.int().min(0).max(100).default(4),
  size: z.int().min(2).max(80).default(35),
  /** How long before a battle members set out. */
  musterSeconds: secondsOf(900),
  /** The share of its purse that a member gives every twenty minutes. */
  dues: share.default(0.05),
  /** What a guild keeps in its bank for the castle. Its master spends the rest on luxuries. */
  warChest: z.int().min(0).default(100_000_000),
});

const retirementSettings = z.strictObject({
  /** Veterans retire while more than this share of the bots is at the highest level. With 1, none ever does. */
  veteranShare: share.default(0.4),
  /** Nobody retires from a realm that is younger than this. */
  afterSeconds: secondsOf(86_400),
  everySeconds: secondsOf(300),
});

const botSettings = z.strictObject({
  /** Scales all small talk; 0 silences it. */
  chatter: z.number().min(0).max(5).default(1),
  /** The most small talk that a person is sent in a minute on one channel. */
  smallTalkPerMinute: z.int().min(0).default(6),
  /** The middle of that trait among new bots. */
  sociability: share.default(0.5),
  /** That trait, for bots that have none of their own. */
  groupLoyalty: share.default(0.25),
  /** Below this share of health, a bot that is losing runs. */
  fleeBelowHealth: share.default(0.25),
  /** Below these shares, a bot recovers after a fight. */
  recoverBelowHealth: share.default(0.65),
  recoverBelowMana: share.default(0.3),
  /** The pause after a failed trip doubles from the first to the longest. */
  firstRetrySeconds: secondsOf(5),
  longestRetrySeconds: secondsOf(300),
  /** No small talk is repeated on a map, or to a person, within this time. */
  repeatAfterSeconds: secondsOf(600),
  /** Times its level squared, this is the Zen that a bot keeps. It spends the rest on luxuries. */
  savingsPerLevelSquared: z.number().min(0).default(40),
  retirement: retirementSettings.prefault({}),
  encounters: encounterSettings.prefault({}),
  party: partySettings.prefault({}),
  groups: groupSettings.prefault({}),
  guilds: guildSettings.prefault({}),
});

const countOf = (fallback: number): z.ZodDefault<z.ZodNumber> => z.int().min(1).max(1_000_000).default(fallback);

const limitSettings = z.strictObject({
  connections: countOf(5000),
  connectionsPerAddress: countOf(64),
  /** Logins, registrations and password changes from one address: so many at once, and then so many a minute. */
  passwordBurst: countOf(20),
  passwordsPerMinute: countOf(30),
  /** From all addresses together, waiting to be hashed. */
  passwordsWaiting: countOf(100),
});

export const settingsSchema = z.strictObject({
  /** The language of bots' lines in logs, and for players who have chosen none. */
  language: z.enum(LANGUAGES).default('en'),
  /** Ties the realm's clock to the time of day there. */
  timeZone: z.string().refine(isTimeZone, 'must be a time zone such as "Europe/Berlin"').nullable().default(null),
  /** Whether a new character may start at the highest level. */
  veterans: z.boolean().default(true),
  /** While it is closed, only the console makes accounts. */
  registration: z.enum(['open', 'closed']).default('open'),
  /** How long a login lasts. */
  sessionDays: z.number().positive().max(3650).default(90),
  limits: limitSettings.prefault({}),
  autosaveSeconds: secondsOf(30),
  backups: z
    .strictObject({
      everyHours: z.number().positive().default(6),
      /** With 0, none are taken. */
      keep: z.int().min(0).default(12),
    })
    .prefault({}),
  party: z
    .strictObject({
      capacity: z.int().min(2).max(40).default(40),
      invitationSeconds: secondsOf(60),
      /** Members this near to a kill share in it. */
      shareYards: yardsOf(80),
    })
    .prefault({}),
  /** With so many characters in a zone, newcomers to its map go to a further one. */
  room: z.strictObject({ capital: countOf(300), wild: countOf(150) }).prefault({}),
  guilds: z
    .strictObject({
      capacity: z.int().min(2).max(1000).default(80),
      /** With the guild that leads it. */
      allianceSize: z.int().min(2).max(20).default(5),
    })
    .prefault({}),
  siege: z
    .strictObject({
      /** One of the pack's schedules, in place of the one that the pack chooses. */
      schedule: z.string().nullable().default(null),
    })
    .prefault({}),
  mu: z
    .strictObject({
      /** Where the connect server sends clients. With null, to the address at which they reached it. */
      address: z
        .string()
        .regex(/^[a-z0-9.-]{1,15}$/i, 'must be an IPv4 address, or a host name of at most 15 characters')
        .nullable()
        .default(null),
      /** For the eight siege replies that the game client and OpenMU lay out differently. */
      siegeLayout: z.enum(['client', 'openmu']).default('client'),
      /** Whether characters made in a MU client start as veterans. It has no way to ask. */
      veterans: z.boolean().default(false),
    })
    .prefault({}),
  instances: instanceSettings.prefault({}),
  bots: botSettings.prefault({}),
});
export type Settings = z.output<typeof settingsSchema>;

export function defaultSettings(): Settings {
  return settingsSchema.parse({});
}
