import type { JSX } from 'preact';
import { isInstance } from '../../../../src/content/world-map.ts';
import type { Orders } from '../../actions/command-sender.ts';
import type { Trip } from '../travel/trip.ts';
import { DUNGEON_TEXT } from '../instances/text.ts';
import type { World } from '../../world/world.ts';

const SAYS = DUNGEON_TEXT.outing;

/** Where the party is bound, with the button by which its leader sets out. */
export function Outing({ world, orders, trip }: { world: World; orders: Orders; trip: Trip }): JSX.Element | null {
  const { id, party, queue } = world.self.value;
  const map = party?.destination ? world.maps.get(party.destination) : undefined;
  if (!map || queue || trip.plan.value) return null;
  const setOut = (): void => {
    if (isInstance(map)) void orders.give({ type: 'queue', wish: map.id });
    else trip.start({ map: map.id, name: map.name });
  };
  return (
    <section class="panel progress" aria-label={SAYS.title}>
      <b>{SAYS.boundFor(map.name)}</b>
      {party?.leader === id && (
        <>
          <p class="dim">{isInstance(map) ? SAYS.byBrowser : SAYS.onFoot}</p>
          <button type="button" class="primary" onClick={setOut}>
            {SAYS.setOut}
          </button>
          <button type="button" class="link" onClick={() => void orders.give({ type: 'destination', map: null })}>
            {SAYS.drop}
          </button>
        </>
      )}
    </section>
  );
}
