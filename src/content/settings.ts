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
  /** How near an emote, a helper or a friend must be. A tile is two yards. */
  noticeYards: yardsOf(25),
  /** The shortest and longest wait before it answers an emote. */
  answerAfterSeconds: spanOf(1, 3),
  /** The least time between two answers. */
  answerEverySeconds: secondsOf(15),
  /** The least time between two answers to one partner. */
  samePartnerEverySeconds: secondsOf(120),
  /** How near two bots must be to greet each other. */
  greetingYards: yardsOf(12),
  /** How long their greeting lasts. */
  greetingSeconds: secondsOf(5),
  /** The least time between two greetings of one pair. */
  samePairEverySeconds: secondsOf(300),
  /** Beyond this many, it forgets whoever it feels least about. */
  playersRemembered: z.int().min(0).max(1000).default(32),
  /** How long the strongest opinion takes to fade to nothing. */
  opinionDays: z.number().positive().default(14),
});

const partySettings = z.strictObject({
  /** The shortest and longest wait before it answers an invitation. */
  answerAfterSeconds: spanOf(2, 4),
  /** Added to sociability for a bot with this intent, to give its chance of accepting an invitation. */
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
  /** Where it aims for, behind its leader. */
  followYards: yardsOf(3),
  /** Near enough to its leader to halt. */
  haltYards: yardsOf(5),
  /** It assists members this near. In a dungeon, roles replace the limits on assisting. */
  assistYards: yardsOf(40),
  /** It assists only with at least this share of its health. */
  assistFromHealth: share.default(0.3),
  /** It stays out of fights with creatures more levels above it than this. */
  assistLevelsAbove: z.int().min(0).default(2),
  /** In a person's party, a change of plan waits until the bot has been a member this long. */
  loyaltyAfterSeconds: z.number().min(0).default(2700),
  /** It leaves a leader who has been flagged AFK this long. */
  afkSeconds: secondsOf(600),
  /** It leaves a leader who has been idle or offline this long. */
  idleSeconds: secondsOf(600),
});

const sizeOf = (fallback: number): z.ZodDefault<z.ZodNumber> => z.int().min(1).max(40).default(fallback);

const groupSettings = z.strictObject({
  /** The most members, with the leader and those invited, that this intent recruits. */
  capacity: z
    .strictObject({
      instance: sizeOf(5),
      raid: sizeOf(20),
      social: sizeOf(10),
      adventure: sizeOf(3),
      profession: sizeOf(3),
    })
    .prefault({}),
  /** The shortest and longest time between two looks for companions. */
  searchEverySeconds: spanOf(20, 40),
  /** How far it looks. */
  searchYards: yardsOf(25),
  /** The wait before a pair tries to team up again. */
  samePairEverySeconds: secondsOf(600),
  /** The most that the highest and lowest level in a group may differ. */
  levelSpread: z.int().min(0).default(5),
  /** The chance of an hour's preparation before a social, adventure or profession block. */
  preparationChance: share.default(0.06),
  /** The least time between two calls on a faction's channel. */
  callEverySeconds: secondsOf(20),
  /** The group manager works in this last part of a preparation. */
  managerSeconds: secondsOf(600),
  /** The time between two rounds of the group manager. */
  managerEverySeconds: secondsOf(30),
  /** Members stay with their leader in this last part of a preparation. */
  gatherSeconds: secondsOf(300),
  /** What a group does that is still incomplete at the hour. */
  browser: z.enum(['queue', 'adventure', 'disband']).default('queue'),
  /** After this long in the queue, it goes hunting instead. */
  queueSeconds: secondsOf(600),
  /** How long a follower waits for its leader to plan a trip. */
  routeWaitSeconds: secondsOf(15),
});

const instanceSettings = z.strictObject({
  /** Whether bots fight their way through, or only stay inside and each lose some health. */
  mode: z.enum(['clear', 'visit']).default('clear'),
  /** Bots come out this long before their block ends. */
  restOutsideSeconds: secondsOf(300),
  /** After so many wipes, bots give up. */
  wipesToGiveUp: z.int().min(1).default(3),
  /** The most of its health that a bot loses to a visit. */
  visitLoss: share.default(0.5),
  /** The most copies that anyone may enter in an hour. */
  perHour: z.int().min(1).default(5),
  /** An empty copy is kept for this long. */
  releaseSeconds: secondsOf(300),
  /** The most that levels may differ in a group that the dungeon browser makes. */
  browserLevelSpread: z.int().min(0).default(8),
});

const guildSettings = z.strictObject({
  /** The most guilds that bots found. Those after the fourth become allies. */
  count: z.int().min(0).max(100).default(4),
  /** The most bots that each guild recruits. In a small realm it takes fewer. */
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
  /** The least time between two retirements. */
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
  /** Below this share of health, a bot recovers after a fight. */
  recoverBelowHealth: share.default(0.65),
  /** Below this share of mana, a bot recovers after a fight. */
  recoverBelowMana: share.default(0.3),
  /** The pause after a failed trip. It doubles with each further failure. */
  firstRetrySeconds: secondsOf(5),
  /** The longest that this pause gets. */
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
  /** Players' sockets that may be open at once. */
  connections: countOf(5000),
  /** The most of those from one address. */
  connectionsPerAddress: countOf(64),
  /** Logins, registrations and password changes that one address may try at once. */
  passwordBurst: countOf(20),
  /** How many more it may try each minute. */
  passwordsPerMinute: countOf(30),
  /** Passwords from all addresses together that may wait to be hashed. */
  passwordsWaiting: countOf(100),
});

export const settingsSchema = z.strictObject({
  /** The language of bots' lines in logs, and for players who have chosen none. */
  language: z.enum(LANGUAGES).default('en'),
  /** Ties the realm's clock to the time of day there, as in `Europe/Berlin`. Without it, the clock stops while the server is off. */
  timeZone: z.string().refine(isTimeZone, 'must be a time zone such as "Europe/Berlin"').nullable().default(null),
  /** Whether a new character may start at the highest level, with 20,000 Zen. */
  veterans: z.boolean().default(true),
  /** While it is closed, only the console and the setup link make accounts. */
  registration: z.enum(['open', 'closed']).default('open'),
  /** How long a login lasts. Lowering it also shortens those that exist. */
  sessionDays: z.number().positive().max(3650).default(90),
  limits: limitSettings.prefault({}),
  /** The time between two saves. A crash loses nothing either way; a start replays the journal since the last. */
  autosaveSeconds: secondsOf(30),
  backups: z
    .strictObject({
      /** The time between two automatic backups. */
      everyHours: z.number().positive().default(6),
      /** How many automatic backups are kept. With 0, none are taken. */
      keep: z.int().min(0).default(12),
    })
    .prefault({}),
  party: z
    .strictObject({
      /** The most members, counting those invited. Above five, a party is a raid. */
      capacity: z.int().min(2).max(40).default(40),
      /** How long an invitation stands. */
      invitationSeconds: secondsOf(60),
      /** When the leader has been offline this long, any member may take the lead. */
      leaderAbsenceSeconds: secondsOf(60),
      /** Members this near to a kill share its experience, Zen and items. */
      shareYards: yardsOf(80),
    })
    .prefault({}),
  /** With so many characters on a map of this kind, newcomers go to a further copy of it. */
  room: z.strictObject({ capital: countOf(300), wild: countOf(150) }).prefault({}),
  guilds: z
    .strictObject({
      /** The most members of a guild. */
      capacity: z.int().min(2).max(1000).default(80),
      /** The most guilds in an alliance, with the one that leads it. */
      allianceSize: z.int().min(2).max(20).default(5),
      /** When the master has been offline this long, an assistant master may take over. Only time in which the realm runs counts. */
      masterAbsenceDays: z.number().positive().max(3650).default(7),
    })
    .prefault({}),
  siege: z
    .strictObject({
      /** One of the pack's schedules, such as `evening` or `weekly`, in place of the one that the pack chooses. */
      schedule: z.string().nullable().default(null),
    })
    .prefault({}),
  mu: z
    .strictObject({
      /** Where the connect server sends clients. With null, to the address at which they reached it. Set it behind a router. */
      address: z
        .string()
        .regex(/^[a-z0-9.-]{1,15}$/i, 'must be an IPv4 address, or a host name of at most 15 characters')
        .nullable()
        .default(null),
      /** For the eight siege replies that the game client and OpenMU lay out differently. */
      siegeLayout: z.enum(['client', 'openmu']).default('client'),
      /** Whether characters made in a MU client start as veterans. It has no way to ask. */
      veterans: z.boolean().default(false),
      /** Whether game masters may log in with a MU client. Whoever sees its traffic can read the password. */
      gameMasters: z.boolean().default(false),
    })
    .prefault({}),
  instances: instanceSettings.prefault({}),
  bots: botSettings.prefault({}),
});
export type Settings = z.output<typeof settingsSchema>;

export function defaultSettings(): Settings {
  return settingsSchema.parse({});
}
