import { REWARD, type Token, WANTED } from '../../scene/labels/tokens.ts';

const GREY = '#b8b4ac';
export const SITE_COLOUR = '#8fd8ff';

/** Of the same shape as a board's coin. */
const pin = (id: string, sign: string, colour: string = REWARD.colour): Token => ({ ...REWARD, id, sign, colour });
const EXCLAMATION = 'M0 -28.5v9M0 -13.8v0.1';
const QUESTION = 'M-4.5 -25a4.5 4.2 0 1 1 7 3.2q-2.5 1.4 -2.5 3.3M0 -13.6v0.1';
const STAR = 'M0 -29.5l2.4 5.2l5.7 0.7l-4.2 3.9l1.1 5.6l-5 -2.8l-5 2.8l1.1 -5.6l-4.2 -3.9l5.7 -0.7z';

export const TOKENS = {
  offer: pin('offer', EXCLAMATION),
  outgrown: pin('outgrown', EXCLAMATION, GREY),
  due: pin('due', QUESTION),
  awaited: pin('awaited', QUESTION, GREY),
  talk: pin('talk', 'M-6 -21v0.1M0 -21v0.1M6 -21v0.1', SITE_COLOUR),
  site: { ...pin('site', STAR, SITE_COLOUR), lineWidth: 2 },
  quarry: WANTED,
  fellow: { ...WANTED, id: 'fellow', colour: SITE_COLOUR },
} satisfies Record<string, Token>;
