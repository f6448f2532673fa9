import type { Command } from '../../protocol/commands.ts';
import { parseTypedCommand, typedCommandHelp } from '../../protocol/typed-command.ts';
import { Rejection, rejectionOf, Words } from '../../protocol/words.ts';
import type { PlayHost, RealmPort } from '../host.ts';

/** Gives the text of its result, if it has one. */
export async function sendCommand(realm: RealmPort, who: number, command: Command): Promise<string | undefined> {
  if (command.type === 'chat' && typeof command.say !== 'string') {
    throw new Rejection('bad-message', 'command.say: must be text; stock lines are for bots');
  }
  const result = await realm.demand({ type: 'command', who, command });
  return 'text' in result && typeof result.text === 'string' ? result.text : undefined;
}

/** Does what a player typed into the chat box. Gives the output, if there is any. */
export async function runTyped(
  { realm, runConsole }: PlayHost,
  typist: { character: number; gameMaster: boolean },
  typed: string,
): Promise<string | undefined> {
  const text = typed.trim();
  if (text === '') throw rejectionOf('empty-message');
  if (/^\.[a-z]/i.test(text)) {
    // Not said aloud either: the line may hold a password.
    if (!typist.gameMaster) throw new Rejection('not-a-game-master', 'Only a game master may use the console.');
    return runConsole(text.slice(1));
  }
  const words = new Words(text);
  if (words.accept('/help')) return typedCommandHelp(words.optionalRest()?.replace(/^\/?/, '/') ?? null);

  const resolve = parseTypedCommand(text.startsWith('/') ? text : `/say ${text}`);
  const view = realm.engine.view(typist.character);
  if (!view) throw rejectionOf('busy');
  return sendCommand(realm, typist.character, resolve({ content: realm.engine.content, view }));
}
