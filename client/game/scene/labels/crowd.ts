import type { VisibleEntity } from '../../world/world.ts';

const CROWD_FIGHTERS = 30;

/** Whether so many fight in a battle here that names and numbers must thin out. */
export function isCrowd(actors: Iterable<{ view: VisibleEntity }>): boolean {
  let fighters = 0;
  for (const { view } of actors) if (view.kind === 'character' && view.side) fighters++;
  return fighters > CROWD_FIGHTERS;
}
