import type { JSX } from 'preact';
import type { Game } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { Icon } from '../../widgets/icon.tsx';
import { pullNext, reasonToGoFirst } from './pulling.ts';
import { INSTANCE_TEXT } from './text.ts';

const { progress: LABELS, grades } = INSTANCE_TEXT;

/** How far the group has come in its dungeon or raid. */
export function Progress(game: Game): JSX.Element | null {
  const { world, commands } = game;
  const { instance } = world.self.value;
  if (!instance) return null;
  const { grade, level, bosses, slain, wipes } = instance;
  const cleared = slain >= bosses;
  const goesFirst = !cleared && world.me.value.life === 'alive' && reasonToGoFirst(world);
  const leave = LABELS.leave[world.map.value.kind === 'raid' ? 'raid' : 'dungeon'];
  return (
    <section class="panel progress" aria-label={LABELS.title}>
      <p class="dim">
        {grades[grade]} · {TEXT.level(level)}
      </p>
      <p class="skulls">
        {Array.from({ length: bosses }, (_, boss) => (
          <span key={boss} class={boss < slain ? 'slain' : ''}>
            <Icon name="crowned-skull" />
          </span>
        ))}
      </p>
      {cleared ? <p class="good">{LABELS.cleared}</p> : <p>{LABELS.slain(slain, bosses)}</p>}
      {wipes > 0 && <p class="bad">{LABELS.wipes(wipes)}</p>}
      {goesFirst && (
        <>
          <b>{LABELS.goFirst[goesFirst]}</b>
          <button type="button" class="primary" onClick={() => pullNext(game)}>
            {LABELS.pull}
          </button>
        </>
      )}
      <button type="button" class={cleared ? 'primary' : ''} onClick={() => void commands.send({ type: 'exit' })}>
        {leave}
      </button>
    </section>
  );
}
