import './styles.css';
import { CHRONICLE_ENTRIES } from '../../../../src/features/chronicle/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { language } from '../../text/language.ts';
import { ChronicleWindow } from './chronicle-window.tsx';
import { askWhatWasMissed, readingOf } from './reading.ts';
import { CHRONICLE_TEXT } from './text.ts';
import { WhileAway } from './while-away.tsx';

export const chronicle: ClientFeature = {
  name: 'chronicle',
  typed: CHRONICLE_ENTRIES,
  windows: [
    {
      id: 'chronicle',
      order: 26,
      key: 'Y',
      icon: 'quill-ink',
      title: () => CHRONICLE_TEXT.title,
      View: ChronicleWindow,
    },
  ],
  hud: { prompts: [{ order: 90, View: WhileAway }] },
  lineOf: (event) =>
    event.type === 'CHRONICLED'
      ? { tone: 'progress', text: `${CHRONICLE_TEXT.title}: ${event.wording[language.value]}` }
      : null,
  onFrame: askWhatWasMissed,
  // What was missed has been shown already.
  onReconnect(game) {
    readingOf(game).hasAsked = true;
  },
};
