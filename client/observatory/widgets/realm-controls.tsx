import type { JSX } from 'preact';
import type { Pulse } from '../../../src/game/reports/protocol.ts';
import { dateOf } from '../../../src/kernel/time.ts';
import { LineButton, order } from '../console/transcript.tsx';
import { counted, timeOfDay } from '../names.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 5, 10, 25, 50];

/** The realm's clock, and what governs its time and population. */
export function Controls({ pulse: { clock, paused, speed, bots, players } }: { pulse: Pulse }): JSX.Element {
  return (
    <div class="controls">
      <span class="clock" title={dateOf(clock)}>
        {timeOfDay(clock)}
      </span>
      {paused && <strong class="bad">Paused</strong>}
      <span class="dim">
        {counted(players, 'player')}, {counted(bots, 'bot')}
      </span>
      <LineButton line={paused ? 'resume' : 'pause'} label={paused ? 'Resume' : 'Pause'} />
      <select aria-label="Speed" value={speed} onInput={(event) => void order(`speed ${event.currentTarget.value}`)}>
        {[...new Set([...SPEEDS, speed])]
          .sort((a, b) => a - b)
          .map((choice) => (
            <option key={choice} value={choice}>
              {choice}× speed
            </option>
          ))}
      </select>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void order(`bots ${new FormData(event.currentTarget).get('bots')}`);
          event.currentTarget.reset();
        }}
      >
        <input
          name="bots"
          inputMode="numeric"
          autocomplete="off"
          aria-label="Number of bots"
          placeholder={String(bots)}
          required
        />
        <button type="submit">Set bots</button>
      </form>
    </div>
  );
}
