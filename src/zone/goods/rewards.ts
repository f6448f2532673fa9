// Experience and loot for a kill.
import { MAX_LEVEL } from '../../content/schema/common.ts';
import type { MonsterKind } from '../../content/schema/creatures.ts';
import type { Quality } from '../../content/schema/items.ts';
import { between, chance, pick } from '../../kernel/random.ts';
import type { Character } from '../../protocol/bodies.ts';
import { addWear, refreshStats } from '../../rules/condition.ts';
import { gearAt, MAX_MANA } from '../../rules/gear.ts';
import { experienceForKill, experienceToLeave } from '../../rules/levels.ts';
import { kindOf } from '../combat/sides.ts';
import type { Monster, Spoils } from '../state.ts';
import { announce, earshotOf, reportChange, tell, type Zone } from '../zone.ts';

/** Besides whoever struck first, those who did this share of the damage are rewarded in full. */
const FAIR_SHARE = 0.2;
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
  'world-boss': [
    ['epic', 0.4],
    ['rare', 1],
  ],
};

export function rewardKill(zone: Zone, monster: Monster): void {
  const kind = kindOf(zone, monster);
  const enough = kind.rank === 'normal' ? monster.maxHealth * FAIR_SHARE : 1;
  const earners = monster.foes
    .filter(({ damage }) => damage > 0)
    .filter(({ damage }, order) => order === 0 || damage >= enough)
    .flatMap(({ id }) => zone.bodies.character(id) ?? [])
    .filter(({ life }) => life === 'alive');
  const map = zone.map.id;
  for (const earner of earners) {
    const experience = experienceForKill(earner.level, monster.level, kind.toughness);
    tell(zone, earner, { type: 'KILL', actor: earner.name, target: kind.name, level: monster.level, experience, map });
    gainExperience(zone, earner, experience);
    if (chance(zone.state.random, WEAR_CHANCE)) addWear(zone.content, earner, 1);
    monster.spoils.push(rollSpoils(zone, kind, monster.level, earner));
  }
  if (kind.rank === 'world-boss' && earners[0]) {
    announce(zone, { type: 'WORLD_BOSS_KILLED', actor: earners[0].name, target: kind.name, map }, { kind: 'everyone' });
  }
}

function rollSpoils(zone: Zone, kind: MonsterKind, level: number, earner: Character): Spoils {
  const { random } = zone.state;
  const items = kind.drops.filter((drop) => chance(random, drop.chance)).map(({ item }) => item);
  const quality = GEAR_CHANCES[kind.rank].find(([, odds]) => chance(random, odds))?.[0];
  const gear = quality && pick(random, gearAt(zone.content, level, quality));
  if (gear) items.push(gear.id);
  const zen = Math.ceil(between(random, 2 * level, 4 * level) * Math.min(kind.toughness, 20));
  return { owner: earner.id, zen, items };
}

export function gainExperience(zone: Zone, character: Character, experience: number): void {
  character.experience += experience;
  while (character.level < MAX_LEVEL && character.experience >= experienceToLeave(character.level)) {
    character.experience -= experienceToLeave(character.level);
    character.level++;
    refreshStats(zone.content, character);
    character.health = character.maxHealth;
    character.mana = MAX_MANA;
    zone.cues.push({ type: 'level-up', source: character.id, target: null });
    announce(zone, { type: 'LEVEL_UP', actor: character.name, level: character.level }, earshotOf(zone, character));
    reportChange(zone, character);
  }
  if (character.level === MAX_LEVEL) character.experience = 0;
}
