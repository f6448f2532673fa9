import type { Command } from 'commander';
import { MEGABYTE } from '../content/pack/files/read-bounded.ts';
import { readText } from '../content/pack/files/read-text.ts';
import { describeReadError } from '../content/pack/files/read-yaml.ts';
import { runScript } from '../server/headless/script.ts';
import { OptionError, type RealmOptions } from '../server/options.ts';
import { dataFlag, withRealmFlags } from './flags.ts';

const STANDARD_INPUT = 0;
const MOST_SCRIPT_BYTES = 4 * MEGABYTE;

function readScript(file: string): string {
  try {
    return readText(file === '-' ? STANDARD_INPUT : file, MOST_SCRIPT_BYTES);
  } catch (error) {
    throw new OptionError(`${file}: ${describeReadError(error)}`);
  }
}

function script(file: string, options: RealmOptions): Promise<void> {
  return runScript(options, { file, text: readScript(file) }, (record) =>
    process.stdout.write(`${JSON.stringify(record)}\n`),
  );
}

export function addScript(program: Command): void {
  const command = program
    .command('script')
    .description('run a file of console lines with no sockets, and print events and replies as JSON Lines')
    .argument('<FILE>', 'the console lines, or - for standard input');
  withRealmFlags(command, dataFlag('go on from the realm in this folder, and store it there'), 0).action(script);
}
