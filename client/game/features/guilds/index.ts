import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { GUILD_ENTRIES } from '../../../../src/features/guilds/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import { guildConfirmation } from './confirmations.ts';
import { GuildWindow } from './guild-window.tsx';
import { GuildInvitation } from './invitation.tsx';
import { guildLine } from './lines.ts';
import { GUILD_TEXT } from './text.ts';

export { guildConfirmation } from './confirmations.ts';

export const guilds: ClientFeature = {
  name: 'guilds',
  typed: GUILD_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    { id: 'guild', order: 23, key: 'U', icon: 'vertical-banner', title: () => GUILD_TEXT.title, View: GuildWindow },
  ],
  hud: { prompts: [{ order: 22, View: GuildInvitation }] },
  characterMenu({ world, commands }, name) {
    const guild = world.board('guild');
    if (!guild || guild.rank === 'member') return [];
    if (world.characterNamed(name)?.guild || guild.members.some((member) => member.name === name)) return [];
    return [
      {
        order: 25,
        label: GUILD_TEXT.members.inviteToGuild,
        act: () => void commands.send({ type: 'guild-invite', name }),
      },
    ];
  },
  confirm: guildConfirmation,
  lineOf: guildLine,
  soundOf: (event, me) =>
    (event.type === 'GUILD_INVITED' || event.type === 'GUILD_APPLIED') && event.target === me.name
      ? direct(SOUNDS.invitation)
      : null,
  rules: {
    channels(world) {
      const guild = world.board('guild');
      return { guild: guild !== null, alliance: Boolean(guild?.alliance.length) };
    },
  },
};
