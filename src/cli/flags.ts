import { type Command, InvalidArgumentError, Option } from 'commander';
import type { z } from 'zod';
import { describeIssues } from '../content/pack/problems.ts';
import { parseDuration } from '../kernel/time.ts';
import {
  DEFAULT_BOTS,
  DEFAULT_HOST,
  DEFAULT_PORT,
  DEFAULT_REALM,
  DEFAULT_SEED,
  databaseSchema,
  LARGEST_SEED,
  LAST_PORT,
  MOST_BOTS,
  MOST_THREADS,
  momentSchema,
  nameSchema,
  natsSchema,
  OptionError,
  originSchema,
  pathSchema,
  simulationSchema,
} from '../server/options.ts';
import { DEFAULT_CLOCK } from '../sim/engine/api.ts';

function invalid(cause: string): InvalidArgumentError {
  return new InvalidArgumentError(`It ${cause}.`);
}

export function matching(schema: z.ZodType<string>): (text: string) => string {
  return (text) => {
    const checked = schema.safeParse(text);
    if (!checked.success) throw invalid(describeIssues(checked.error).join('; '));
    return checked.data;
  };
}

/** Commander would print the wrong value, and an address may hold a password. */
function unquoted(schema: z.ZodType<string>, flag: string): (text: string) => string {
  return (text) => {
    const checked = schema.safeParse(text);
    if (!checked.success) throw new OptionError(`${flag}: ${describeIssues(checked.error).join('; ')}`);
    return checked.data;
  };
}

function wholeNumberUpTo(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > most || Number(text) < least)
      throw invalid(`must be a whole number from ${least} to ${most}`);
    return Number(text);
  };
}

/** In seconds. */
export function duration(text: string): number {
  const seconds = simulationSchema.shape.seconds.safeParse(parseDuration(text)).data;
  if (seconds === undefined) throw invalid('must be a duration such as 90s, 10m or 2h, from 0.1s to 365d');
  return seconds;
}

export const path = matching(pathSchema);

export function dataFlag(description: string): Option {
  return new Option('--data <DIR>', description).argParser(path);
}

export function packFlag(): Option {
  return new Option(
    '--pack <DIR>',
    'a content pack, or "default" (default: the one that the realm last ran with)',
  ).argParser(path);
}

/** Commander names it `plugins`, as the library does. */
export function pluginFlag(): Option {
  const option = new Option(
    '--plugin <FILE>',
    'a module that adds activities, commands, behaviours or mechanics; may be repeated',
  );
  option.attributeName = () => 'plugins';
  return option.argParser((file: string, earlier: string[] = []) => [...earlier, path(file)]);
}

function dropPluginFlag(): Option {
  const option = new Option(
    '--drop-plugin <NAME>',
    'go on without a plug-in that the realm last ran with; may be repeated',
  );
  option.attributeName = () => 'dropPlugins';
  return option.argParser((name: string, earlier: string[] = []) => [...earlier, name]);
}

export function configFlag(): Option {
  return new Option(
    '--config <FILE>',
    'a settings file, or "default" (default: the one that the realm last ran with, or else settings.yaml in the data folder)',
  ).argParser(path);
}

export function natsFlag(description: string): Option {
  return new Option('--nats <URL>', description).argParser(unquoted(natsSchema, '--nats'));
}

export function realmFlag(description = 'which realm of the database or cluster'): Option {
  return new Option('--realm <NAME>', `${description} (default: ${DEFAULT_REALM})`).argParser(matching(nameSchema));
}

export function databaseFlag(): Option {
  return new Option(
    '--database <URL>',
    'store in PostgreSQL, at an address such as postgres://user@host/database',
  ).argParser(unquoted(databaseSchema, '--database'));
}

/** The flags that say where a stored realm is. */
export function withStorageFlags(command: Command, data: Option): Command {
  return command.addOption(data).addOption(databaseFlag()).addOption(realmFlag()).addOption(configFlag());
}

export function withRealmFlags(command: Command, data: Option, bots: number): Command {
  return withGameFlags(withStorageFlags(command, data), bots);
}

/** For a realm that runs with no sockets, as fast as it can. */
export function withSimulationFlags(command: Command, data: Option): Command {
  command
    .option('--events <FILE>', 'write every event to this file as JSON Lines', path)
    .addOption(natsFlag("also run zones on this cluster's nodes"))
    .option('--scramble', 'clone every message and shuffle the zones; the state hash must stay the same');
  return withRealmFlags(command, data, DEFAULT_BOTS);
}

/** The flags that say how to make and run a realm. */
export function withGameFlags(command: Command, bots: number): Command {
  const firstEvening = `${new Date(DEFAULT_CLOCK).toISOString().slice(0, 16)}Z`;
  return command
    .option('--seed <N>', `a new realm's seed (default: ${DEFAULT_SEED})`, wholeNumberUpTo(LARGEST_SEED))
    .option(
      '--bots <N>',
      `how many bots are online; none is ever deleted (default: ${bots} in a new realm)`,
      wholeNumberUpTo(MOST_BOTS),
    )
    .option('--from <MOMENT>', `a new realm's clock (default: ${firstEvening})`, matching(momentSchema))
    .option('--threads <N>', 'how many threads run zones (default: 1)', wholeNumberUpTo(MOST_THREADS, 1))
    .addOption(packFlag())
    .addOption(pluginFlag())
    .addOption(dropPluginFlag())
    .option(
      '--drop-journal',
      'if the journal is lost or damaged: keep what is left of it, and go on from the last save',
    );
}

export function withListeningFlags(command: Command): Command {
  return command
    .option('--port <N>', 'the port for browsers; 0 picks a free one', wholeNumberUpTo(LAST_PORT), DEFAULT_PORT)
    .option(
      '--mu-port <N>',
      'also serve MU Online clients, who first connect to this port',
      wholeNumberUpTo(LAST_PORT - 1),
    )
    .option('--host <ADDRESS>', 'where to listen; 0.0.0.0 lets other machines in', path, DEFAULT_HOST)
    .option(
      '--origin <URL>',
      'also let pages from this address connect; may be repeated',
      (url: string, earlier: string[] = []) => [...earlier, matching(originSchema)(url)],
    );
}
