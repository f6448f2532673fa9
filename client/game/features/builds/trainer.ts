import { entryOf } from '../../../../src/content/content.ts';
import { within } from '../../../../src/kernel/geometry.ts';
import { SERVICE_RANGE } from '../../../../src/rules/ranges.ts';
import type { Game } from '../../game.ts';
import type { Approach } from '../../movement/movement.ts';
import type { VisibleEntity, World } from '../../world/world.ts';
import { type Goal, searchFor } from '../travel/index.ts';
import { BUILD_WINDOW } from './choices.ts';
import { BUILD_TEXT } from './text.ts';

function isTrainer({ codex }: World, entity: VisibleEntity): boolean {
  return entity.kind === 'npc' && entryOf(codex.npcs, entity.npc).trainer;
}

function trainersInView(world: World): VisibleEntity[] {
  return [...world.entities.values()].filter((entity) => isTrainer(world, entity));
}

export function isByTrainer(world: World): boolean {
  return trainersInView(world).some((trainer) => within(world.me.value, trainer, SERVICE_RANGE));
}

/** They mostly stand by the dummies, so it looks there first. */
function searchForTrainer({ world, windows }: Game): Approach {
  const search = (byDummies: boolean): Approach =>
    searchFor(world, {
      wanted: (entity) => isTrainer(world, entity),
      spots: world.map.value.spots.filter(({ kind }) => (kind === 'dummies') === byDummies),
      range: SERVICE_RANGE - 1,
      onFound: () => windows.open(BUILD_WINDOW),
    });
  const [likely, other] = [search(true), search(false)];
  return { ...likely, place: () => likely.place() ?? other.place() };
}

export function toTrainer(game: Game): Goal {
  const { world } = game;
  const { id, kind } = world.map.value;
  const isHere = kind === 'capital' || trainersInView(world).length > 0;
  return {
    map: isHere ? id : entryOf(world.codex.factions, world.me.value.faction).capital,
    name: BUILD_TEXT.trainer.name,
    approach: () => searchForTrainer(game),
    renew: toTrainer,
  };
}
