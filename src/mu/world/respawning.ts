import { entryOf } from '../../content/content.ts';
import { nearest } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { mapNumberOf } from '../mapping/numbers.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';
import { S2C } from '../wire/packets.ts';
import { directionOf } from '../wire/steps.ts';
import { ABILITY_POINTS, experienceOf, moneyOf } from './vitals.ts';

const LIES_FOR = ticks(3);
const TRY_EVERY = ticks(1);

/** MU has no ghosts, so the gateway sends the commands that take the short way back to life. */
export function respawning(world: WorldContext): Translator {
  /** Null while it lives. */
  let tryAt: number | null = null;

  async function rise(): Promise<void> {
    if (world.self.life === 'dead') await world.attemptQuietly({ type: 'release' });
    if (world.self.life !== 'ghost') return;
    for (const at of ['graveyard', 'corpse'] as const) {
      if ((await world.attemptQuietly({ type: 'resurrect', at })).ok) return;
    }
    // It became a ghost in a browser, and has wandered off.
    const graveyard = nearest(world.self, entryOf(world.content.maps, world.view.map).graveyards);
    if (graveyard) await world.attemptQuietly({ type: 'walk', x: graveyard.x, y: graveyard.y });
  }

  return {
    handlers: [],
    show({ view }) {
      const { self, engine } = world;
      if (self.life !== 'alive') {
        tryAt ??= engine.tick + LIES_FOR;
        if (engine.tick < tryAt) return;
        tryAt = engine.tick + TRY_EVERY;
        void rise();
      } else if (tryAt !== null) {
        tryAt = null;
        world.send(S2C.RespawnAfterDeath, {
          positionX: self.x,
          positionY: self.y,
          mapNumber: mapNumberOf(world.numbers, view.map),
          direction: directionOf(self.facing),
          currentHealth: self.health,
          currentMana: view.self.mana,
          currentAbility: ABILITY_POINTS,
          experience: experienceOf(world),
          money: moneyOf(world),
        });
        world.forgetScene();
      }
    },
  };
}
