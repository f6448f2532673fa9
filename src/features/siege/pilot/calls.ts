// What is said on the side's channel.

import { line, speak } from '../../../sim/bots/pilot/social/speech.ts';
import type { Line } from '../../../sim/bots/pilot/state.ts';
import type { Front } from '../army/front.ts';
import type { Soldier } from './field.ts';

export function tellSide(soldier: Soldier, words: Line): void {
  if (soldier.settings.chatter > 0) speak(soldier, { ...words, channel: 'side' });
}

export function sayOnce(soldier: Soldier, words: Line, occasion: string): void {
  if (soldier.pilot.calledOut === occasion) return;
  soldier.pilot.calledOut = occasion;
  tellSide(soldier, words);
}

function wordsForFront({ siege, side }: Soldier, { wall, gates, barring }: Front): Line {
  const place = (siege.wards[wall] ?? siege.wards.at(-1))?.name ?? '';
  if (side === 'Defense')
    return gates.length > 0 || barring
      ? line('answer.siege.fall-back', { place })
      : line('answer.siege.clear-switches');
  return gates.length > 0
    ? line('answer.siege.gate', { place })
    : line(barring ? 'answer.siege.statue' : 'answer.siege.throne');
}

/** When the fight moves on. Before a wall has fallen, the plan says it all. */
export function callOutFront(soldier: Soldier, front: Front): void {
  const words = wordsForFront(soldier, front);
  if (front.wall > 0) sayOnce(soldier, words, `${words.key} ${words.values.place}`);
}
