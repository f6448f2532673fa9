import { expect, test } from 'vitest';
import { VISUALS } from '../../../src/content/looks.ts';
import type { Cue, GameEvent } from '../../../src/protocol/events.ts';
import { chatSound, WHISPER_SOUND } from '../features/chat/sounds.ts';
import { partySound } from '../features/parties/sounds.ts';
import { siegeSound } from '../features/siege/sounds.ts';
import { soundsIn } from './frame-sounds.ts';
import { SOUNDS } from './sounds.ts';
import { Voices } from './voices.ts';

const ME = { id: 1, name: 'Ann', x: 50, y: 50 };
const PLACES = new Map([
  [2, { x: 53, y: 47 }],
  [3, { x: 70, y: 70 }],
]);
const WHISPER: GameEvent = { type: 'CHAT', channel: 'whisper', actor: 'Bo', target: 'Ann', text: 'psst' };

test("another's blow is quieter and comes from its side, and a far one is not heard", () => {
  const cues = [3, 2, 1].map((source): Cue => ({ type: 'strike', source, target: 9, visual: 'fire' }));
  const [own, near, ...rest] = soundsIn({ cues, events: [] }, ME, PLACES, () => null);
  expect(own).toMatchObject({ sound: SOUNDS.fire, volume: 1, pan: 0 });
  expect(near?.volume).toBeLessThan(0.5);
  expect(near?.pan).toBeGreaterThan(0);
  expect(rest).toEqual([]);
});

test('an army gets two voices, and leaves room for a whisper and for being hit', () => {
  const voices = new Voices();
  const played = (cues: Cue[], events: GameEvent[], now: number) =>
    soundsIn({ cues, events }, ME, PLACES, (event) => chatSound(event, ME))
      .filter((soundCue) => voices.admit(soundCue, now))
      .map(({ sound }) => sound);
  const army = VISUALS.map((visual): Cue => ({ type: 'strike', source: 2, target: 9, visual }));
  const hit: Cue = { type: 'damage', source: 2, target: 1, amount: 5, critical: false };
  expect(played(army, [], 0)).toHaveLength(2);
  expect(played([...army, hit, hit], [WHISPER], 100)).toEqual([WHISPER_SOUND, SOUNDS.hurt]);
  expect(played(army, [], 2000)).toHaveLength(2);
});

test("the player's own whispers, and gates on another map, make no sound", () => {
  const gate: GameEvent = { type: 'GATE_MOVED', actor: 'Bo', number: 1, open: true };
  expect(chatSound({ ...WHISPER, actor: 'Ann', target: 'Bo' }, ME)).toBeNull();
  expect(siegeSound(gate, ME, { board: () => null })).toBeNull();
  expect(siegeSound(gate, ME, { board: () => ({}) })).not.toBeNull();
});

test('an invitation is heard only by whoever is invited', () => {
  expect(partySound({ type: 'INVITE_SENT', actor: 'Ann', target: 'Bo' }, ME)).toBeNull();
  expect(partySound({ type: 'INVITE_SENT', actor: 'Bo', target: 'Ann' }, ME)?.sound).toBe(SOUNDS.invitation);
});
