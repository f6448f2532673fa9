import { type Content, entryOf } from '../../content/content.ts';
import type { MechanicEntry, MonsterKind } from '../../content/schema/creatures.ts';
import { camp, groundWith, PACK } from '../../game/test-support.ts';

export const LAIR = { x: 30, y: 32 };

/** The proving ground with one boss, whose plain blows hardly hurt. */
export function lairWith(mechanics: readonly Partial<MechanicEntry>[], more: Partial<MonsterKind> = {}): Content {
  const usual = { type: '', everySeconds: 20, power: 100, monster: null, count: 1 };
  const boss: MonsterKind = {
    ...entryOf(PACK.monsters, 'old-clog'),
    toughness: 5000,
    ferocity: 0.03,
    phases: [],
    mechanics: mechanics.map((mechanic) => ({ ...usual, ...mechanic })),
    ...more,
  };
  const monsters = new Map(PACK.monsters).set(boss.id, boss);
  return groundWith({ spawns: [camp(boss.id, 40, LAIR.x, LAIR.y)] }, { ...PACK, monsters });
}
