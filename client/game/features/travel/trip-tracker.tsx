import type { JSX } from 'preact';
import type { Trip } from './trip.ts';
import { ERRAND_TEXT } from '../../errand-text.ts';
import { TEXT } from '../../text/text.ts';
import { costOf } from '../siege/castle/permissions.ts';
import type { World } from '../../world/world.ts';

const SAYS = ERRAND_TEXT.trip;

export function TripTracker({ world, trip }: { world: World; trip: Trip }): JSX.Element | null {
  if (!trip.plan.value) return null;
  const { goal, way } = trip.plan.value;
  const [next] = way;
  const fare = costOf(world, way);
  return (
    <section class="panel errands" aria-label={SAYS.title}>
      <b>{SAYS.to(goal.name)}</b>
      {next && <p class="dim">{SAYS.next[next.link.kind](next.destination.name)}</p>}
      {fare > 0 && <p class="zen">{SAYS.fares(TEXT.zen(fare))}</p>}
      <button type="button" onClick={() => trip.stop()}>
        {SAYS.stop}
      </button>
    </section>
  );
}
