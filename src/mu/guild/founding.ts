import { typeNumberOf } from '../numbers.ts';
import { type Feature, on, type Stay } from '../stay.ts';
import { C2S, S2C } from '../wire/packets.ts';

const GUILD_MASTER = 241;
const NAME_TAKEN = 179;

/** The guild master's two dialogs. */
export function guildFounding(stay: Stay): Feature {
  return {
    talk(entity) {
      if (stay.view.guild || typeNumberOf(stay.content, stay.numbers, entity) !== GUILD_MASTER) return false;
      stay.send(S2C.ShowGuildMasterDialog, {});
      return true;
    },
    handlers: [
      on(C2S.GuildMasterAnswer, ({ showCreationDialog }) => {
        if (showCreationDialog) stay.send(S2C.ShowGuildCreationDialog, {});
      }),
      on(C2S.GuildCreateRequest, async ({ guildName }) => {
        const attempt = await stay.attempt({ type: 'guild-found', name: guildName });
        const error = !attempt.ok && attempt.error === 'name-taken' ? NAME_TAKEN : 0;
        stay.send(S2C.GuildCreationResult, { success: attempt.ok, error });
      }),
    ],
  };
}
