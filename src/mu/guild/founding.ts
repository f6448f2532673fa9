import { typeNumberOf } from '../mapping/numbers.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';

const GUILD_MASTER = 241;
const NAME_TAKEN = 179;
/** It makes the result 6, the vaguest that a client has. A notice gives the real cause. */
const NAME_NOT_ALLOWED = 3;

/** The guild master's two dialogs. */
export function guildFounding(world: WorldContext): Translator {
  return {
    talk(entity) {
      if (world.view.guild || typeNumberOf(world.content, world.numbers, entity) !== GUILD_MASTER) return false;
      world.send(S2C.ShowGuildMasterDialog, {});
      return true;
    },
    handlers: [
      on(C2S.GuildMasterAnswer, ({ showCreationDialog }) => {
        if (showCreationDialog) world.send(S2C.ShowGuildCreationDialog, {});
      }),
      on(C2S.GuildCreateRequest, async ({ guildName }) => {
        const attempt = await world.attempt({ type: 'guild-found', name: guildName });
        const error = !attempt.ok && attempt.error === 'name-taken' ? NAME_TAKEN : 0;
        const reason = attempt.ok || error === NAME_TAKEN ? 0 : NAME_NOT_ALLOWED;
        world.send(S2C.GuildCreationResult, { success: attempt.ok, reason, error });
      }),
    ],
  };
}
