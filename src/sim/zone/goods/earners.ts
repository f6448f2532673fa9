// Who has earned a share of a kill.
import type { MonsterKind } from '../../../content/schema/creatures.ts';
import { within, YARDS_PER_TILE } from '../../../kernel/geometry.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { isBoss } from '../../../rules/ranks.ts';
import type { Credit, Monster } from '../state.ts';
import type { Zone } from '../zone.ts';
import { teamOf } from '../zone.ts';

/** An effort of this share of the monster's health always earns: an ordinary monster's, and a greater one's. */
const FAIR_SHARE = { normal: 0.2, greater: 0.05 };
/** Where a crowd brings a greater one down, so does this share of the mean effort. */
const SHARE_OF_MEAN = 0.25;

export interface Earners {
  /** Teams and lone characters: those of them who are in the zone, alive or not. */
  teams: Character[][];
  /** Those who did their part against a boss, and have left the zone since. */
  absent: number[];
}

function effortOf(credits: readonly Credit[]): number {
  return credits.reduce((sum, { damage, support }) => sum + damage + support, 0);
}

function enoughFor({ maxHealth, credits }: Monster, { rank }: MonsterKind): number {
  if (rank === 'normal') return maxHealth * FAIR_SHARE.normal;
  return Math.min(maxHealth * FAIR_SHARE.greater, (effortOf(credits) / credits.length) * SHARE_OF_MEAN);
}

/** In the order in which they joined the fight, but those who struck before those who only helped. */
function byTeam(zone: Zone, credits: readonly Credit[]): Credit[][] {
  const groups = new Map<unknown, Credit[]>();
  for (const credit of credits.toSorted((a, b) => Number(b.damage > 0) - Number(a.damage > 0))) {
    const key = teamOf(zone, credit.id) ?? credit;
    groups.set(key, [...(groups.get(key) ?? []), credit]);
  }
  return [...groups.values()];
}

function presentOf(zone: Zone, credits: readonly Credit[]): Character[] {
  return credits.flatMap(({ id }) => zone.bodies.character(id) ?? []);
}

function withCompanions(zone: Zone, fighters: Character[], monster: Monster): Character[] {
  const tiles = zone.settings.party.shareYards / YARDS_PER_TILE;
  const companions = (teamOf(zone, fighters[0]?.id ?? 0)?.members ?? [])
    .flatMap(({ id }) => zone.bodies.character(id) ?? [])
    .filter((member) => member.phase === monster.phase && within(member, monster, tiles));
  return [...new Set([...fighters, ...companions])];
}

/**
 * Of a world boss, each earns by its own effort. Otherwise a team earns as one, with its members who are near,
 * if it struck first or did enough.
 */
export function earnersOf(zone: Zone, monster: Monster, kind: MonsterKind): Earners {
  const enough = enoughFor(monster, kind);
  const earned = monster.credits.filter((credit) => effortOf([credit]) >= enough);
  const absent = isBoss(kind) ? earned.flatMap(({ id }) => (zone.bodies.character(id) ? [] : id)) : [];
  if (kind.rank === 'world-boss') {
    const here = earned.filter(({ id }) => !absent.includes(id));
    return { teams: byTeam(zone, here).map((credits) => presentOf(zone, credits)), absent };
  }
  const teams = byTeam(zone, monster.credits)
    .filter((credits) => presentOf(zone, credits).length > 0)
    .filter((credits, order) => order === 0 || effortOf(credits) >= enough)
    .map((credits) => withCompanions(zone, presentOf(zone, credits), monster));
  return { teams, absent };
}
