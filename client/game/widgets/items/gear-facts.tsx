import type { JSX } from 'preact';
import { entryOf } from '../../../../src/content/content.ts';
import { STATS } from '../../../../src/content/schema/effects.ts';
import type { Gear } from '../../../../src/content/schema/items.ts';
import { gearIn, scoreOf, statsOfGear, suitsClass } from '../../../../src/rules/gear.ts';
import { signed, signedPercent } from '../../text/formats.ts';
import { TEXT } from '../../text/text.ts';
import type { World } from '../../world/world.ts';
import { Verdict } from './verdict.tsx';

interface Figure {
  label: string;
  of: (gear: Gear) => number;
  write: (value: number) => string;
}

function figures(): Figure[] {
  return [
    ...(['health', 'power'] as const).map(
      (stat): Figure => ({ label: TEXT.item.stats[stat], of: (gear) => statsOfGear(gear)[stat], write: signed }),
    ),
    ...STATS.map(
      (stat): Figure => ({ label: TEXT.stats[stat], of: (gear) => gear.stats[stat] ?? 0, write: signedPercent }),
    ),
  ];
}

function Difference({ gain, write }: { gain: number; write: Figure['write'] }): JSX.Element | null {
  if (gain === 0) return null;
  return <span class={gain > 0 ? 'good' : 'bad'}>({`${gain > 0 ? '▲' : '▼'} ${write(gain)}`})</span>;
}

/** What a piece gives, beside what is worn in its place. What only the worn one has is listed too, as a loss. */
export function GearFacts({ world, gear }: { world: World; gear: Gear }): JSX.Element {
  const { codex, me, self } = world;
  const worn = gearIn(codex, self.value.gear, gear.slot);
  const isWorn = worn?.id === gear.id;
  const boss = codex.monsters.get(gear.boss ?? '');
  return (
    <>
      {figures().map(({ label, of, write }, index) => {
        const [value, old] = [of(gear), worn ? of(worn) : 0];
        return (
          (value !== 0 || old !== 0) && (
            <p key={index} class={value === 0 ? 'dim' : ''}>
              {value !== 0 && write(value)} {label} <Difference gain={value - old} write={write} />
            </p>
          )
        );
      })}
      <p>
        {TEXT.item.score} {scoreOf(gear)} <Difference gain={scoreOf(gear) - scoreOf(worn)} write={signed} />
      </p>
      {gear.description && <p class="lore">{gear.description}</p>}
      {boss && <p class="dim">{TEXT.item.droppedBy(boss.name, gear.grade ?? null)}</p>}
      <div class="comparison">
        <p class="dim">{worn ? (isWorn ? TEXT.item.worn : TEXT.item.comparedWith(worn.name)) : TEXT.item.slotEmpty}</p>
        {worn && !isWorn && worn.triggers.length > 0 && <p class="bad">{TEXT.item.losesEffect}</p>}
        {suitsClass(gear, me.value.class) ? (
          !isWorn && <Verdict world={world} gear={gear} />
        ) : (
          <p class="bad">{TEXT.item.onlyFor(gear.classes.map((id) => entryOf(codex.classes, id).name))}</p>
        )}
      </div>
    </>
  );
}
