import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SiegeView } from '../../../../src/features/siege/protocol/views.ts';
import { HOUR_MS } from '../../../../src/kernel/time.ts';
import type { Game } from '../../game.ts';
import { tripOf } from '../travel/index.ts';
import { joinBattle } from './army/directions.ts';
import { ARMY_TEXT, SIEGE_TEXT } from './text/text.ts';

const LABELS = SIEGE_TEXT.siegeNotice;
const SOON_MS = 2 * HOUR_MS;

type Phase = 'coming' | 'enlisting' | 'on';

function phaseOf({ state, battleAt }: SiegeView, clock: number): Phase | null {
  if (state === 'Start') return 'on';
  if (state === 'Notify' || state === 'Ready') return 'enlisting';
  return battleAt !== null && battleAt > clock && battleAt - clock <= SOON_MS ? 'coming' : null;
}

/** Tells of the next battle. Once dismissed, it is back when the sides are chosen and when the battle begins. */
export function SiegeNotice(game: Game): JSX.Element | null {
  const { world, windows } = game;
  const [dismissed, setDismissed] = useState<Phase | null>(null);
  const siege = world.board('siege');
  const clock = world.clock.value;
  const phase = siege && phaseOf(siege, clock);
  if (dismissed && phase !== dismissed) setDismissed(null);
  if (!phase || phase === dismissed || world.self.value.instance || windows.isOpen('siege')) return null;
  const on = phase === 'on';
  const mayJoin = siege.side !== null && !world.board('castle') && !tripOf(game).plan.value;
  const due = on ? siege.endsAt : siege.battleAt;
  return (
    <section class="panel siege-notice" aria-label={LABELS.title}>
      <header>
        <h2>{on ? SIEGE_TEXT.states.Start : LABELS.coming}</h2>
        <button type="button" class="close" aria-label={LABELS.dismiss} onClick={() => setDismissed(phase)}>
          ×
        </button>
      </header>
      {due !== null && <p>{LABELS[on ? 'ends' : 'begins'](SIEGE_TEXT.countdown(due - clock))}</p>}
      {mayJoin && (
        <button type="button" onClick={() => joinBattle(game)}>
          {ARMY_TEXT.join}
        </button>
      )}
      <button type="button" onClick={() => windows.open('siege')}>
        {siege.side ? LABELS.details : LABELS.more}
      </button>
    </section>
  );
}
