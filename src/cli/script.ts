import type { Command } from 'commander';
import { checkScript } from '../console/run.ts';
import { FileTooLarge, MEGABYTE, readBounded } from '../content/pack/read-bounded.ts';
import { runScript } from '../server/headless/script.ts';
import { messageOf, OptionError, type RealmOptions } from '../server/options.ts';
import { dataFlag, withRealmFlags } from './flags.ts';

const STANDARD_INPUT = 0;
const MOST_SCRIPT_BYTES = 4 * MEGABYTE;

function readScript(file: string): string {
  try {
    const bytes = readBounded(file === '-' ? STANDARD_INPUT : file, MOST_SCRIPT_BYTES);
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof FileTooLarge) throw new OptionError(`${file}: ${error.message}`);
    throw new OptionError(`${file}: cannot be read as UTF-8 text: ${messageOf(error)}`);
  }
}

function script(file: string, options: RealmOptions): Promise<void> {
  const lines = checkScript(file, readScript(file));
  return runScript(options, lines, (record) => process.stdout.write(`${JSON.stringify(record)}\n`));
}

export function addScript(program: Command): void {
  const command = program
    .command('script')
    .description('run a file of console lines with no sockets, and print events and replies as JSON Lines')
    .argument('<FILE>', 'the console lines, or - for standard input');
  withRealmFlags(command, dataFlag('go on from the realm in this folder, and store it there'), 0).action(script);
}
