import type { JSX } from 'preact';
import { distance, nearest, within, YARDS_PER_TILE } from '../../../src/kernel/geometry.ts';
import { seconds } from '../../../src/kernel/time.ts';
import { RESURRECT_RANGE } from '../../../src/rules/ranges.ts';
import type { Legs } from '../movement/movement.ts';
import type { Orders } from '../actions/command-sender.ts';
import { SIEGE_TEXT } from '../features/siege/text/text.ts';
import { TEXT } from '../text/text.ts';
import type { World } from '../world/world.ts';

interface Props {
  world: World;
  orders: Orders;
  legs: Legs;
}

function WaysBack({ world, orders, legs }: Props): JSX.Element {
  const me = world.me.value;
  const { corpse, instance } = world.self.value;
  const resurrect = (at: 'corpse' | 'graveyard'): void => void orders.give({ type: 'resurrect', at });
  const graveyard = nearest(me, world.map.value.graveyards) ?? me;
  const isAtCorpse = corpse !== null && within(me, corpse, RESURRECT_RANGE);
  const isAtGraveyard = within(me, graveyard, RESURRECT_RANGE);
  const prefersCorpse = isAtCorpse || (corpse !== null && !instance);
  const words = instance ? TEXT.death.entrance : TEXT.death.graveyard;
  return (
    <>
      {corpse && !isAtCorpse && <p>{TEXT.death.corpseAway(distance(me, corpse) * YARDS_PER_TILE)}</p>}
      {corpse && (
        <button
          type="button"
          class={prefersCorpse ? 'primary' : ''}
          onClick={() => (isAtCorpse ? resurrect('corpse') : legs.walkTo(corpse))}
        >
          {isAtCorpse ? TEXT.death.atCorpse : TEXT.death.run}
        </button>
      )}
      {!(isAtCorpse && isAtGraveyard) && (
        <button
          type="button"
          class={prefersCorpse ? '' : 'primary'}
          onClick={() => (isAtGraveyard ? resurrect('graveyard') : legs.walkTo(graveyard))}
        >
          {isAtGraveyard ? words.resurrect : words.run}
        </button>
      )}
    </>
  );
}

/** In the battle the fallen wait, and come back alive. */
function Release({ world, orders }: Omit<Props, 'legs'>): JSX.Element {
  const respawnAt = world.castle.value?.respawnAt ?? null;
  const wait = respawnAt === null ? 0 : Math.ceil(seconds(respawnAt - world.tick.value));
  const label = respawnAt === null ? TEXT.death.release : SIEGE_TEXT.death.release;
  return (
    <button type="button" class="primary" disabled={wait > 0} onClick={() => void orders.give({ type: 'release' })}>
      {wait > 0 ? SIEGE_TEXT.death.waiting(wait) : label}
    </button>
  );
}

export function Death({ world, orders, legs }: Props): JSX.Element | null {
  const { life } = world.me.value;
  if (life === 'alive') return null;
  return (
    <section class="panel death" role="alertdialog" aria-label={TEXT.death[life]}>
      <h2>{TEXT.death[life]}</h2>
      {life === 'dead' && world.self.value.instance && <p>{TEXT.death.inDungeon}</p>}
      {life === 'ghost' ? (
        <WaysBack world={world} orders={orders} legs={legs} />
      ) : (
        <Release world={world} orders={orders} />
      )}
    </section>
  );
}
