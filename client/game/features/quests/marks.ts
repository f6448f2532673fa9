// Whom and what the player's quests mark, in the scene and on the maps alike.

import { computed, type ReadonlySignal } from '@preact/signals';
import type { Quest, QuestSite } from '../../../../src/content/schema/quests.ts';
import { cached } from '../../../../src/kernel/cached.ts';
import type { NameplateFlags } from '../../feature.ts';
import type { Token } from '../../scene/labels/tokens.ts';
import type { VisibleEntity, World } from '../../world/world.ts';
import { type Errand, journalOf } from './journal.ts';
import { isOutgrown } from './outlook.ts';
import { TOKENS } from './tokens.ts';

export interface Mark {
  quest: Quest;
  at: QuestSite;
  token: Token;
  /** Null for a place. */
  npc: string | null;
}

/** Of the marks of one NPC, the first in this order is shown. */
const PRECEDENCE: Token[] = [TOKENS.due, TOKENS.talk, TOKENS.offer, TOKENS.site, TOKENS.outgrown, TOKENS.awaited];

function marksOfErrand(errand: Errand): Mark[] {
  const { quest, finished, sites } = errand;
  const { goal, receiver, receiverAt } = quest;
  const npcAt = (part: number): string | null =>
    goal.kind === 'talk' ? (goal.with[part]?.npc ?? null) : goal.kind === 'escort' ? goal.npc : null;
  const token = goal.kind === 'talk' ? TOKENS.talk : TOKENS.site;
  return [
    { quest, at: receiverAt, npc: receiver, token: finished ? TOKENS.due : TOKENS.awaited },
    ...sites.map((at) => ({ quest, at, npc: npcAt(at.part), token })),
  ];
}

function findMarks(world: World): Mark[] {
  const { errands, outlook } = journalOf(world);
  const offers = outlook.value.open.map((quest): Mark => {
    // The outlook is worked out anew with every level.
    const token = isOutgrown(world.me.peek(), quest) ? TOKENS.outgrown : TOKENS.offer;
    return { quest, at: quest.giverAt, npc: quest.giver, token };
  });
  return [...errands.value.flatMap(marksOfErrand), ...offers]
    .filter(({ at }) => at.map === world.map.value.id)
    .sort((a, b) => PRECEDENCE.indexOf(a.token) - PRECEDENCE.indexOf(b.token))
    .filter(({ npc }, index, all) => npc === null || all.findIndex((other) => other.npc === npc) === index);
}

const known = new WeakMap<World, ReadonlySignal<Mark[]>>();

/** Those on this map, the most pressing first. An encounter's own place stands in for that of its quest. */
export function marksOf(world: World): Mark[] {
  const marks = cached(known, world, () => computed(() => findMarks(world)));
  const { encounter } = world.self.value;
  const quest = encounter && world.codex.quests.get(encounter.quest);
  const at = quest?.sites.at(-1);
  if (!quest || !at) return marks.value;
  const others = marks.value.filter((mark) => mark.quest !== quest || mark.token !== TOKENS.site);
  return [{ quest, at, npc: null, token: TOKENS.site }, ...others];
}

export function isHunt({ goal }: Quest): boolean {
  return goal.kind === 'slay' || goal.kind === 'collect';
}

function counts({ quest: { goal }, finished }: Errand, monster: string): boolean {
  return (
    !finished && (goal.kind === 'slay' || goal.kind === 'collect' || goal.kind === 'elite') && goal.monster === monster
  );
}

function tokenOn(world: World, entity: VisibleEntity): Token | undefined {
  const { encounter, escorted, fellowQuesters } = world.self.value;
  if (entity.kind === 'character') return fellowQuesters.includes(entity.id) ? TOKENS.fellow : undefined;
  if (entity.kind === 'monster') {
    const isWanted =
      encounter?.monsters.includes(entity.id) ||
      journalOf(world).errands.value.some((errand) => counts(errand, entity.monster));
    return isWanted ? TOKENS.quarry : undefined;
  }
  if (entity.kind !== 'npc') return undefined;
  if (escorted.includes(entity.id)) return entity.id === encounter?.escort ? TOKENS.site : undefined;
  return marksOf(world).find(({ npc }) => npc === entity.npc)?.token;
}

export function questFlags(world: World, entity: VisibleEntity): NameplateFlags | null {
  const token = tokenOn(world, entity);
  return token ? { token } : null;
}

/** Whether it is out on an escort. If a stranger leads that, a player with business there still finds it at its post. */
export function isAway(world: World, entity: VisibleEntity): boolean {
  const { encounter, escorted } = world.self.value;
  if (entity.kind !== 'npc' || escorted.includes(entity.id)) return false;
  const own = encounter && world.codex.quests.get(encounter.quest)?.goal;
  if (own?.kind === 'escort' && own.npc === entity.npc) return true;
  const isOut = escorted.some((id) => {
    const twin = world.entities.get(id);
    return twin?.kind === 'npc' && twin.npc === entity.npc;
  });
  return isOut && !marksOf(world).some(({ npc, token }) => npc === entity.npc && token !== TOKENS.awaited);
}
