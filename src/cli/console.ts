import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { withoutComment } from '../console/parse.ts';
import { type ConsoleReply, replyText } from '../console/run.ts';
import { BAD_LINE } from '../protocol/typed/words.ts';
import { askRealm } from '../server/console-socket/ask-realm.ts';
import { DEFAULT_DATA, OptionError, type RealmOptions } from '../server/options.ts';
import { FAILED, WRONG_CALL } from './exit.ts';
import { configFlag, dataFlag, natsFlag, realmFlag } from './flags.ts';

type Flags = RealmOptions & { data: string; nats?: string; json?: boolean };

async function ask(line: string, flags: Flags): Promise<ConsoleReply> {
  if (flags.nats !== undefined)
    return (await import('../server/cluster/node/ask-holder.ts')).askHolder(flags.nats, flags, line);
  if (flags.realm !== undefined) throw new OptionError('--realm: needs --nats. A data folder holds one realm.');
  return askRealm(flags.data, line);
}

/** False if the line is refused. */
async function send(line: string, flags: Flags): Promise<boolean> {
  const reply = await ask(line, flags);
  if (flags.json) console.log(JSON.stringify(reply));
  else if (reply.ok) console.log(replyText(reply));
  else console.error(replyText(reply));
  if (!reply.ok) process.exitCode = reply.error === BAD_LINE ? WRONG_CALL : FAILED;
  return reply.ok;
}

async function sendAll(words: string[], flags: Flags): Promise<void> {
  const given = words.join(' ');
  if (given !== '-') return void (await send(given, flags));
  try {
    for await (const line of createInterface({ input: process.stdin }))
      if (withoutComment(line) !== '' && !(await send(line, flags))) break;
  } finally {
    process.stdin.destroy();
  }
}

export function addConsole(program: Command): void {
  program
    .command('console')
    .description('send one line to a running realm; "help" lists the lines')
    .argument(
      '<LINE...>',
      'the console line, or - for lines on standard input, which keeps a password out of the process list',
    )
    .addOption(dataFlag('the folder of the running realm').default(DEFAULT_DATA))
    .addOption(natsFlag('send it to a realm of this cluster instead'))
    .addOption(realmFlag())
    .addOption(configFlag())
    .option('--json', 'print the reply object')
    .action(sendAll);
}
