import { expect, test } from 'vitest';
import { VISUALS } from '../../../src/content/looks.ts';
import type { Cue, GameEvent } from '../../../src/protocol/events.ts';
import { heardIn } from './frame-sounds.ts';
import { Voices } from './voices.ts';

const ME = { id: 1, name: 'Ann', x: 50, y: 50 };
const PLACES = new Map([
  [2, { x: 53, y: 47 }],
  [3, { x: 70, y: 70 }],
]);
const WHISPER: GameEvent = { type: 'CHAT', channel: 'whisper', actor: 'Bo', target: 'Ann', text: 'psst' };

test("another's blow is quieter and comes from its side, and a far one is not heard", () => {
  const cues = [3, 2, 1].map((source): Cue => ({ type: 'strike', source, target: 9, visual: 'fire' }));
  const [own, near, ...rest] = heardIn({ cues, events: [] }, ME, PLACES, false);
  expect(own).toMatchObject({ name: 'fire', volume: 1, pan: 0 });
  expect(near?.volume).toBeLessThan(0.5);
  expect(near?.pan).toBeGreaterThan(0);
  expect(rest).toEqual([]);
});

test("the player's own whispers and invitations, and gates on another map, make no sound", () => {
  const events: GameEvent[] = [
    { ...WHISPER, actor: 'Ann', target: 'Bo' },
    { type: 'INVITE_SENT', actor: 'Ann', target: 'Bo' },
    { type: 'GATE_MOVED', actor: 'Bo', number: 1, open: true },
    { type: 'INVITE_SENT', actor: 'Bo', target: 'Ann' },
  ];
  expect(heardIn({ cues: [], events }, ME, PLACES, false).map(({ name }) => name)).toEqual(['invitation']);
});

test('an army gets two voices, and leaves room for a whisper and for being hit', () => {
  const voices = new Voices();
  const played = (cues: Cue[], events: GameEvent[], now: number): string[] =>
    heardIn({ cues, events }, ME, PLACES, true)
      .filter((heard) => voices.admit(heard, now))
      .map(({ name }) => name);
  const army = VISUALS.map((visual): Cue => ({ type: 'strike', source: 2, target: 9, visual }));
  const hit: Cue = { type: 'damage', source: 2, target: 1, amount: 5, critical: false };
  expect(played(army, [], 0)).toHaveLength(2);
  expect(played([...army, hit, hit], [WHISPER], 100)).toEqual(['whisper', 'hurt']);
  expect(played(army, [], 2000)).toHaveLength(2);
});
