import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Listener, SoundCue } from '../../sound/frame-sounds.ts';
import { direct, overheard } from '../../sound/frame-sounds.ts';
import { blare, thud } from '../../sound/sounds.ts';
import type { Sound } from '../../sound/synth.ts';
import { note } from '../../sound/synth.ts';
import type { World } from '../../world/world.ts';

const SIEGE_SOUNDS = {
  gate: [
    note('sawtooth', [70, 105], 0.9, 0.25, { attack: 0.3 }),
    note('noise', [300, 500], 0.8, 0.5, { attack: 0.3 }),
    thud(120, 0.4, 0.6, 0.7),
  ],
  collapse: [note('noise', [700, 70], 2, 1.5), ...[0, 0.25, 0.6].map((delay) => thud(100, 0.7, 0.5, delay))],
  catapult: [thud(150, 0.25, 0.5), note('noise', [300, 1200], 0.7, 0.5, { attack: 0.2 })],
  horn: [...blare(196, 1, 0), ...blare(294, 3, 0.6)],
} satisfies Record<string, Sound>;

export function siegeSound(event: GameEvent, me: Listener, world: Pick<World, 'board'>): SoundCue | null {
  const atCastle = (sound: Sound): SoundCue | null => (world.board('castle') ? direct(sound) : null);
  switch (event.type) {
    case 'SIEGE_STATE':
      return event.state === 'Start' ? direct(SIEGE_SOUNDS.horn) : null;
    case 'CROWN_CAPTURED':
    case 'SIEGE_ENDED':
      return atCastle(SIEGE_SOUNDS.horn);
    case 'GATE_MOVED':
      return atCastle(SIEGE_SOUNDS.gate);
    case 'STRUCTURE_DESTROYED':
      return atCastle(SIEGE_SOUNDS.collapse);
    case 'MACHINE_FIRED':
      return event.actor === me.name
        ? direct(SIEGE_SOUNDS.catapult, 'own')
        : overheard(SIEGE_SOUNDS.catapult, event, me);
    default:
      return null;
  }
}
