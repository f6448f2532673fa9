import type { JSX } from 'preact';
import { EMOTES, POSES } from '../../../src/protocol/commands.ts';
import type { Combat } from '../actions/combat.ts';
import type { CommandSender } from '../actions/command-sender.ts';
import { TEXT } from '../text/text.ts';
import { Window } from '../widgets/window.tsx';

interface Props {
  commands: CommandSender;
  combat: Combat;
  onClose: () => void;
}

export function Emotes({ commands, combat: { target }, onClose }: Props): JSX.Element {
  return (
    <Window title={TEXT.windows.emotes} class="emotes" onClose={onClose}>
      <p class="buttons">
        {EMOTES.map((emote) => (
          <button
            key={emote}
            type="button"
            onClick={() => void commands.send({ type: 'emote', emote, target: target.value?.id ?? null })}
          >
            {TEXT.emotes[emote][0]}
          </button>
        ))}
      </p>
      <p class="buttons">
        {POSES.map((pose) => (
          <button key={pose} type="button" onClick={() => void commands.send({ type: 'pose', pose })}>
            {TEXT.poses[pose]}
          </button>
        ))}
      </p>
    </Window>
  );
}
