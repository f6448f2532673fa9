import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Talent } from '../../../../src/content/schema/builds.ts';
import { type TalentRow, talentRowsOf } from '../../../../src/features/builds/rules.ts';
import type { Game } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { builderOf } from '../../world/own-build.ts';
import { ChoiceCard, type Standing } from './choice-card.tsx';
import { openChoicesOf } from './choices.ts';
import { BUILD_TEXT } from './text.ts';
import { isByTrainer } from './trainer.ts';

function standingOf(talent: Talent, { level, chosen }: TalentRow, ownLevel: number): Standing {
  if (level > ownLevel) return 'ahead';
  if (!chosen) return 'open';
  return chosen === talent ? 'chosen' : 'rival';
}

export function TalentPage({ world, commands }: Game): JSX.Element {
  const builder = builderOf(world);
  const { spec: lacksSpec, rows: open } = openChoicesOf(world);
  const mayChange = isByTrainer(world);
  const firstOpen = useRef<HTMLElement>(null);
  useEffect(() => {
    firstOpen.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <>
      <p class={lacksSpec ? 'bad' : 'dim'}>{lacksSpec ? BUILD_TEXT.specFirst : BUILD_TEXT.oneOfEach}</p>
      {talentRowsOf(world.codex, builder).map((row) => (
        <section key={row.level} ref={row.level === open[0] ? firstOpen : undefined}>
          <h3>{TEXT.level(row.level)}</h3>
          <ul class="choice-cards">
            {row.talents.map((talent) => (
              <ChoiceCard
                key={talent.id}
                choice={talent}
                standing={standingOf(talent, row, builder.level)}
                mayChange={mayChange}
                onChoose={() => void commands.send({ type: 'talent', talent: talent.id })}
              />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
