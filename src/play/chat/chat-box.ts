import { z } from 'zod';
import { CHAT_REFUSALS } from '../../features/chat/protocol.ts';
import { parseTypedCommand, typedCommandHelp } from '../../game/typed-commands.ts';
import type { Command } from '../../protocol/commands.ts';
import type { Result } from '../../protocol/refusals.ts';
import { reportedIn } from '../../protocol/typed/report.ts';
import { wordingSchema } from '../../protocol/typed/wording.ts';
import { Rejection, rejectionOf, Words } from '../../protocol/typed/words.ts';
import type { PlayHost } from '../host.ts';
import type { ActivePlayer } from '../sessions/active-player.ts';
import { fileReport, type NameDisplay } from './reporting.ts';

export function realmIsPaused(): Rejection {
  return new Rejection('paused', 'A game master has paused the realm.');
}

/** Whether others may get to read what the player wrote in it. A plug-in can repeat its command's text aloud. */
function carriesOwnWords(command: Command): boolean {
  if (command.type === 'custom' || command.type === 'mail-send') return command.text !== '';
  return command.type === 'chat' || command.type === 'guild-found';
}

export async function sendCommand(
  { realm, accounts, tempo }: PlayHost,
  activePlayer: ActivePlayer,
  command: Command,
): Promise<Result> {
  if (command.type === 'chat' && typeof command.say !== 'string') {
    throw new Rejection('bad-message', 'command.say: must be text; stock lines are for bots');
  }
  if (carriesOwnWords(command)) accounts.refuseIfUnder(activePlayer.account, 'mute');
  if (tempo.paused) throw realmIsPaused();
  return realm.demand({ type: 'command', who: activePlayer.character, command });
}

/** Does what a player typed into the chat box. Gives the output, if there is any. */
export async function runTyped(
  host: PlayHost,
  activePlayer: ActivePlayer,
  typed: string,
  shown: NameDisplay = (name) => name,
): Promise<string | undefined> {
  const { realm, runConsole } = host;
  const text = typed.trim();
  if (text === '') throw new Rejection('empty-message', CHAT_REFUSALS['empty-message']);
  if (/^\.[a-z]/i.test(text)) {
    const { account, address } = activePlayer;
    // The rank may have been taken away since the login.
    if (!activePlayer.gameMaster || !(await host.accounts.isGameMaster(account))) {
      // Not said aloud either: the line may hold a password.
      throw new Rejection('not-a-game-master', 'Only a game master may use the console.');
    }
    return runConsole(text.slice(1), { account, via: 'chat', address });
  }
  const words = new Words(text);
  const { plugins } = host.realm.engine.content;
  if (words.accept('/help'))
    return typedCommandHelp(words.optionalRest()?.replace(/^\/?/, '/') ?? null, plugins, activePlayer.language);
  const reported = reportedIn(text, plugins);
  if (reported !== null) return fileReport(host, activePlayer, reported, shown);

  const resolve = parseTypedCommand(text.startsWith('/') ? text : `/say ${text}`, plugins, activePlayer.language);
  const view = realm.engine.view(activePlayer.character);
  if (!view) throw rejectionOf('busy');
  const result = await sendCommand(host, activePlayer, resolve({ content: realm.engine.content, view }));
  return (
    wordingSchema.safeParse(result.wording).data?.[activePlayer.language] ?? z.string().safeParse(result.text).data
  );
}
