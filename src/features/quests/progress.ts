// What counts toward the quests that a character holds.

import type { MonsterKind } from '../../content/schema/creatures.ts';
import type { Quest, QuestSite } from '../../content/schema/quests.ts';
import { cached } from '../../kernel/cached.ts';
import { within } from '../../kernel/geometry.ts';
import { chance } from '../../kernel/random.ts';
import type { Character } from '../../protocol/bodies.ts';
import { VIEW_TILES } from '../../protocol/views.ts';
import { teamOf, tell, type Zone } from '../../sim/zone/zone.ts';
import type { HeldQuest } from './protocol.ts';
import { heldOf, isFinished, partsOf, SITE_RANGE } from './rules.ts';

export function tellProgress(
  zone: Zone,
  character: Character,
  quest: Quest,
  held: HeldQuest,
  part: number | null,
): void {
  const progress = { quest: quest.id, done: held.done.length, needed: partsOf(quest), part };
  tell(zone, character, { type: 'QUEST_PROGRESS', actor: character.name, ...progress });
}

/** With a null `part`, one more kill or thing. */
export function advance(zone: Zone, character: Character, quest: Quest, part: number | null): void {
  const held = character.quests.find(({ id }) => id === quest.id);
  if (!held || isFinished(quest, held) || (part !== null && held.done.includes(part))) return;
  held.done.push(part ?? held.done.length);
  tellProgress(zone, character, quest, held, part);
}

/** The character, and the members of its party who can see it. */
export function companyOf(zone: Zone, character: Character): Character[] {
  const members = teamOf(zone, character.id)?.members.flatMap(({ id }) => zone.bodies.character(id) ?? []) ?? [
    character,
  ];
  return members.filter((member) => member.phase === character.phase && within(member, character, VIEW_TILES));
}

export function advanceTogether(zone: Zone, character: Character, quest: Quest, part: number | null): void {
  for (const member of companyOf(zone, character)) advance(zone, member, quest, part);
}

/** The core has already shared the kill among the party. */
export function countKill(zone: Zone, character: Character, monster: MonsterKind): void {
  for (const held of character.quests) {
    const quest = zone.content.quests.get(held.id);
    if (!quest || isFinished(quest, held)) continue;
    const { goal } = quest;
    const counts =
      (goal.kind === 'slay' || goal.kind === 'collect' || goal.kind === 'elite') &&
      goal.monster === monster.id &&
      (goal.kind !== 'collect' || chance(zone.state.random, goal.chance));
    if (counts) advance(zone, character, quest, null);
  }
}

export function countClearing(zone: Zone, character: Character): void {
  for (const quest of character.quests.flatMap(({ id }) => zone.content.quests.get(id) ?? []))
    if (quest.goal.kind === 'dungeon' && quest.goal.map === zone.map.id) advance(zone, character, quest, null);
}

export function countTalk(zone: Zone, character: Character, npc: string): void {
  for (const quest of character.quests.flatMap(({ id }) => zone.content.quests.get(id) ?? [])) {
    const part = quest.goal.kind === 'talk' ? quest.goal.with.findIndex((other) => other.npc === npc) : -1;
    if (part >= 0) advanceTogether(zone, character, quest, part);
  }
}

const explorable = new WeakMap<Zone, { quest: Quest; site: QuestSite; part: number }[]>();

/** It looks at the few places, and not at the many characters. */
export function countExploring(zone: Zone): void {
  const { content, map } = zone;
  const places = cached(explorable, zone, () =>
    [...content.quests.values()]
      .flatMap((quest) =>
        quest.goal.kind === 'explore' ? quest.sites.map((site, part) => ({ quest, site, part })) : [],
      )
      .filter(({ site }) => site.map === map.id),
  );
  for (const { quest, site, part } of places)
    for (const character of zone.bodies.charactersNear(site, SITE_RANGE))
      if (heldOf(character, quest.id)?.done.includes(part) === false && character.life === 'alive' && !character.ride)
        advanceTogether(zone, character, quest, part);
}
