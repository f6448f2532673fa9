import type { ComponentChildren, JSX } from 'preact';
import { type Codex, entryOf } from '../../../src/content/content.ts';
import { MAX_MANA } from '../../../src/rules/gear.ts';
import type { Game } from '../game.ts';
import { TEXT } from '../text/text.ts';
import { BakedImage } from '../widgets/baked-image.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Meter } from '../widgets/meter.tsx';
import { dangerColour, portraitOf } from '../world/appearance.ts';
import { type Fighter, isFighter } from '../world/world.ts';
import { AuraList } from './aura-list.tsx';
import { menuOpener } from './character-menu.tsx';
import { Parts, partsIn } from './parts.tsx';

interface FrameProps {
  game: Game;
  label: string;
  unit: Fighter;
  onSelect?: () => void;
  children: ComponentChildren;
}

function UnitFrame({ game, label, unit, onSelect, children }: FrameProps): JSX.Element {
  const { baker, windows } = game;
  const { codex, map, me } = game.world;
  const isStructure = unit.kind === 'structure';
  const fate = isStructure ? TEXT.hud.destroyed : TEXT.hud.life[unit.life === 'ghost' ? 'ghost' : 'dead'];
  const caption = unit.life === 'alive' ? TEXT.outOf(unit.health, unit.maxHealth) : fate;
  const phases = unit.kind === 'monster' ? entryOf(codex.monsters, unit.monster).phases : [];
  const openMenu = unit.kind === 'character' ? menuOpener(windows, unit.name) : undefined;
  return (
    <section class={unit.fighting ? 'panel unit fighting' : 'panel unit'} aria-label={label} onContextMenu={openMenu}>
      {onSelect && <button type="button" class="cover" aria-label={unit.name} onClick={onSelect} />}
      <BakedImage baker={baker} subject={portraitOf(codex, unit, map.value)} />
      <Parts parts={partsIn(game, (hud) => hud.unitFrame)} props={{ ...game, unit }} />
      <header>
        {unit.fighting && (
          <span class="bad" role="img" aria-label={TEXT.hud.fighting}>
            <Icon name="crossed-swords" />
          </span>
        )}
        <h2>{unit.kind === 'character' && unit.afk ? TEXT.hud.withAfk(unit.name) : unit.name}</h2>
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
            aria-label={TEXT.menu.about(unit.name)}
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
        marks={phases.map(({ below }) => below)}
      />
      {children}
      <AuraList world={game.world} unit={unit} />
    </section>
  );
}

export function PlayerFrame(game: Game): JSX.Element {
  const { me, self } = game.world;
  return (
    <UnitFrame game={game} label={TEXT.hud.you} unit={me.value} onSelect={() => game.combat.select(me.value.id)}>
      <Meter kind="mana" label={TEXT.hud.mana} value={self.value.mana} most={MAX_MANA} />
    </UnitFrame>
  );
}

/** Says in words what the frame's colours say: friend or enemy, faction and side. */
function describe(codex: Codex, unit: Fighter): string {
  if (unit.kind === 'structure') return TEXT.sides[unit.side];
  if (unit.kind !== 'character') return TEXT.hud.ranks[entryOf(codex.monsters, unit.monster).rank];
  const side = unit.side && TEXT.sides[unit.side];
  const [calling, faction] = [entryOf(codex.classes, unit.class), entryOf(codex.factions, unit.faction)];
  return [unit.hostile && TEXT.hud.enemy, side || faction.name, calling.name, unit.guild].filter(Boolean).join(' · ');
}

export function TargetFrame(game: Game): JSX.Element | null {
  const unit = game.combat.target.value;
  if (!unit || !isFighter(unit)) return null;
  return (
    <UnitFrame game={game} label={TEXT.hud.target} unit={unit}>
      <footer>{describe(game.world.codex, unit)}</footer>
    </UnitFrame>
  );
}
