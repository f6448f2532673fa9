import type { JSX } from 'preact';
import { bilingual } from '../text/language.ts';
import { useTip } from '../widgets/tooltip.tsx';
import { muted, toggleMute } from './mute.ts';

const SOUND_TEXT = bilingual(
  { mute: 'Mute sound', unmute: 'Turn sound on' },
  { mute: 'Ton ausschalten', unmute: 'Ton einschalten' },
);

const LOUDSPEAKER = 'M2 9h4l6 -5v16l-6 -5h-4z';
const WAVES = 'M15.5 9a4.5 4.5 0 0 1 0 6M18.5 5.5a9 9 0 0 1 0 13';
const CROSS = 'M16 9l6 6M22 9l-6 6';

export function SoundButton(): JSX.Element {
  const label = (): string => (muted.value ? SOUND_TEXT.unmute : SOUND_TEXT.mute);
  return (
    <button type="button" class="slot" aria-label={label()} onClick={toggleMute} {...useTip(label)}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={LOUDSPEAKER} />
        <path
          d={muted.value ? CROSS : WAVES}
          fill="none"
          stroke="currentColor"
          stroke-width="2"
          stroke-linecap="round"
        />
      </svg>
    </button>
  );
}
