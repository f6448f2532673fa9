import type { Game } from '../../game.ts';
import { WAVE_HINT } from '../../hints/core-hints.ts';
import type { Hint } from '../../hints/hint.ts';
import { showMe } from '../../hints/hint.ts';
import type { VisibleEntity } from '../../world/world.ts';
import { IN_VIEW_TILES, toTown } from './search.ts';
import { TRAVEL_TEXT } from './text.ts';
import { tripOf } from './trip.ts';

/** From the middle of the page, where the character stands, to a menu that does not hide it. */
const MENU_OFFSET = { x: 70, y: -40 };

/** Leads to anyone else of the character's faction, and selects them. */
export function leadToSomeone(game: Game, onArrival: (name: string) => void): void {
  const { world, combat } = game;
  const { id, faction } = world.me.value;
  const wanted = (entity: VisibleEntity): boolean =>
    entity.kind === 'character' && entity.id !== id && entity.faction === faction && entity.life === 'alive';
  const onFound = (entity: VisibleEntity): void => {
    if (entity.kind !== 'character') return;
    combat.select(world.characterNamed(entity.name)?.id ?? null);
    onArrival(entity.name);
  };
  tripOf(game).start(toTown(world, TRAVEL_TEXT.someoneToGreet, { wanted, range: IN_VIEW_TILES, onFound }));
}

function findSomeoneToGreet(game: Game): void {
  leadToSomeone(game, (name) =>
    game.windows.openMenu(name, { x: innerWidth / 2 + MENU_OFFSET.x, y: innerHeight / 2 + MENU_OFFSET.y }),
  );
}

export const TRAVEL_HINTS: Hint[] = [{ ...WAVE_HINT, help: showMe(findSomeoneToGreet) }];
