import type { Command } from 'commander';
import { type ConsoleReply, consoleReplySchema, replyText } from '../console/run.ts';
import { BAD_LINE } from '../protocol/words.ts';
import { DEFAULT_DATA, messageOf } from '../server/options.ts';
import { DataFolder } from '../storage/data-folder.ts';
import { FAILED, WRONG_CALL } from './exit.ts';
import { dataFlag } from './flags.ts';

const PATIENCE_MS = 30_000;

async function ask(data: string, line: string): Promise<ConsoleReply> {
  const address = new DataFolder(data).findConsole();
  if (!address) throw new Error(`No realm is running on ${data}. Start one, or name its folder with --data.`);
  const response = await fetch(`${address.url}/console`, {
    method: 'POST',
    headers: { authorization: `Bearer ${address.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ line }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: unknown) => {
    throw new Error(`The realm at ${address.url} does not answer: ${messageOf(error)}`);
  });
  if (!response.ok) throw new Error(`The realm at ${address.url} did not take the line: ${await response.text()}`);
  return consoleReplySchema.parse(await response.json());
}

async function send(words: string[], { data, json }: { data: string; json?: boolean }): Promise<void> {
  const reply = await ask(data, words.join(' '));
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
