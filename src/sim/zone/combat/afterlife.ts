import { nearest, within } from '../../../kernel/geometry.ts';
import { addWear, REVIVED_SHARE } from '../../../rules/condition.ts';
import { RESURRECT_RANGE } from '../../../rules/ranges.ts';
import type { Rule } from '../commands/check.ts';
import { revive } from './death.ts';

const WEAR_OF_GIVING_UP = 20;

export const release: Rule<'release'> = (zone, actor) => {
  if (actor.life !== 'dead') return 'not-dead';
  return () => {
    // Where no graveyard can be walked from, the ghost rises beside its corpse.
    const graveyards = zone.map.graveyards.filter((graveyard) => zone.navigator.connected(actor, graveyard));
    const { x, y } = zone.navigator.tileNear(zone.state.random, nearest(actor, graveyards) ?? actor, 2);
    actor.life = 'ghost';
    zone.bodies.move(actor, x, y);
  };
};

export const resurrect: Rule<'resurrect'> = (zone, actor, { at }) => {
  if (actor.life !== 'ghost') return actor.life === 'dead' ? 'not-a-ghost' : 'not-dead';
  const place = at === 'corpse' ? actor.corpse : nearest(actor, zone.map.graveyards);
  // A barrier may close between a ghost and every graveyard.
  const isShutIn =
    at === 'graveyard' && !zone.map.graveyards.some((graveyard) => zone.navigator.connected(actor, graveyard));
  if (!isShutIn && (!place || !within(actor, place, RESURRECT_RANGE))) return 'too-far';
  return () => {
    // In a dungeon, coming back from its door is the ordinary way.
    if (at === 'graveyard' && !zone.state.copy) addWear(zone.content, actor, WEAR_OF_GIVING_UP);
    revive(zone, actor, REVIVED_SHARE);
  };
};
