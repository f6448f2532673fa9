import type { JSX } from 'preact';
import { abilitiesOf } from '../../../../src/rules/builds.ts';
import type { Game } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { AbilityFacts } from '../../widgets/ability-facts.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { ownBuildOf } from '../../world/own-build.ts';
import { BUILD_TEXT } from './text.ts';

export function AbilityPage({ world }: Game): JSX.Element {
  const me = world.me.value;
  const [all, learned] = [abilitiesOf(world.codex, me), ownBuildOf(world).abilities];
  const list = (heading: string, isAhead: boolean): JSX.Element | null => {
    const abilities = all.filter(({ level }) => level > me.level === isAhead);
    if (abilities.length === 0) return null;
    return (
      <section>
        <h3>{heading}</h3>
        <ul class="choice-cards">
          {abilities.map((ability) => (
            <li key={ability.id} class={isAhead ? 'choice-card ahead' : 'choice-card'}>
              <header>
                <Icon name={ability.icon} />
                <span>
                  <b>{ability.name}</b>
                  <small>{TEXT.level(ability.level)}</small>
                </span>
              </header>
              <AbilityFacts ability={learned.find(({ id }) => id === ability.id) ?? ability} />
              <p>{ability.description}</p>
            </li>
          ))}
        </ul>
      </section>
    );
  };
  return (
    <>
      {list(BUILD_TEXT.learned, false)}
      {list(BUILD_TEXT.toCome, true)}
    </>
  );
}
