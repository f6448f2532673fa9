import type { Command } from 'commander';
import { replyText } from '../console/run.ts';
import { BAD_LINE } from '../protocol/words.ts';
import { askRealm } from '../server/console-socket/ask-realm.ts';
import { DEFAULT_DATA } from '../server/options.ts';
import { FAILED, WRONG_CALL } from './exit.ts';
import { dataFlag } from './flags.ts';

async function send(words: string[], { data, json }: { data: string; json?: boolean }): Promise<void> {
  const reply = await askRealm(data, words.join(' '));
  if (json) console.log(JSON.stringify(reply));
  else if (reply.ok) console.log(replyText(reply));
  else console.error(replyText(reply));
  if (!reply.ok) process.exitCode = reply.error === BAD_LINE ? WRONG_CALL : FAILED;
}

export function addConsole(program: Command): void {
  program
    .command('console')
    .description('send one line to a running realm; "help" lists the lines')
    .argument('<LINE...>', 'the console line')
    .addOption(dataFlag('the folder of the running realm').default(DEFAULT_DATA))
    .option('--json', 'print the reply object')
    .action(send);
}
