import type { Command } from 'commander';
import { DEFAULT_BOTS, DEFAULT_DATA, type ServerOptions } from '../server/options.ts';
import { stopSignal } from './exit.ts';
import { dataFlag, withListeningFlags, withRealmFlags } from './flags.ts';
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
  const command = withListeningFlags(program.command('start')).description(
    'run a realm in real time; the terminal doubles as its console',
  );
  withRealmFlags(
    command,
    dataFlag('the folder in which the realm is stored').default(DEFAULT_DATA),
    DEFAULT_BOTS,
  ).action(start);
}
