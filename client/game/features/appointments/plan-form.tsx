import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isInstance } from '../../../../src/content/world-map.ts';
import { nextTimeAt, seatsIn } from '../../../../src/features/appointments/rules.ts';
import { leastLevelFor } from '../../../../src/features/instances/rules.ts';
import { HOUR_MS } from '../../../../src/kernel/time.ts';
import type { Game } from '../../game.ts';
import { clockTime } from '../../text/formats.ts';
import { OUTING_TEXT } from './text.ts';

export function PlanForm({ world, commands }: Game): JSX.Element {
  const { level } = world.me.value;
  const places = [...world.maps.values()]
    .filter((map) => isInstance(map) && level >= leastLevelFor(map))
    .sort((a, b) => leastLevelFor(b) - leastLevelFor(a) || seatsIn(a) - seatsIn(b));
  const now = world.clock.value;
  const hours = Array.from({ length: 24 }, (_, hour) => hour).sort((a, b) => nextTimeAt(now, a) - nextTimeAt(now, b));
  const [map, setMap] = useState(places[0]?.id);
  const [hour, setHour] = useState(hours[0] ?? 0);
  if (map === undefined) return <p class="dim">{OUTING_TEXT.noPlace}</p>;
  const submit = (event: Event): void => {
    event.preventDefault();
    void commands.send({ type: 'outing-plan', map, hour, meeting: null });
  };
  return (
    <form class="ask" aria-label={OUTING_TEXT.planning} onSubmit={submit}>
      <select aria-label={OUTING_TEXT.place} value={map} onChange={(event) => setMap(event.currentTarget.value)}>
        {places.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <select
        aria-label={OUTING_TEXT.hour}
        value={hour}
        onChange={(event) => setHour(Number(event.currentTarget.value))}
      >
        {hours.map((each) => (
          <option key={each} value={each}>
            {clockTime(each * HOUR_MS)}
          </option>
        ))}
      </select>
      <button type="submit" class="primary">
        {OUTING_TEXT.plan}
      </button>
    </form>
  );
}
