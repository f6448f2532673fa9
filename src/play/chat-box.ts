import type { Command } from '../protocol/commands.ts';
import type { Result } from '../protocol/refusals.ts';
import { parseTypedCommand, typedCommandHelp } from '../protocol/typed-command.ts';
import { Rejection, rejectionOf, Words } from '../protocol/words.ts';
import type { Identity, PlayHost } from './host.ts';

export interface Typist extends Identity {
  character: number;
  address: string;
}

export function realmIsPaused(): Rejection {
  return new Rejection('paused', 'A game master has paused the realm.');
}

export async function sendCommand(
  { realm, accounts, tempo }: PlayHost,
  typist: Typist,
  command: Command,
): Promise<Result> {
  if (command.type === 'chat' && typeof command.say !== 'string') {
    throw new Rejection('bad-message', 'command.say: must be text; stock lines are for bots');
  }
  if (command.type === 'chat') accounts.refuseIfUnder(typist.account, 'mute');
  if (tempo.paused) throw realmIsPaused();
  return realm.demand({ type: 'command', who: typist.character, command });
}

/** Does what a player typed into the chat box. Gives the output, if there is any. */
export async function runTyped(host: PlayHost, typist: Typist, typed: string): Promise<string | undefined> {
  const { realm, runConsole } = host;
  const text = typed.trim();
  if (text === '') throw rejectionOf('empty-message');
  if (/^\.[a-z]/i.test(text)) {
    const { account, address } = typist;
    // The rank may have been taken away since the login.
    if (!typist.gameMaster || !(await host.accounts.isGameMaster(account))) {
      // Not said aloud either: the line may hold a password.
      throw new Rejection('not-a-game-master', 'Only a game master may use the console.');
    }
    return runConsole(text.slice(1), { account, via: 'chat', address });
  }
  const words = new Words(text);
  const { plugins } = host.realm.engine.content;
  if (words.accept('/help')) return typedCommandHelp(words.optionalRest()?.replace(/^\/?/, '/') ?? null, plugins);

  const resolve = parseTypedCommand(text.startsWith('/') ? text : `/say ${text}`, plugins);
  const view = realm.engine.view(typist.character);
  if (!view) throw rejectionOf('busy');
  const result = await sendCommand(host, typist, resolve({ content: realm.engine.content, view }));
  return typeof result.text === 'string' ? result.text : undefined;
}
