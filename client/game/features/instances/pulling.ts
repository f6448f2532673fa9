// Showing the way through a dungeon to whoever has to go first.
import { nearest } from '../../../../src/kernel/geometry.ts';
import { lineOfSight } from '../../../../src/nav/sight.ts';
import { roleOf, type Specialist } from '../../../../src/rules/builds.ts';
import type { Game } from '../../game.ts';
import type { World } from '../../world/world.ts';

/** A pack is attacked from this near. */
const PULL_TILES = 6;

/** Why the player goes first, or null where someone else does. */
export function reasonToGoFirst({ codex, me, self }: World): 'tank' | 'no-tank' | null {
  const { id, party } = self.value;
  const isTank = (member: Specialist): boolean => roleOf(codex, member) === 'tank';
  if (party && isTank(me.value)) return 'tank';
  const goesFirst = !party || (party.leader === id && !party.members.some((member) => member.online && isTank(member)));
  return goesFirst ? 'no-tank' : null;
}

/** Attacks whoever is in the fight, or else walks to the next pack and attacks that. */
export function pullNext({ world, movement, combat }: Pick<Game, 'world' | 'movement' | 'combat'>): void {
  const attackAny = (): boolean => {
    const fighting = [...world.entities.values()].filter(
      (each) => each.kind === 'monster' && each.life === 'alive' && each.fighting,
    );
    const foe = fighting.find(({ id }) => id === combat.target.value?.id) ?? nearest(world.me.value, fighting);
    if (foe) combat.attack(foe);
    return foe !== undefined;
  };
  if (attackAny()) return;
  movement.run({
    place: () => world.self.value.nextPack,
    range: PULL_TILES,
    suits: (here, pack) => lineOfSight(movement.ground.value, here, pack),
    onArrival: () => attackAny() || combat.attack(),
  });
}
