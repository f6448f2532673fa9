import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import type { EnvOptions } from '../server/agents/env.ts';
import { AgentEnv } from '../server/agents/env.ts';
import { answerLine } from '../server/agents/json-lines.ts';
import { EventFile } from './event-file.ts';
import { dataFlag, duration, withSimulationFlags } from './flags.ts';

interface Flags extends Omit<EnvOptions, 'seconds'> {
  for?: number;
  json?: boolean;
  events?: string;
  scramble?: boolean;
}

async function* answersOf(env: AgentEnv): AsyncGenerator<string> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY }))
    if (line.trim() !== '') yield `${await answerLine(env, line)}\n`;
}

async function serve({ for: seconds, json: _, events, scramble, ...realm }: Flags): Promise<void> {
  const file = events === undefined ? undefined : new EventFile(events);
  const env = await AgentEnv.open({ ...realm, seconds }, { scramble, onEvent: file?.write.bind(file) });
  try {
    await pipeline(answersOf(env), process.stdout, { end: false });
  } catch (error) {
    // A reader that has gone wants no more answers.
    if (!(error instanceof Error && 'code' in error && error.code === 'EPIPE')) throw error;
  } finally {
    process.stdin.destroy();
    file?.close();
    await env.close();
  }
}

export function addEnv(program: Command): void {
  const command = program
    .command('env')
    .description('step agents in a realm: answers each line of JSON on standard input with one on standard output')
    .option('--for <DURATION>', 'how long an episode lasts, after which each answer says "truncated"', duration)
    .addOption(new Option('--json', 'every answer is JSON anyway').hideHelp());
  withSimulationFlags(
    command,
    dataFlag('begin each episode from the realm in this folder, which is left as it is'),
  ).action(serve);
}
