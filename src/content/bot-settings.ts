// The settings under `bots`.
import { z } from 'zod';
import { share } from './schema/common.ts';

export const secondsOf = (fallback: number): z.ZodDefault<z.ZodNumber> =>
  z.number().positive().max(86_400).default(fallback);

export const yardsOf = (fallback: number): z.ZodDefault<z.ZodNumber> =>
  z.number().positive().max(200).default(fallback);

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
  noticeYards: yardsOf(25).describe(
    'How near an emote, a helper or a friend must be for a bot to notice, in yards. A tile is two yards.',
  ),
  answerAfterSeconds: spanOf(1, 3).describe('The shortest and longest wait before a bot answers an emote, in seconds.'),
  answerEverySeconds: secondsOf(15).describe('The least time between two answers of a bot, in seconds.'),
  samePartnerEverySeconds: secondsOf(120).describe(
    'The least time between two answers to the same character, in seconds.',
  ),
  greetingYards: yardsOf(12).describe('How near two bots must be to greet each other, in yards.'),
  greetingSeconds: secondsOf(5).describe('How long a greeting between bots lasts, in seconds.'),
  samePairEverySeconds: secondsOf(300).describe(
    'The least time between two greetings of the same two bots, in seconds.',
  ),
  playersRemembered: z
    .int()
    .min(0)
    .max(1000)
    .default(32)
    .describe('The most ties that a character has. Beyond that, it forgets the weakest.'),
  opinionDays: z
    .number()
    .positive()
    .default(14)
    .describe('How long the strongest opinion takes to fade to nothing, in realm days.'),
});

const partySettings = z.strictObject({
  answerAfterSeconds: spanOf(2, 4).describe(
    'The shortest and longest wait before a bot answers an invitation, in seconds.',
  ),
  adjustment: z
    .strictObject({
      rest: adjustmentOf(-0.5).describe('Added to the chance that a resting bot accepts an invitation, from -1 to 1.'),
      profession: adjustmentOf(-0.25).describe(
        'Added to the chance that a bot with the intent `profession` accepts, from -1 to 1.',
      ),
      economy: adjustmentOf(-0.25).describe(
        'Added to the chance that a bot with the intent `economy` accepts, from -1 to 1.',
      ),
      adventure: adjustmentOf(0.2).describe(
        'Added to the chance that a bot with the intent `adventure` accepts, from -1 to 1.',
      ),
      instance: adjustmentOf(0.2).describe(
        'Added to the chance that a bot with the intent `instance` accepts, from -1 to 1.',
      ),
      other: adjustmentOf(0.1).describe('Added to the chance that a bot with any other intent accepts, from -1 to 1.'),
      opinion: share
        .default(0.25)
        .describe("The most that a bot's opinion of the inviter adds to that chance or takes from it, from 0 to 1."),
    })
    .prefault({})
    .describe("What is added to a bot's sociability to give its chance of accepting an invitation."),
  followYards: yardsOf(3).describe('How far behind its leader a bot walks, in yards.'),
  haltYards: yardsOf(5).describe('A bot stops when it is this near to its leader, in yards.'),
  assistYards: yardsOf(40).describe(
    'A bot assists party members within this many yards. In a dungeon, roles replace the limits on assisting.',
  ),
  assistFromHealth: share.default(0.3).describe('The share of its health that a bot needs to assist, from 0 to 1.'),
  assistLevelsAbove: z
    .int()
    .min(0)
    .default(2)
    .describe('A bot does not assist against a creature that is more than this many levels above it.'),
  loyaltyAfterSeconds: z
    .number()
    .min(0)
    .default(2700)
    .describe("A bot stays in a person's party for this many seconds before a change in its plan can make it leave."),
  afkSeconds: secondsOf(600).describe('A bot leaves a leader who has been flagged AFK for this many seconds.'),
  idleSeconds: secondsOf(600).describe('A bot leaves a leader who has been idle or offline for this many seconds.'),
});

const sizeOf = (fallback: number): z.ZodDefault<z.ZodNumber> => z.int().min(1).max(40).default(fallback);

const groupSettings = z.strictObject({
  capacity: z
    .strictObject({
      instance: sizeOf(5).describe('The most members that bots recruit for a dungeon.'),
      raid: sizeOf(20).describe('The most members that bots recruit for a raid.'),
      social: sizeOf(10).describe('The most members that bots recruit for the intent `social`.'),
      adventure: sizeOf(3).describe('The most members that bots recruit for the intent `adventure`.'),
      profession: sizeOf(3).describe('The most members that bots recruit for the intent `profession`.'),
    })
    .prefault({})
    .describe("The sizes of bots' groups by intent, counting the leader and those invited."),
  searchEverySeconds: spanOf(20, 40).describe(
    "The shortest and longest time between a bot's searches for companions, in seconds.",
  ),
  searchYards: yardsOf(25).describe('How far a bot looks for companions, in yards.'),
  samePairEverySeconds: secondsOf(600).describe('The wait before two bots try again to team up, in seconds.'),
  levelSpread: z
    .int()
    .min(0)
    .default(5)
    .describe('The most levels between the highest and the lowest member of a group.'),
  preparationChance: share
    .default(0.06)
    .describe("The chance of an hour's preparation before a social, adventure or profession block, from 0 to 1."),
  callEverySeconds: secondsOf(20).describe(
    "The least time between two calls for members on a faction's channel, in seconds.",
  ),
  managerSeconds: secondsOf(600).describe(
    'The group manager works during this many seconds at the end of a preparation.',
  ),
  managerEverySeconds: secondsOf(30).describe('The time between two rounds of the group manager, in seconds.'),
  gatherSeconds: secondsOf(300).describe(
    'Members stay with their leader during this many seconds at the end of a preparation.',
  ),
  browser: z
    .enum(['queue', 'adventure', 'disband'])
    .default('queue')
    .describe('What a group does if it is still incomplete when its preparation ends.'),
  queueSeconds: secondsOf(600).describe('A group of bots leaves the queue and goes hunting after this many seconds.'),
  routeWaitSeconds: secondsOf(15).describe('How long a follower waits for its leader to choose a route, in seconds.'),
});

const guildSettings = z.strictObject({
  count: z
    .int()
    .min(0)
    .max(100)
    .default(4)
    .describe('The most guilds that bots found to fight for the castle. Those after the fourth become allies.'),
  splinters: z
    .int()
    .min(0)
    .max(100)
    .default(2)
    .describe('The most further guilds that have split off from those. They keep out of the siege.'),
  size: z
    .int()
    .min(2)
    .max(80)
    .default(35)
    .describe('The most bots that each guild recruits. In a small realm it takes fewer.'),
  musterSeconds: secondsOf(900).describe('Members set out this many seconds before a battle.'),
  dues: share
    .default(0.05)
    .describe('The share of its Zen that a member gives to the guild every twenty minutes, from 0 to 1.'),
  duesUntil: z
    .int()
    .min(0)
    .default(10_000_000)
    .describe("Members pay dues only while their guild's bank holds less Zen than this."),
  warChest: z
    .int()
    .min(0)
    .default(100_000_000)
    .describe('The Zen that a guild keeps in its bank for the castle. Its master spends the rest on luxuries.'),
});

const retirementSettings = z.strictObject({
  veteranShare: share
    .default(0.4)
    .describe(
      'Bots of the highest level retire while they are more than this share of all bots, from 0 to 1. With 1, none retires.',
    ),
  afterSeconds: secondsOf(86_400).describe('No bot retires until the realm is this many seconds old.'),
  everySeconds: secondsOf(300).describe('The least time between two retirements, in seconds.'),
});

export const botSettings = z.strictObject({
  chatter: z.number().min(0).max(5).default(1).describe('A factor on the amount of small talk. 0 silences it.'),
  smallTalkPerMinute: z
    .int()
    .min(0)
    .default(6)
    .describe('The most lines of small talk that a person is sent in a minute on one channel.'),
  sociability: share.default(0.5).describe('The middle value of the trait `sociability` among new bots, from 0 to 1.'),
  groupLoyalty: share
    .default(0.25)
    .describe('The trait `groupLoyalty` for bots that have none of their own, from 0 to 1.'),
  heedsMechanics: z
    .boolean()
    .default(true)
    .describe('With false, bots ignore marked ground and all that bosses ask. It is the control for experiments.'),
  ties: z
    .boolean()
    .default(true)
    .describe('With false, bots still form ties, but those decide nothing. It is the control for experiments.'),
  fleeBelowHealth: share
    .default(0.25)
    .describe('A bot that is losing flees below this share of its health, from 0 to 1.'),
  recoverBelowHealth: share
    .default(0.65)
    .describe('A bot recovers after a fight if it is below this share of its health, from 0 to 1.'),
  recoverBelowMana: share
    .default(0.3)
    .describe('A bot recovers after a fight if it is below this share of its mana, from 0 to 1.'),
  firstRetrySeconds: secondsOf(5).describe(
    "A bot's pause after a failed trip, in seconds. It doubles with each further failure.",
  ),
  longestRetrySeconds: secondsOf(300).describe('The longest pause after a failed trip, in seconds.'),
  repeatAfterSeconds: secondsOf(1800).describe('Nobody hears a line of small talk twice within this many seconds.'),
  savingsPerLevelSquared: z
    .number()
    .min(0)
    .default(120)
    .describe('A bot saves up to this much Zen times its level squared. It spends what is left over on luxuries.'),
  retirement: retirementSettings.prefault({}).describe('How bots of the highest level are replaced by new ones.'),
  encounters: encounterSettings.prefault({}).describe('How bots answer emotes and remember players.'),
  party: partySettings.prefault({}).describe('How bots behave in a party.'),
  groups: groupSettings.prefault({}).describe('How bots form groups of their own.'),
  guilds: guildSettings.prefault({}).describe('The guilds that bots found.'),
});
