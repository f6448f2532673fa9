import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SiegeView } from '../../../../src/features/siege/protocol.ts';
import { HOUR_MS } from '../../../../src/kernel/time.ts';
import type { Windows } from '../../windows/windows.ts';
import type { World } from '../../world/world.ts';
import { SIEGE_TEXT } from './text/text.ts';

const SAYS = SIEGE_TEXT.herald;
const SOON_MS = 2 * HOUR_MS;

type Tiding = 'coming' | 'enlisting' | 'on';

function tidingOf({ state, battleAt }: SiegeView, clock: number): Tiding | null {
  if (state === 'Start') return 'on';
  if (state === 'Notify' || state === 'Ready') return 'enlisting';
  return battleAt !== null && battleAt > clock && battleAt - clock <= SOON_MS ? 'coming' : null;
}

/** Tells of the next battle. Once dismissed, it is back when the sides are chosen and when the battle begins. */
export function Herald({ world, windows }: { world: World; windows: Windows }): JSX.Element | null {
  const [dismissed, setDismissed] = useState<Tiding | null>(null);
  const siege = world.board('siege');
  const clock = world.clock.value;
  const tiding = siege && tidingOf(siege, clock);
  if (dismissed && tiding !== dismissed) setDismissed(null);
  if (!tiding || tiding === dismissed || world.self.value.instance || windows.isOpen('siege')) return null;
  const on = tiding === 'on';
  const due = on ? siege.endsAt : siege.battleAt;
  return (
    <section class="panel herald" aria-label={SAYS.title}>
      <header>
        <h2>{on ? SIEGE_TEXT.states.Start : SAYS.coming}</h2>
        <button type="button" class="close" aria-label={SAYS.dismiss} onClick={() => setDismissed(tiding)}>
          ×
        </button>
      </header>
      {due !== null && <p>{SAYS[on ? 'ends' : 'begins'](SIEGE_TEXT.countdown(due - clock))}</p>}
      <button type="button" onClick={() => windows.open('siege')}>
        {siege.side ? SAYS.details : SAYS.more}
      </button>
    </section>
  );
}
