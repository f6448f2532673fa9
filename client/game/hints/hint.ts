import type { GameEvent } from '../../../src/protocol/events.ts';
import { BY_TOUCH } from '../device.ts';
import type { Ordered } from '../feature.ts';
import type { Game } from '../game.ts';
import type { World } from '../world/world.ts';
import { HINT_TEXT } from './text.ts';

/** One of the hints of the first ten minutes. It goes away once the player has done what it says. */
export interface Hint extends Ordered {
  /** The browser remembers it by this. */
  id: string;
  /** It turns up only in passing, so it shares the number of the hint before. */
  unnumbered?: boolean;
  applies?: (world: World) => boolean;
  /** `events` are the player's own of this frame. `isShown` is whether this hint is on the screen. */
  isDone: (game: Game, events: GameEvent[], isShown: boolean) => boolean;
  text: (world: World) => { title: string; text: string };
  /** A button that points the way. */
  help?: { label: () => string; act: (game: Game) => void };
}

/** For a text that depends only on whether the player uses a finger. */
export function plainText(entry: { title: string; text: (touch: boolean) => string }): Hint['text'] {
  return () => ({ title: entry.title, text: entry.text(BY_TOUCH) });
}

export const showMe = (act: (game: Game) => void): Hint['help'] => ({ label: () => HINT_TEXT.show, act });
export const takeMeThere = (act: (game: Game) => void): Hint['help'] => ({ label: () => HINT_TEXT.lead, act });
