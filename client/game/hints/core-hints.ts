import type { Point } from '../../../src/kernel/geometry.ts';
import { within } from '../../../src/kernel/geometry.ts';
import { perGame } from '../feature.ts';
import type { Hint } from './hint.ts';
import { plainText } from './hint.ts';
import { HINT_TEXT } from './text.ts';

const WALK_TILES = 2;

const startOf = perGame(({ world }): Point => world.me.value);

export const WAVE_HINT: Hint = {
  id: 'wave',
  order: 20,
  text: plainText(HINT_TEXT.wave),
  isDone: (_, events) => events.some((event) => event.type === 'EMOTE' && event.target !== null),
};

export const FIGHT_HINT: Hint = {
  id: 'fight',
  order: 30,
  text: plainText(HINT_TEXT.fight),
  isDone: (_, events) => events.some(({ type }) => type === 'KILL' || type === 'SHARED_KILL'),
};

export const LAST_HINT: Hint = {
  id: 'farewell',
  order: 50,
  unnumbered: true,
  text: plainText(HINT_TEXT.farewell),
  isDone: () => false,
};

export const CORE_HINTS: Hint[] = [
  {
    id: 'walk',
    order: 10,
    text: plainText(HINT_TEXT.walk),
    isDone: (game) => !within(game.world.me.value, startOf(game), WALK_TILES),
  },
  WAVE_HINT,
  FIGHT_HINT,
  {
    id: 'loot',
    order: 40,
    unnumbered: true,
    text: plainText(HINT_TEXT.loot),
    applies: ({ entities }) => [...entities.values()].some((entity) => entity.kind === 'monster' && entity.lootable),
    isDone: (_, events) => events.some(({ type }) => type === 'LOOT'),
  },
  LAST_HINT,
];
