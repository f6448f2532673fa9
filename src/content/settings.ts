import { z } from 'zod';
import { botSettings, secondsOf, yardsOf } from './bot-settings.ts';
import { LANGUAGES, share } from './schema/common.ts';

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

const instanceSettings = z.strictObject({
  mode: z
    .enum(['clear', 'visit'])
    .default('clear')
    .describe(
      'With `clear`, bots fight their way through. With `visit`, they only stay inside and each lose some health.',
    ),
  restOutsideSeconds: secondsOf(300).describe('Bots leave a dungeon this many seconds before their block ends.'),
  wipesToGiveUp: z.int().min(1).default(3).describe('The number of wipes after which bots give up.'),
  visitLoss: share.default(0.5).describe('The largest share of its health that a bot loses in a visit, from 0 to 1.'),
  perHour: z.int().min(1).default(5).describe('The most copies that a character may enter in an hour.'),
  releaseSeconds: secondsOf(300).describe('How long an empty copy is kept, in seconds.'),
  browserLevelSpread: z
    .int()
    .min(0)
    .default(8)
    .describe('The most levels between the members of a group that the dungeon browser makes.'),
});

const countOf = (fallback: number): z.ZodDefault<z.ZodNumber> => z.int().min(1).max(1_000_000).default(fallback);

const limitSettings = z.strictObject({
  connections: countOf(5000).describe("The most players' sockets that may be open at once."),
  connectionsPerAddress: countOf(64).describe('The most sockets that may be open from one address.'),
  passwordBurst: countOf(20).describe(
    'How many logins, registrations and password changes one address may try at once.',
  ),
  passwordsPerMinute: countOf(30).describe('How many further tries one address gets each minute.'),
  passwordsWaiting: countOf(100).describe('How many passwords, from all addresses together, may wait to be hashed.'),
});

export const settingsSchema = z.strictObject({
  language: z
    .enum(LANGUAGES)
    .default('en')
    .describe("The language of bots' lines in logs, and for players who have chosen none."),
  timeZone: z
    .string()
    .refine(isTimeZone, 'must be a time zone such as "Europe/Berlin"')
    .nullable()
    .default(null)
    .describe(
      "Ties the realm's clock to the time of day in this zone, such as `Europe/Berlin`. Without it, the clock stops while the server is off.",
    ),
  veterans: z
    .boolean()
    .default(true)
    .describe('Whether a new character may start at the highest level, with 20,000 Zen.'),
  registration: z
    .enum(['open', 'closed'])
    .default('open')
    .describe('With `closed`, only the console and the setup link create accounts.'),
  sessionDays: z
    .number()
    .positive()
    .max(3650)
    .default(90)
    .describe('How long a login lasts, in days. Lowering it also shortens existing logins.'),
  limits: limitSettings.prefault({}).describe('Limits on connections and password attempts.'),
  autosaveSeconds: secondsOf(30).describe(
    'The time between two saves, in seconds. A crash loses nothing either way, since a start replays the journal.',
  ),
  backups: z
    .strictObject({
      everyHours: z.number().positive().default(6).describe('The time between two automatic backups, in hours.'),
      keep: z.int().min(0).default(12).describe('How many automatic backups are kept. With 0, none are taken.'),
    })
    .prefault({})
    .describe('Automatic backups.'),
  party: z
    .strictObject({
      capacity: z
        .int()
        .min(2)
        .max(40)
        .default(40)
        .describe('The most members of a party, counting those invited. A party of more than five is a raid.'),
      invitationSeconds: secondsOf(60).describe('How long an invitation stays open, in seconds.'),
      leaderAbsenceSeconds: secondsOf(60).describe(
        'Any member may take the lead when the leader has been offline for this many seconds.',
      ),
      shareYards: yardsOf(80).describe('Members within this many yards of a kill share its experience, Zen and items.'),
    })
    .prefault({})
    .describe('The rules of all parties.'),
  room: z
    .strictObject({
      capital: countOf(300).describe('The number of characters in a capital at which newcomers go to an annex.'),
      wild: countOf(150).describe('The number of characters on a wild map at which newcomers go to an annex.'),
    })
    .prefault({})
    .describe('When a crowded map gets an annex, which is a further copy of it.'),
  guilds: z
    .strictObject({
      capacity: z.int().min(2).max(1000).default(80).describe('The most members of a guild.'),
      allianceSize: z
        .int()
        .min(2)
        .max(20)
        .default(5)
        .describe('The most guilds in an alliance, counting the one that leads it.'),
      masterAbsenceDays: z
        .number()
        .positive()
        .max(3650)
        .default(7)
        .describe(
          'An assistant may take over a guild when its master has been offline for this many days. Only time in which the realm runs counts.',
        ),
    })
    .prefault({})
    .describe('The rules of all guilds.'),
  siege: z
    .strictObject({
      schedule: z
        .string()
        .nullable()
        .default(null)
        .describe(
          "One of the pack's schedules, such as `evening` or `weekly`, instead of the one that the pack chooses.",
        ),
    })
    .prefault({})
    .describe('The castle siege.'),
  mu: z
    .strictObject({
      address: z
        .string()
        .regex(/^[a-z0-9.-]{1,15}$/i, 'must be an IPv4 address, or a host name of at most 15 characters')
        .nullable()
        .default(null)
        .describe(
          'The address to which the connect server sends clients. With null, the address at which they reached it. Set it behind a router.',
        ),
      siegeLayout: z
        .enum(['client', 'openmu'])
        .default('client')
        .describe('The layout of the eight siege replies that differ between the game client and OpenMU.'),
      veterans: z
        .boolean()
        .default(false)
        .describe(
          'Whether characters created in a MU client start at the highest level. The client cannot ask the player.',
        ),
      gameMasters: z
        .boolean()
        .default(false)
        .describe(
          'Whether game masters may log in with a MU client. Anyone who sees its traffic can read the password.',
        ),
    })
    .prefault({})
    .describe('The server for MU Online clients.'),
  talk: z
    .strictObject({
      model: z
        .strictObject({
          url: z
            .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:11434/v1' })
            .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'must have no password; give the key in MUSTER_MODEL_KEY')
            .nullable()
            .default(null)
            .describe(
              'The base address of an OpenAI-compatible server, ending in `/v1`. With null, no language model is used. A key comes from the environment variable `MUSTER_MODEL_KEY`.',
            ),
          name: z.string().max(200).default('').describe("The model's name on that server."),
          timeoutSeconds: z
            .number()
            .min(0.5)
            .max(60)
            .default(4)
            .describe('How long a bot waits for the model, in seconds, before it says that it has not understood.'),
        })
        .prefault({})
        .describe('An optional language model, for lines that the built-in rules do not understand.'),
    })
    .prefault({})
    .describe('How bots understand players.'),
  pace: z
    .number()
    .min(0)
    .max(100)
    .default(1)
    .describe('A factor on all experience. With 1, following the quests to the highest level takes about 50 hours.'),
  instances: instanceSettings.prefault({}).describe('Dungeons and raids.'),
  bots: botSettings.prefault({}).describe('How bots behave.'),
});
export type Settings = z.output<typeof settingsSchema>;

export function defaultSettings(): Settings {
  return settingsSchema.parse({});
}
