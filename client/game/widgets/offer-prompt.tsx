import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TICK_MS } from '../../../src/kernel/time.ts';
import type { Command } from '../../../src/protocol/commands.ts';
import type { CommandSender } from '../actions/command-sender.ts';
import { TEXT } from '../text/text.ts';
import type { World } from '../world/world.ts';
import { Meter } from './meter.tsx';

interface Props {
  world: World;
  commands: CommandSender;
  title: string;
  text: string;
  expires: number;
  yes: Command;
  no: Command;
}

/** An offer that waits for a yes or a no, with the time that is left. */
export function OfferPrompt({ world, commands, title, text, expires, yes, no }: Props): JSX.Element {
  const left = Math.max(0, expires - world.tick.value);
  const [atFirst] = useState(left);
  const { accept, decline, timeLeft, seconds } = TEXT.offers;
  return (
    <section class="panel prompt" role="alertdialog" aria-label={title}>
      <h2>{text}</h2>
      <Meter
        kind="task"
        label={timeLeft}
        value={left}
        most={atFirst}
        caption={seconds(Math.ceil((left * TICK_MS) / 1000))}
      />
      <p class="buttons">
        <button type="button" class="primary" onClick={() => void commands.send(yes)}>
          {accept}
        </button>
        <button type="button" onClick={() => void commands.send(no)}>
          {decline}
        </button>
      </p>
    </section>
  );
}
