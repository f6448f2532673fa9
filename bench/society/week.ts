// A week of 150 bots: its chronicle, to be read, and the size of its snapshot.

import type { GameEvent } from '../../src/protocol/events.ts';
import { check } from '../check.ts';
import { runDays } from './run.ts';

function printEntry(event: GameEvent): void {
  if (event.type !== 'CHRONICLED') return;
  const { id, at, causes } = event.entry;
  const because = causes.length > 0 ? ` (${causes.join(', ')})` : '';
  console.log(`${id} ${new Date(at).toISOString().slice(5, 16)} ${event.text}${because}`);
}

export function week(): void {
  const { sizes, days } = runDays({ bots: 150, hours: 7 * 24, ties: true, chatter: 1 }, printEntry);
  console.log(`The snapshot after each day: ${sizes.map((bytes) => (bytes / 1e6).toFixed(2)).join(', ')} MB`);
  // Ties and stories take some days to fill their bounds.
  check((sizes[6] ?? 0) <= 1.05 * (sizes[4] ?? 0), 'a level snapshot over the last two days');
  const troubles = days.flatMap((day) => day.troubles);
  check(
    troubles.length === 0,
    `no stuck bot, fault or violation, but ${troubles.length}: ${troubles.slice(0, 5).join(' ')}`,
  );
}
