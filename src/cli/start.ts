import type { Command } from 'commander';
import {
  DEFAULT_BOTS,
  DEFAULT_DATA,
  DEFAULT_HOST,
  DEFAULT_PORT,
  LAST_PORT,
  originSchema,
  type ServerOptions,
} from '../server/options.ts';
import { stopSignal } from './exit.ts';
import { dataFlag, matching, path, wholeNumberUpTo, withRealmFlags } from './flags.ts';
import { openTerminal } from './terminal.ts';

async function start(options: ServerOptions): Promise<void> {
  const signal = stopSignal();
  // Only this command pays for loading the web server.
  const { startRealm } = await import('../server/start-realm.ts');
  const realm = await startRealm(options);
  const stop = (): void => void realm.stop();
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);

  console.log(`Muster is ready at ${realm.url}`);
  if (realm.muPort !== null) console.log(`MU Online clients connect to port ${realm.muPort}`);
  if (realm.setupUrl) console.log(`Create the operator's account at ${realm.setupUrl}`);
  const closeTerminal = openTerminal((line) => realm.console(line, 'terminal'), stop);
  await realm.stopped.finally(closeTerminal);
  console.error('The realm is saved.');
}

export function addStart(program: Command): void {
  const command = program
    .command('start')
    .description('run a realm in real time; the terminal doubles as its console')
    .option('--port <N>', 'the port for browsers; 0 picks a free one', wholeNumberUpTo(LAST_PORT), DEFAULT_PORT)
    .option('--mu-port <N>', 'also serve MU Online clients, on this port and the next', wholeNumberUpTo(LAST_PORT - 1))
    .option('--host <ADDRESS>', 'where to listen; 0.0.0.0 lets other machines in', path, DEFAULT_HOST)
    .option(
      '--origin <URL>',
      'also let pages from this address connect; may be repeated',
      (url: string, earlier: string[] = []) => [...earlier, matching(originSchema)(url)],
    );
  withRealmFlags(
    command,
    dataFlag('the folder in which the realm is stored').default(DEFAULT_DATA),
    DEFAULT_BOTS,
  ).action(start);
}
