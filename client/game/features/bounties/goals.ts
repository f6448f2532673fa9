import { entryOf } from '../../../../src/content/content.ts';
import type { Spot } from '../../../../src/content/world-map.ts';
import type { Bounty } from '../../../../src/features/bounties/protocol.ts';
import { isMet } from '../../../../src/features/bounties/rules.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../../../src/rules/ranges.ts';
import { interact } from '../../actions/interaction.ts';
import type { Game } from '../../game.ts';
import type { VisibleEntity } from '../../world/world.ts';
import type { Goal, Search } from '../travel/index.ts';
import { IN_VIEW_TILES, searchFor, toTown, tripOf } from '../travel/index.ts';
import { subjectOf } from './names.ts';
import { BOUNTY_TEXT } from './text.ts';

/** A search keeps out of hunting grounds that are more levels above the seeker. */
const LEVELS_DARED = 2;

/** To one of a bounty's monsters, which is then selected, or to a node of its resource, which is gathered. */
function toBountyTarget(game: Game, bounty: Bounty): Goal {
  const { world, combat } = game;
  const { kind, subject, map, spot } = bounty;
  const spots = (): Spot[] =>
    world.map.value.spots.filter(({ id, levels }) =>
      spot ? id === spot : (levels?.[0] ?? 0) <= world.me.value.level + LEVELS_DARED,
    );
  const search: Omit<Search, 'spots'> =
    kind === 'gather'
      ? {
          wanted: (entity) => entity.kind === 'node' && entity.resource === subject,
          range: TOUCH_RANGE,
          onFound: (node) => interact(game, node),
        }
      : {
          wanted: (entity) => entity.kind === 'monster' && entity.monster === subject && entity.life === 'alive',
          range: IN_VIEW_TILES,
          onFound: (monster) => combat.selectUnlessFighting(monster.id),
        };
  return {
    map,
    name: subjectOf(world, bounty),
    approach: () => searchFor(world, { ...search, spots: spots() }),
    renew: (next) => toBountyTarget(next, bounty),
  };
}

export function toBoard(game: Game): Goal {
  const { world } = game;
  const wanted = (entity: VisibleEntity): boolean =>
    entity.kind === 'npc' && entryOf(world.codex.npcs, entity.npc).board;
  const onFound = (board: VisibleEntity): void => interact(game, board);
  return { ...toTown(world, BOUNTY_TEXT.board, { wanted, range: SERVICE_RANGE - 1, onFound }), renew: toBoard };
}

/** Leads to where a bounty is done, or once it is met, to a board. */
export function pursue(game: Game, bounty: Bounty): void {
  if (isMet(bounty)) tripOf(game).start(toBoard(game));
  else if (bounty.kind === 'dungeon') game.windows.open('dungeons');
  else tripOf(game).start(toBountyTarget(game, bounty));
}
