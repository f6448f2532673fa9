import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { type Codex, entryOf } from '../../../src/content/content.ts';
import type { EntityView } from '../../../src/protocol/views.ts';
import { MAX_MANA } from '../../../src/rules/gear.ts';
import type { Atelier } from '../../art/atelier.ts';
import { TEXT } from '../text.ts';
import { BakedImage } from '../widgets/baked-image.tsx';
import { Meter } from '../widgets/meter.tsx';
import { characterLook, creatureLook, dangerColour } from '../world/appearance.ts';
import type { Journal } from '../world/journal.ts';
import { type Fighter, isFighter, type World } from '../world/world.ts';

interface Props {
  world: World;
  atelier: Atelier;
}

interface FrameProps extends Props {
  label: string;
  unit: Fighter;
  children: ComponentChildren;
}

function UnitFrame({ world: { codex, me }, atelier, label, unit, children }: FrameProps): JSX.Element {
  const look = unit.kind === 'character' ? characterLook(codex, unit) : creatureLook(codex, unit);
  const caption = unit.life === 'alive' ? TEXT.outOf(unit.health, unit.maxHealth) : TEXT.hud.life[unit.life];
  return (
    <section class={unit.fighting ? 'panel unit fighting' : 'panel unit'} aria-label={label}>
      <BakedImage atelier={atelier} subject={{ kind: 'portrait', of: look }} />
      <header>
        <h2>{unit.name}</h2>
        <span
          title={TEXT.level(unit.level)}
          style={unit.hostile ? { color: dangerColour(me.value.level, unit.level) } : {}}
        >
          {unit.level}
        </span>
      </header>
      <Meter
        kind={unit.hostile ? 'enemy' : 'health'}
        label={TEXT.hud.health}
        value={unit.health}
        most={unit.maxHealth}
        caption={caption}
      />
      {children}
      <ul class="auras">
        {[...new Set(unit.auras)].map((aura) => (
          <li key={aura} class={aura}>
            {TEXT.hud.auras[aura]}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PlayerFrame({ world, atelier }: Props): JSX.Element {
  return (
    <UnitFrame world={world} atelier={atelier} label={TEXT.hud.you} unit={world.me.value}>
      <Meter kind="mana" label={TEXT.hud.mana} value={world.self.value.mana} most={MAX_MANA} />
    </UnitFrame>
  );
}

function describe(codex: Codex, unit: Fighter): string {
  return unit.kind === 'character'
    ? entryOf(codex.classes, unit.class).name
    : TEXT.hud.ranks[entryOf(codex.monsters, unit.monster).rank];
}

export function TargetFrame({
  world,
  atelier,
  target,
  journal,
}: Props & { target: ReadonlySignal<EntityView | null>; journal: Journal }): JSX.Element | null {
  const unit = target.value;
  if (!unit || !isFighter(unit)) return null;
  return (
    <UnitFrame world={world} atelier={atelier} label={TEXT.hud.target} unit={unit}>
      <footer>
        {describe(world.codex, unit)}
        {unit.kind === 'character' && (
          <button type="button" class="link" onClick={() => journal.whisperTo(unit.name)}>
            {TEXT.hud.whisper}
          </button>
        )}
      </footer>
    </UnitFrame>
  );
}
