import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Listener, SoundCue } from '../../sound/frame-sounds.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';

export function partySound(event: GameEvent, me: Listener): SoundCue | null {
  return event.type === 'INVITE_SENT' && event.target === me.name ? direct(SOUNDS.invitation) : null;
}
