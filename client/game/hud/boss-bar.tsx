import type { JSX } from 'preact';
import { entryOf } from '../../../src/content/content.ts';
import { nearest } from '../../../src/kernel/geometry.ts';
import type { MonsterView } from '../../../src/protocol/views.ts';
import type { Game } from '../game.ts';
import { TEXT } from '../text/text.ts';
import { Meter } from '../widgets/meter.tsx';
import type { World } from '../world/world.ts';

function fightingBosses({ entities, codex }: World): MonsterView[] {
  return [...entities.values()].flatMap((entity) => {
    if (entity.kind !== 'monster' || entity.life !== 'alive' || !entity.fighting) return [];
    const { rank } = entryOf(codex.monsters, entity.monster);
    return rank === 'boss' || rank === 'world-boss' ? entity : [];
  });
}

/** The health of the nearest boss that is in a fight. A click selects it. */
export function BossBar({ world, combat }: Game): JSX.Element | null {
  void world.tick.value;
  const boss = nearest(world.me.value, fightingBosses(world));
  if (!boss) return null;
  const { id, name, health, maxHealth } = boss;
  return (
    <section class="panel boss" aria-label={TEXT.boss.title}>
      <h2>{name}</h2>
      <Meter
        kind="enemy"
        label={TEXT.hud.health}
        value={health}
        most={maxHealth}
        caption={TEXT.boss.share(health / maxHealth)}
      />
      <button type="button" aria-label={name} onClick={() => combat.select(id)} />
    </section>
  );
}
