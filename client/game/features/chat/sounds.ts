import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Listener, SoundCue } from '../../sound/frame-sounds.ts';
import { direct } from '../../sound/frame-sounds.ts';
import type { Sound } from '../../sound/synth.ts';
import { chime } from '../../sound/synth.ts';

export const WHISPER_SOUND: Sound = chime([1175, 1568], 0.09, 0.4, 0.18);

export function chatSound(event: GameEvent, me: Listener): SoundCue | null {
  return event.type === 'CHAT' && event.channel === 'whisper' && event.actor !== me.name ? direct(WHISPER_SOUND) : null;
}
