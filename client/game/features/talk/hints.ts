import type { Hint } from '../../hints/hint.ts';
import { plainText, showMe } from '../../hints/hint.ts';
import { leadToSomeone } from '../travel/index.ts';
import { talkOf } from './state.ts';
import { TALK_TEXT } from './text.ts';

export const TALK_HINT: Hint = {
  id: 'talk',
  order: 21,
  unnumbered: true,
  text: plainText(TALK_TEXT.hint),
  isDone: (_, events) => events.some(({ type }) => type === 'CHAT'),
  help: showMe((game) => leadToSomeone(game, (name) => (talkOf(game).partner.value = name))),
};
