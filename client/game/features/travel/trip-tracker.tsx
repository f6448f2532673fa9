import type { JSX } from 'preact';
import type { Game } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { costOf } from './route-finding.ts';
import { TRAVEL_TEXT } from './text.ts';
import { tripOf } from './trip.ts';

const LABELS = TRAVEL_TEXT.trip;

export function TripTracker(game: Game): JSX.Element | null {
  const trip = tripOf(game);
  if (!trip.plan.value) return null;
  const { goal, way } = trip.plan.value;
  const [next] = way;
  const fare = costOf(game, way);
  return (
    <section class="panel tracker" aria-label={LABELS.title}>
      <b>{LABELS.to(goal.name)}</b>
      {next && <p class="dim">{LABELS.next[next.link.kind](next.destination.name)}</p>}
      {fare > 0 && <p class="zen">{LABELS.fares(TEXT.zen(fare))}</p>}
      <button type="button" onClick={() => trip.stop()}>
        {LABELS.stop}
      </button>
    </section>
  );
}
