import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CommandSender } from '../../actions/command-sender.ts';
import { NameForm } from '../../widgets/name-form.tsx';
import { Window } from '../../widgets/window.tsx';
import type { World } from '../../world/world.ts';
import { Alliance } from './alliance.tsx';
import { Bank } from './bank.tsx';
import { Members } from './members.tsx';
import { GUILD_TEXT } from './text.ts';

const TABS = ['members', 'alliance', 'bank'] as const;

interface Props {
  world: World;
  commands: CommandSender;
  onClose: () => void;
}

export function GuildWindow({ world, commands, onClose }: Props): JSX.Element {
  const [shown, setShown] = useState<(typeof TABS)[number]>('members');
  const guild = world.board('guild');
  const { founding, tabs } = GUILD_TEXT;
  if (!guild) {
    return (
      <Window title={GUILD_TEXT.title} class="guild" onClose={onClose}>
        <p>{founding.about}</p>
        <NameForm
          label={founding.name}
          action={founding.found}
          onSubmit={(name) => commands.send({ type: 'guild-found', name })}
        />
      </Window>
    );
  }
  return (
    <Window title={guild.name} class="guild" onClose={onClose}>
      <p class="options">
        {TABS.map((tab) => (
          <button key={tab} type="button" aria-pressed={tab === shown} onClick={() => setShown(tab)}>
            {tabs[tab]}
          </button>
        ))}
      </p>
      {shown === 'members' && <Members world={world} commands={commands} guild={guild} />}
      {shown === 'alliance' && <Alliance commands={commands} guild={guild} />}
      {shown === 'bank' && <Bank world={world} commands={commands} guild={guild} />}
    </Window>
  );
}
