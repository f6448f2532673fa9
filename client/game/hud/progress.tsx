import type { JSX } from 'preact';
import type { Dealings } from '../control/dealings.ts';
import { DUNGEON_TEXT } from '../dungeon-text.ts';
import { TEXT } from '../text.ts';
import { Icon } from '../widgets/icon.tsx';
import type { World } from '../world/world.ts';

const { progress: SAYS, grades } = DUNGEON_TEXT;

/** How far the group has come in its dungeon or raid. */
export function Progress({ world, dealings }: { world: World; dealings: Dealings }): JSX.Element | null {
  const { instance } = world.self.value;
  if (!instance) return null;
  const { grade, level, bosses, slain, wipes } = instance;
  const cleared = slain >= bosses;
  const [exit] = world.stations.value;
  return (
    <section class="panel progress" aria-label={SAYS.title}>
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
      {cleared ? <p class="good">{SAYS.cleared}</p> : <p>{SAYS.slain(slain, bosses)}</p>}
      {wipes > 0 && <p class="bad">{SAYS.wipes(wipes)}</p>}
      {cleared && exit && (
        <button type="button" onClick={() => dealings.use(exit)}>
          {SAYS.walkOut}
        </button>
      )}
    </section>
  );
}
