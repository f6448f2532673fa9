import type { ComponentChildren, JSX } from 'preact';
import { type Codex, entryOf } from '../../../src/content/content.ts';
import { MAX_MANA } from '../../../src/rules/gear.ts';
import type { Atelier } from '../../art/atelier.ts';
import type { Combat } from '../actions/combat.ts';
import type { Windows } from '../windows/windows.ts';
import { SIEGE_TEXT } from '../features/siege/text/text.ts';
import { SOCIAL_TEXT } from '../features/parties/text.ts';
import { TEXT } from '../text/text.ts';
import { BakedImage } from '../widgets/baked-image.tsx';
import { Crown } from '../features/parties/leader-crown.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Meter } from '../widgets/meter.tsx';
import { dangerColour, portraitOf } from '../world/appearance.ts';
import { type Fighter, isFighter, type World } from '../world/world.ts';
import { menuOpener } from './character-menu.tsx';

interface Props {
  world: World;
  atelier: Atelier;
  windows: Windows;
}

interface FrameProps extends Props {
  label: string;
  unit: Fighter;
  onSelect?: () => void;
  children: ComponentChildren;
}

function UnitFrame({
  world: { codex, map, me, self },
  atelier,
  windows,
  label,
  unit,
  onSelect,
  children,
}: FrameProps): JSX.Element {
  const isStructure = unit.kind === 'structure';
  const fate = isStructure ? SIEGE_TEXT.castle.destroyed : TEXT.hud.life[unit.life === 'ghost' ? 'ghost' : 'dead'];
  const caption = unit.life === 'alive' ? TEXT.outOf(unit.health, unit.maxHealth) : fate;
  const openMenu = unit.kind === 'character' ? menuOpener(windows, unit.name) : undefined;
  return (
    <section class={unit.fighting ? 'panel unit fighting' : 'panel unit'} aria-label={label} onContextMenu={openMenu}>
      {onSelect && <button type="button" class="cover" aria-label={unit.name} onClick={onSelect} />}
      <BakedImage atelier={atelier} subject={portraitOf(codex, unit, map.value)} />
      {self.value.party?.leader === unit.id && <Crown />}
      <header>
        {unit.fighting && (
          <span class="bad" role="img" aria-label={TEXT.hud.fighting}>
            <Icon name="crossed-swords" />
          </span>
        )}
        <h2>{unit.kind === 'character' && unit.afk ? SOCIAL_TEXT.party.withAfk(unit.name) : unit.name}</h2>
        {!isStructure && (
          <span
            title={TEXT.level(unit.level)}
            style={unit.hostile ? { color: dangerColour(me.value.level, unit.level) } : {}}
          >
            {unit.level}
          </span>
        )}
        {openMenu && (
          <button
            type="button"
            class="more"
            aria-label={SOCIAL_TEXT.menu.about(unit.name)}
            aria-haspopup="menu"
            onClick={openMenu}
          >
            ▾
          </button>
        )}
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

export function PlayerFrame({ combat, ...props }: Props & { combat: Combat }): JSX.Element {
  const { me, self } = props.world;
  return (
    <UnitFrame {...props} label={TEXT.hud.you} unit={me.value} onSelect={() => combat.select(me.value.id)}>
      <Meter kind="mana" label={TEXT.hud.mana} value={self.value.mana} most={MAX_MANA} />
    </UnitFrame>
  );
}

/** Says in words what the frame's colours say: friend or enemy, faction and side. */
function describe(codex: Codex, unit: Fighter): string {
  if (unit.kind === 'structure') return SIEGE_TEXT.sides[unit.side];
  if (unit.kind !== 'character') return TEXT.hud.ranks[entryOf(codex.monsters, unit.monster).rank];
  const side = unit.side && SIEGE_TEXT.sides[unit.side];
  const [calling, faction] = [entryOf(codex.classes, unit.class), entryOf(codex.factions, unit.faction)];
  return [unit.hostile && TEXT.hud.enemy, side || faction.name, calling.name, unit.guild].filter(Boolean).join(' · ');
}

export function TargetFrame({ combat, ...props }: Props & { combat: Combat }): JSX.Element | null {
  const unit = combat.target.value;
  if (!unit || !isFighter(unit)) return null;
  return (
    <UnitFrame {...props} label={TEXT.hud.target} unit={unit}>
      <footer>{describe(props.world.codex, unit)}</footer>
    </UnitFrame>
  );
}
