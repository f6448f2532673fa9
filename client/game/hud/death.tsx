import type { JSX } from 'preact';
import { distance, nearest, within, YARDS_PER_TILE } from '../../../src/kernel/geometry.ts';
import { RESURRECT_RANGE } from '../../../src/rules/ranges.ts';
import { lastAnswer } from '../feature.ts';
import type { Game } from '../game.ts';
import { TEXT } from '../text/text.ts';

function WaysBack({ world, commands, movement }: Game): JSX.Element {
  const me = world.me.value;
  const { corpse, instance } = world.self.value;
  const resurrect = (at: 'corpse' | 'graveyard'): void => void commands.send({ type: 'resurrect', at });
  const graveyard = nearest(me, world.map.value.graveyards) ?? me;
  const isAtCorpse = corpse !== null && within(me, corpse, RESURRECT_RANGE);
  const isAtGraveyard = within(me, graveyard, RESURRECT_RANGE);
  const prefersCorpse = isAtCorpse || (corpse !== null && !instance);
  const labels = instance ? TEXT.death.entrance : TEXT.death.graveyard;
  return (
    <>
      {corpse && !isAtCorpse && <p>{TEXT.death.corpseAway(distance(me, corpse) * YARDS_PER_TILE)}</p>}
      {corpse && (
        <button
          type="button"
          class={prefersCorpse ? 'primary' : ''}
          onClick={() => (isAtCorpse ? resurrect('corpse') : movement.walkTo(corpse))}
        >
          {isAtCorpse ? TEXT.death.atCorpse : TEXT.death.run}
        </button>
      )}
      {!(isAtCorpse && isAtGraveyard) && (
        <button
          type="button"
          class={prefersCorpse ? '' : 'primary'}
          onClick={() => (isAtGraveyard ? resurrect('graveyard') : movement.walkTo(graveyard))}
        >
          {isAtGraveyard ? labels.resurrect : labels.run}
        </button>
      )}
    </>
  );
}

function Release({ features, world, commands }: Game): JSX.Element {
  const special = lastAnswer(features, ({ rules }) => rules?.release?.(world));
  return (
    <button
      type="button"
      class="primary"
      disabled={special?.disabled}
      onClick={() => void commands.send({ type: 'release' })}
    >
      {special?.label ?? TEXT.death.release}
    </button>
  );
}

export function Death(game: Game): JSX.Element | null {
  const { world } = game;
  const { life } = world.me.value;
  if (life === 'alive') return null;
  return (
    <section class="panel death" role="alertdialog" aria-label={TEXT.death[life]}>
      <h2>{TEXT.death[life]}</h2>
      {life === 'dead' && world.self.value.instance && <p>{TEXT.death.inDungeon}</p>}
      {life === 'ghost' ? <WaysBack {...game} /> : <Release {...game} />}
    </section>
  );
}
