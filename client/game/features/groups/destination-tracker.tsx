import type { JSX } from 'preact';
import { isInstance } from '../../../../src/content/world-map.ts';
import type { Game } from '../../game.ts';
import { tripOf } from '../travel/index.ts';
import { GROUP_TEXT } from './text.ts';

const LABELS = GROUP_TEXT;

/** Where the party is bound, with the button by which its leader sets out. */
export function DestinationTracker(game: Game): JSX.Element | null {
  const { world, commands } = game;
  const trip = tripOf(game);
  const { id, party, queue } = world.self.value;
  const map = party?.destination ? world.maps.get(party.destination) : undefined;
  if (!map || queue || trip.plan.value) return null;
  const setOut = (): void => {
    if (isInstance(map)) void commands.send({ type: 'queue', wish: map.id });
    else trip.start({ map: map.id, name: map.name });
  };
  return (
    <section class="panel progress" aria-label={LABELS.title}>
      <b>{LABELS.boundFor(map.name)}</b>
      {party?.leader === id && (
        <>
          <p class="dim">{isInstance(map) ? LABELS.byBrowser : LABELS.onFoot}</p>
          <button type="button" class="primary" onClick={setOut}>
            {LABELS.setOut}
          </button>
          <button type="button" class="link" onClick={() => void commands.send({ type: 'destination', map: null })}>
            {LABELS.drop}
          </button>
        </>
      )}
    </section>
  );
}
