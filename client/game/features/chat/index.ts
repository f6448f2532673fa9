import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { CHAT_ENTRIES } from '../../../../src/features/chat/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { Chat } from './chat.tsx';
import { chatLine } from './lines.ts';
import { chatSound } from './sounds.ts';
import { CHAT_TEXT } from './text.ts';

export { chatLine } from './lines.ts';

export const chat: ClientFeature = {
  name: 'chat',
  typed: CHAT_ENTRIES,
  germanRefusals: REFUSALS_DE,
  hud: { panels: [{ order: 25, View: Chat }] },
  characterMenu: ({ world, messages }, name) => [
    name !== world.me.value.name && { order: 1, label: CHAT_TEXT.whisper, act: () => messages.whisperTo(name) },
  ],
  lineOf: (event, reader) => (event.type === 'CHAT' ? chatLine(event, reader) : null),
  soundOf: chatSound,
  onFrame({ world, messages }, { events }) {
    const hasWhispered = events.some(
      (event) => event.type === 'CHAT' && event.channel === 'whisper' && event.actor === world.me.value.name,
    );
    if (hasWhispered) messages.markRead('whispers');
  },
};
