import type { Command } from 'commander';
import { type ConsoleReply, replyText } from '../console/run.ts';
import { BAD_LINE } from '../protocol/words.ts';
import { askRealm } from '../server/console-socket/ask-realm.ts';
import { DEFAULT_DATA, OptionError, type RealmOptions } from '../server/options.ts';
import { FAILED, WRONG_CALL } from './exit.ts';
import { configFlag, dataFlag, natsFlag, realmFlag } from './flags.ts';

type Flags = RealmOptions & { data: string; nats?: string; json?: boolean };

async function ask(line: string, flags: Flags): Promise<ConsoleReply> {
  if (flags.nats !== undefined)
    return (await import('../server/node/ask-holder.ts')).askHolder(flags.nats, flags, line);
  if (flags.realm !== undefined) throw new OptionError('--realm: needs --nats. A data folder holds one realm.');
  return askRealm(flags.data, line);
}

async function send(words: string[], flags: Flags): Promise<void> {
  const reply = await ask(words.join(' '), flags);
  if (flags.json) console.log(JSON.stringify(reply));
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
    .addOption(natsFlag('send it to a realm of this cluster instead'))
    .addOption(realmFlag())
    .addOption(configFlag())
    .option('--json', 'print the reply object')
    .action(send);
}
