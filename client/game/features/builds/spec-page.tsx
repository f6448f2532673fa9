import type { JSX } from 'preact';
import type { Ability } from '../../../../src/content/schema/classes.ts';
import { hasChosenSpec } from '../../../../src/features/builds/rules.ts';
import { abilitiesOf, roleOf, specOf, specsOf } from '../../../../src/rules/builds.ts';
import type { Game } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { AbilityFacts } from '../../widgets/ability-facts.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { useTip } from '../../widgets/tooltip.tsx';
import { ChoiceCard } from './choice-card.tsx';
import { BUILD_TEXT } from './text.ts';
import { isByTrainer } from './trainer.ts';

function Preview({ ability }: { ability: Ability }): JSX.Element {
  const tip = useTip(() => (
    <>
      <h3>{ability.name}</h3>
      <AbilityFacts ability={ability} />
      <p>{ability.description}</p>
    </>
  ));
  return (
    <li {...tip}>
      <small title={TEXT.level(ability.level)}>{ability.level}</small>
      <Icon name={ability.icon} />
      {ability.name}
    </li>
  );
}

export function SpecPage({ world, commands }: Game): JSX.Element {
  const [{ codex }, me] = [world, world.me.value];
  const hasChosen = hasChosenSpec(codex, me);
  return (
    <ul class="choice-cards">
      {specsOf(codex, me.class).map((spec) => {
        const who = { class: me.class, spec: spec.id };
        const isOwn = spec === specOf(codex, me);
        const role = TEXT.entry.roles[roleOf(codex, who)];
        return (
          <ChoiceCard
            key={spec.id}
            choice={spec}
            standing={hasChosen ? (isOwn ? 'chosen' : 'rival') : 'open'}
            note={isOwn && !hasChosen ? `${role} · ${BUILD_TEXT.inEffect}` : role}
            mayChange={isByTrainer(world)}
            onChoose={() => void commands.send({ type: 'spec', spec: spec.id })}
          >
            <ul class="previews" aria-label={BUILD_TEXT.ownAbilities}>
              {abilitiesOf(codex, who)
                .filter((ability) => ability.spec !== null)
                .map((ability) => (
                  <Preview key={ability.id} ability={ability} />
                ))}
            </ul>
          </ChoiceCard>
        );
      })}
    </ul>
  );
}
