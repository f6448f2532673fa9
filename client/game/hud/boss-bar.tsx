import type { JSX } from 'preact';
import { entryOf } from '../../../src/content/content.ts';
import { nearest } from '../../../src/kernel/geometry.ts';
import type { MonsterView } from '../../../src/protocol/views.ts';
import { bossPhaseOf, isBoss } from '../../../src/rules/ranks.ts';
import type { Game } from '../game.ts';
import { TEXT } from '../text/text.ts';
import { Meter } from '../widgets/meter.tsx';
import type { World } from '../world/world.ts';

function fightingBosses({ entities, codex }: World): MonsterView[] {
  return [...entities.values()].flatMap((entity) => {
    if (entity.kind !== 'monster' || entity.life !== 'alive' || !entity.fighting) return [];
    return isBoss(entryOf(codex.monsters, entity.monster)) ? entity : [];
  });
}

/** The health of the nearest boss that is in a fight. A click selects it. */
export function BossBar({ world, combat }: Game): JSX.Element | null {
  void world.tick.value;
  const boss = nearest(world.me.value, fightingBosses(world));
  if (!boss) return null;
  const { id, name, health, maxHealth } = boss;
  const kind = entryOf(world.codex.monsters, boss.monster);
  const share = TEXT.boss.share(health / maxHealth);
  const phase = kind.phases.length > 0 && TEXT.boss.phase(bossPhaseOf(kind, boss), kind.phases.length + 1);
  return (
    <section class={combat.target.value?.id === id ? 'panel boss selected' : 'panel boss'} aria-label={TEXT.boss.title}>
      <h2>{name}</h2>
      <Meter
        kind="enemy"
        label={TEXT.hud.health}
        value={health}
        most={maxHealth}
        caption={phase ? `${share} · ${phase}` : share}
        marks={kind.phases.map(({ below }) => below)}
      />
      <button type="button" aria-label={name} onClick={() => combat.select(id)} />
    </section>
  );
}
