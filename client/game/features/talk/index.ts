import './styles.css';
import { MODEL_NOTICE } from '../../../../src/features/talk/protocol.ts';
import { TALK_ENTRIES } from '../../../../src/features/talk/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { language } from '../../text/language.ts';
import { TALK_HINT } from './hints.ts';
import { LineText } from './line-text.tsx';
import { follow, noteTyping, talkOf } from './state.ts';
import { TalkWindow, Typing } from './talk-window.tsx';
import { TALK_TEXT } from './text.ts';

export const talk: ClientFeature = {
  name: 'talk',
  typed: TALK_ENTRIES,
  hud: { dock: [{ order: 3, View: TalkWindow }], chat: [{ order: 10, View: Typing }] },
  LineText,
  lineOf: ({ type }) => (type === 'MODEL_NOTICE' ? { tone: 'system', text: MODEL_NOTICE[language.value] } : null),
  onFrame: noteTyping,
  hints: { steps: [TALK_HINT] },
  characterMenu(game, name) {
    const isOther = name !== game.world.me.value.name;
    return [
      isOther && { order: 0, label: TALK_TEXT.menu, act: () => (talkOf(game).partner.value = name) },
      isOther &&
        game.world.characterNamed(name) !== undefined && {
          order: 29,
          small: true,
          label: TALK_TEXT.follow,
          act: () => follow(game, name),
        },
    ];
  },
};
