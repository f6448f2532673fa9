// Each fighter's part in the battle.

import type { Character } from '../../../protocol/bodies.ts';
import { masterOf } from '../../../sim/zone/combat/sides.ts';
import type { Fighter } from '../../../sim/zone/state.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import type { BattleRecord } from '../protocol/battle-record.ts';
import type { Score, ScoreboardView } from '../protocol/battle-report.ts';
import { pointsOf } from '../protocol/battle-report.ts';
import { sideOf } from '../zone/allegiance.ts';
import type { Castle } from '../zone/state.ts';

const LEADERS = 5;

/** A pet's deeds are its master's. Undefined for anyone who is not in the battle. */
export function scoreOf(zone: Zone, fighter: Fighter | undefined): Score | undefined {
  const character = fighter && masterOf(zone, fighter);
  const side = sideOf(zone, character);
  const record = zone.castle?.state.record;
  if (!character || !side || !record) return undefined;
  const { id, name, badge } = character;
  record.scores[id] ??= {
    name,
    guild: badge?.name ?? null,
    side,
    kills: 0,
    deaths: 0,
    damage: 0,
    siegeDamage: 0,
    healing: 0,
    braced: 0,
  };
  return record.scores[id];
}

/** In each tick of the battle, from the blows and heals that were shown in it. */
export function scoreBlows(zone: Zone, { state }: Castle): void {
  for (const cue of zone.cues) {
    if (cue.type !== 'damage' && cue.type !== 'heal') continue;
    const score = scoreOf(zone, zone.bodies.get(cue.source));
    const target = zone.bodies.get(cue.target);
    if (!score || !target || target.kind === 'monster') continue;
    if (target.kind !== 'structure') {
      score[cue.type === 'heal' ? 'healing' : 'damage'] += cue.amount;
      continue;
    }
    score.siegeDamage += cue.amount;
    const bracing = target.structure === 'gate' ? state.bracing[target.number] : undefined;
    if (bracing) bracing.keptOff += (cue.amount * bracing.share) / (1 - bracing.share);
  }
}

export function scoreDeath(zone: Zone, victim: Character, killer: Character | undefined): void {
  const [fallen, victor] = [scoreOf(zone, victim), scoreOf(zone, killer)];
  if (fallen) fallen.deaths++;
  if (fallen && victor) victor.kills++;
}

export function ranked({ scores }: BattleRecord): Score[] {
  return Object.values(scores)
    .map((score) => ({ ...score }))
    .sort((a, b) => pointsOf(b) - pointsOf(a));
}

export function scoreboardView(
  { state: { record, standings } }: Castle,
  viewer: Character | null,
): ScoreboardView | null {
  if (!record) return null;
  const index = standings.findIndex(({ name }) => name === viewer?.name);
  const score = standings[index];
  return { leaders: standings.slice(0, LEADERS), own: score ? { rank: index + 1, score } : null };
}
