import { z } from 'zod';
import { MOST_BOTS } from '../console/control.ts';
import type { SettingsInput } from '../content/pack/load-settings.ts';
import { describeIssues, TELLING } from '../content/pack/problems.ts';
import { TICKS_PER_SECOND } from '../kernel/time.ts';
import type { Plugin } from '../plugins/api.ts';
import { LONGEST_DURATION_SECONDS } from '../protocol/typed/words.ts';

export const DEFAULT_BOTS = 1000;
export const DEFAULT_SEED = 1;
export const DEFAULT_DATA = './realm';
export const DEFAULT_REALM = 'main';
export const DEFAULT_PORT = 7777;
export const DEFAULT_HOST = '127.0.0.1';

export { MOST_BOTS };
export const LARGEST_SEED = 2 ** 32 - 1;
export const MOST_THREADS = 64;
export const LAST_PORT = 65_535;

/** What `simulate` and `startRealm` have in common. Each is the flag of the same name. */
export interface RealmOptions {
  /** The folder in which the realm is stored. */
  data?: string;
  /** A `postgres://` address, to store it there instead. The folder then holds only settings and backups. */
  database?: string;
  /** Which of that database's realms. */
  realm?: string;
  seed?: number;
  bots?: number;
  /** A new realm's clock, such as `2027-01-04T18:00Z`. */
  from?: string;
  /** A pack's folder, or `default`. Without it, a stored realm has the pack that it last ran with. */
  pack?: string;
  /** A settings file, or `default`. Without it, a stored realm has the file that it last ran with. */
  config?: string;
  /** Laid over those in the file. */
  settings?: SettingsInput;
  /** Plug-ins, or the files of modules whose default exports they are. Several threads need files. */
  plugins?: (Plugin | string)[];
  /** The names of plug-ins that a stored realm last ran with, and is to go on without. */
  dropPlugins?: string[];
  /** Goes on from the last save, if the journal after it cannot be used. */
  dropJournal?: boolean;
  /** How many threads run zones. It changes the speed, and nothing else. */
  threads?: number;
}

export interface SimulationOptions extends RealmOptions {
  /** How much realm time to run. */
  seconds: number;
  /** A `nats://` address, whose nodes then run zones too. */
  nats?: string;
}

export interface ServerOptions extends RealmOptions {
  /** 0 picks a free one. */
  port?: number;
  /** For MU Online clients: the connect server's, with the game server on the next. 0 picks a free pair. Off unless given. */
  muPort?: number;
  host?: string;
  /** Pages elsewhere that may connect, such as `https://play.example.org`. */
  origin?: string[];
}

/** An option, or a file that one names, is wrong. */
export class OptionError extends Error {
  override readonly name = 'OptionError';
}

/** Without an offset, it is read as UTC. */
export function clockOf(moment: string): number {
  return Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(moment) || !moment.includes('T') ? moment : `${moment}Z`);
}

const MOMENT = 'must be a moment from 1970 on, such as 2027-01-04T18:00Z';
export const momentSchema = z
  .string()
  .regex(/^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/, { error: MOMENT, abort: true })
  .refine((moment) => z.iso.date().safeParse(moment.slice(0, 10)).success && clockOf(moment) >= 0, MOMENT);

export const originSchema = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://play.example.org' })
  .transform((url) => new URL(url).origin);

export const pathSchema = z.string().min(1, 'must not be empty');

export const databaseSchema = z
  .string()
  .refine(
    (url) => /^postgres(ql)?:\/\//.test(url) && URL.canParse(url),
    'must be an address such as postgres://user@host/database',
  );

export const natsSchema = z
  .string()
  .refine(
    (urls) => urls.split(',').every((url) => /^(nats|tls):\/\//.test(url) && URL.canParse(url)),
    'must be an address such as nats://127.0.0.1:4222, or several with commas',
  );

/** For realms and nodes. It goes into the names of schemas, keys and subjects. */
export const nameSchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, 'must be up to 40 small letters, digits and hyphens, and begin with a letter');

export const realmSchema = z.strictObject({
  data: pathSchema.optional(),
  database: databaseSchema.optional(),
  realm: nameSchema.optional(),
  seed: z.int().min(0).max(LARGEST_SEED).optional(),
  bots: z.int().min(0).max(MOST_BOTS).optional(),
  from: momentSchema.optional(),
  pack: pathSchema.optional(),
  config: pathSchema.optional(),
  // These two are checked as they are loaded, with better words.
  settings: z.custom<SettingsInput>().optional(),
  plugins: z.array(z.custom<Plugin | string>()).optional(),
  dropPlugins: z.array(z.string()).optional(),
  dropJournal: z.boolean().optional(),
  threads: z.int().min(1).max(MOST_THREADS).optional(),
});

export const simulationSchema = realmSchema.extend({
  seconds: z
    .number()
    .min(1 / TICKS_PER_SECOND)
    .max(LONGEST_DURATION_SECONDS),
  nats: natsSchema.optional(),
});

export const serverSchema = realmSchema.extend({
  data: pathSchema.default(DEFAULT_DATA),
  port: z.int().min(0).max(LAST_PORT).default(DEFAULT_PORT),
  muPort: z
    .int()
    .min(0)
    .max(LAST_PORT - 1)
    .optional(),
  host: pathSchema.default(DEFAULT_HOST),
  origin: z.array(originSchema).default([]),
});

export function checkOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const checked = schema.safeParse(options, TELLING);
  if (!checked.success) throw new OptionError(describeIssues(checked.error).join('\n'));
  return checked.data;
}
