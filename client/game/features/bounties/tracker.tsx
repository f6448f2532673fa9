import type { JSX } from 'preact';
import { isMet } from '../../../../src/features/bounties/rules.ts';
import type { Game } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { Meter } from '../../widgets/meter.tsx';
import { pursue } from './goals.ts';
import { taskOf } from './names.ts';
import { BOUNTY_TEXT } from './text.ts';
export function BountyTracker(game: Game): JSX.Element | null {
  const { world } = game;
  const { bounties, instance } = world.self.value;
  if (bounties.length === 0 || instance || world.board('castle')) return null;
  return (
    <section class="panel tracker" aria-label={BOUNTY_TEXT.title}>
      {bounties.map((bounty) => {
        const task = taskOf(world, bounty);
        const label = isMet(bounty) ? BOUNTY_TEXT.handIn : BOUNTY_TEXT.go;
        const { done, needed } = bounty;
        return (
          <div key={bounty.id} class="bounty">
            <b class={isMet(bounty) ? 'good' : ''}>{task}</b>
            <Meter kind="health" label={task} value={done} most={needed} caption={TEXT.outOf(done, needed)} />
            <button type="button" aria-label={`${label} – ${task}`} onClick={() => pursue(game, bounty)}>
              {label}
            </button>
          </div>
        );
      })}
    </section>
  );
}
