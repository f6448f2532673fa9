import type { Codex } from '../../../content/content.ts';
import type { Stat } from '../../../content/schema/effects.ts';
import { statFromAuras } from '../../../rules/auras.ts';
import { buildOf } from '../../../rules/builds.ts';
import type { Fighter } from '../state.ts';

/** Nothing slows or weakens a fighter to less than this share. */
const LEAST_FACTOR = 0.1;

export function statOf(codex: Codex, fighter: Readonly<Fighter>, stat: Stat): number {
  const own = fighter.kind === 'character' ? buildOf(codex, fighter).stats[stat] : 0;
  return fighter.auras.length === 0 ? own : own + statFromAuras(codex, fighter.auras, stat);
}

/** What the stat multiplies by. */
export function factorOf(codex: Codex, fighter: Readonly<Fighter>, stat: Stat): number {
  return Math.max(LEAST_FACTOR, 1 + statOf(codex, fighter, stat));
}
