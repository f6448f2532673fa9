// Experience and loot for a kill.

import { entryOf } from '../../../content/content.ts';
import { MAX_LEVEL } from '../../../content/schema/common.ts';
import type { MonsterKind } from '../../../content/schema/creatures.ts';
import type { Quality } from '../../../content/schema/items.ts';
import { askAll, askAny, notify } from '../../../kernel/hooks.ts';
import { between, chance, pick } from '../../../kernel/random.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { addWear, refreshStats } from '../../../rules/condition.ts';
import { gearAt, isUpgrade, MAX_MANA } from '../../../rules/gear.ts';
import { mintZen } from '../../../rules/ledger.ts';
import { experienceForKill, experienceToLeave, TRIVIAL_LEVEL_GAP } from '../../../rules/levels.ts';
import { isBoss } from '../../../rules/ranks.ts';
import { kindOf } from '../combat/sides.ts';
import type { Monster, Spoils } from '../state.ts';
import { announce, earshotOf, reportChange, tell, type Zone } from '../zone.ts';
import { earnersOf } from './earners.ts';

/** Each further member adds this much to the experience that a team shares. */
const TEAM_BONUS = 0.35;
const CARRIED_SHARE = 0.2;
const MOST_LUCK = 8;
const WEAR_CHANCE = 0.15;

/** Tried in order; the first success is the piece that drops. */
const GEAR_CHANCES: Record<MonsterKind['rank'], [Quality, number][]> = {
  normal: [
    ['epic', 0.0005],
    ['rare', 0.008],
    ['fine', 0.04],
    ['common', 0.04],
  ],
  elite: [
    ['epic', 0.02],
    ['rare', 0.25],
    ['fine', 0.6],
  ],
  trash: [
    ['rare', 0.015],
    ['fine', 0.06],
  ],
  boss: [
    ['epic', 0.04],
    ['rare', 0.3],
    ['fine', 0.3],
  ],
  'world-boss': [
    ['epic', 0.4],
    ['rare', 1],
  ],
};

export function rewardKill(zone: Zone, monster: Monster): void {
  const kind = kindOf(zone, monster);
  const { teams, absent } = earnersOf(zone, monster, kind);
  for (const owner of absent) monster.spoils.push({ owner, ...rollSpoils(zone, kind, monster.level) });
  for (const team of teams) {
    shareExperience(zone, monster, kind, team);
    // Of a boss, everyone gets a whole share.
    if (isBoss(kind) || team.length === 1) {
      for (const { id } of team) monster.spoils.push({ owner: id, ...rollSpoils(zone, kind, monster.level) });
    } else shareSpoils(zone, monster, rollSpoils(zone, kind, monster.level), team);
  }
  notify(zone.hooks.rewarded, zone, monster, teams);
  const first = teams[0]?.[0];
  if (kind.rank === 'world-boss' && first) {
    announce(
      zone,
      { type: 'WORLD_BOSS_KILLED', actor: first.name, target: kind.name, map: zone.map.id },
      { kind: 'everyone' },
    );
  }
}

function shareExperience(zone: Zone, monster: Monster, kind: MonsterKind, team: Character[]): void {
  const share = (1 + TEAM_BONUS * (team.length - 1)) / team.length;
  // What is nothing to the strongest teaches the others little.
  const strongest = Math.max(...team.map(({ level }) => level));
  const carried = team.length > 1 && strongest - monster.level >= TRIVIAL_LEVEL_GAP ? CARRIED_SHARE : 1;
  team.forEach((member, order) => {
    const experience = Math.round(
      experienceForKill(member.level, monster.level, kind.toughness) * share * carried * zone.settings.pace,
    );
    const kill = { actor: member.name, target: kind.name, experience };
    tell(
      zone,
      member,
      order === 0
        ? { type: 'KILL', ...kill, level: monster.level, map: zone.map.id }
        : { type: 'SHARED_KILL', ...kill },
    );
    notify(zone.hooks.killed, zone, member, kind);
    gainExperience(zone, member, experience);
    if (chance(zone.state.random, WEAR_CHANCE)) addWear(zone.content, member, 1);
  });
}

/** Zen is split at once. Each item waits on the corpse for whoever has gone longest without, among those who need it. */
function shareSpoils(zone: Zone, monster: Monster, { zen, items }: Omit<Spoils, 'owner'>, team: Character[]): void {
  team.forEach((member, order) => {
    const share = Math.floor(zen / team.length) + (order < zen % team.length ? 1 : 0);
    mintZen(zone.state.ledger, member, share, 'loot');
    if (share > 0) tell(zone, member, { type: 'LOOT', actor: member.name, zen: share, items: [] });
  });
  for (const item of items) {
    if (askAny(zone.hooks.shares, zone, item, team)) continue;
    const needy = team.filter((member) => isUpgrade(zone.content, member, entryOf(zone.content.items, item)));
    const winner = (needy.length > 0 ? needy : team).reduce((least, other) =>
      other.luckyAt < least.luckyAt ? other : least,
    );
    winner.luckyAt = zone.tick;
    const held = monster.spoils.find(({ owner }) => owner === winner.id);
    if (held) held.items.push(item);
    else monster.spoils.push({ owner: winner.id, zen: 0, items: [item] });
  }
}

function rollSpoils(zone: Zone, kind: MonsterKind, level: number): Omit<Spoils, 'owner'> {
  const { random } = zone.state;
  const tokens = askAll(zone.hooks.dropsAt, zone.content, level).flat();
  const items = [...kind.drops, ...tokens].filter((drop) => chance(random, drop.chance)).map(({ item }) => item);
  // The harder the copy, the likelier the best.
  const luck = Math.min(MOST_LUCK, zone.state.copy?.difficulty.toughness ?? 1);
  const quality = GEAR_CHANCES[kind.rank].find(([grade, odds]) =>
    chance(random, grade === 'epic' ? odds * luck : odds),
  )?.[0];
  const gear = quality && pick(random, gearAt(zone.content, level, quality));
  if (gear) items.push(gear.id);
  return { zen: Math.ceil(between(random, 2 * level, 4 * level) * Math.min(kind.toughness, 20)), items };
}

export function gainExperience(zone: Zone, character: Character, experience: number): void {
  character.experience += experience;
  while (character.level < MAX_LEVEL && character.experience >= experienceToLeave(character.level)) {
    character.experience -= experienceToLeave(character.level);
    character.level++;
    refreshStats(zone.content, character);
    // The fallen share in their team's kills too, and stay down.
    if (character.life === 'alive') Object.assign(character, { health: character.maxHealth, mana: MAX_MANA });
    zone.cues.push({ type: 'level-up', source: character.id, target: null });
    announce(zone, { type: 'LEVEL_UP', actor: character.name, level: character.level }, earshotOf(zone, character));
    reportChange(zone, character);
    notify(zone.hooks.levelled, zone, character);
  }
  if (character.level === MAX_LEVEL) character.experience = 0;
}
