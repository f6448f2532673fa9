import type { GameEvent } from '../../../../src/protocol/events.ts';
import { direct, type SoundCue } from '../../sound/frame-sounds.ts';
import { blare, SOUNDS } from '../../sound/sounds.ts';
import { chime, note, type Sound } from '../../sound/synth.ts';

const RUSTLE = note('noise', [2400, 900], 0.2, 0.3, { attack: 0.05 });
const ACCEPTED: Sound = [RUSTLE, ...chime([392, 587], 0.12, 0.6, 0.2)];
const STEP: Sound = chime([880, 1175], 0.07, 0.25, 0.14);
const COMPLETED: Sound = [...SOUNDS.coins, ...blare(392, 0.3, 0.1), ...blare(523, 0.9, 0.4)];
const STAGES: Record<'begun' | 'wave' | 'failed', Sound> = {
  begun: blare(262, 0.7, 0),
  wave: [...blare(196, 0.3, 0), ...blare(196, 0.6, 0.32)],
  failed: chime([392, 330, 262], 0.2, 0.8, 0.22),
};

/** These events are told to nobody but the player. */
export function questSound(event: GameEvent): SoundCue | null {
  switch (event.type) {
    case 'QUEST_ACCEPTED':
      return direct(ACCEPTED);
    case 'QUEST_ABANDONED':
      return direct([RUSTLE]);
    case 'QUEST_PROGRESS':
      return direct(event.done >= event.needed ? SOUNDS.achievement : STEP);
    case 'QUEST_ENCOUNTER':
      return direct(STAGES[event.stage]);
    case 'QUEST_COMPLETED':
      return direct(COMPLETED);
    default:
      return null;
  }
}
