// Who may do a quest, how far it is, and what it pays. The browser uses these too.
import type { Codex, Table } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import { MAX_LEVEL } from '../../content/schema/common.ts';
import type { Gear } from '../../content/schema/items.ts';
import type { Goal, Quest, QuestSite, Text } from '../../content/schema/quests.ts';
import { type Point, within } from '../../kernel/geometry.ts';
import { gearAt, suitsClass } from '../../rules/gear.ts';
import { experienceToLeave } from '../../rules/levels.ts';
import type { HeldQuest } from './protocol.ts';

export interface Quester {
  readonly faction: string;
  readonly level: number;
  readonly quests: readonly Readonly<HeldQuest>[];
  readonly completedQuests: readonly string[];
}

/** A quest is offered to characters this many levels below its own. */
export const LEVELS_EARLY = 3;
/** A place is explored, or acted on, from this many tiles away. */
export const SITE_RANGE = 5;
const REWARDS_OFFERED = 3;
/** Late levels are much longer, and a quest is not, so at the last it pays this much less of one. */
const LATE_LOSS = 0.33;

/** The share of a level that each kind pays. */
const WORTH: Record<Goal['kind'], number> = {
  deliver: 0.45,
  talk: 0.45,
  explore: 0.5,
  use: 0.5,
  slay: 0.6,
  collect: 0.6,
  escort: 0.65,
  defend: 0.65,
  elite: 0.8,
  dungeon: 0.8,
};

export function heldOf({ quests }: Pick<Quester, 'quests'>, id: string): Readonly<HeldQuest> | undefined {
  return quests.find((held) => held.id === id);
}

export function isOffered(quester: Quester, quest: Quest): boolean {
  const { faction, level, completedQuests } = quester;
  return (
    level >= quest.level - LEVELS_EARLY &&
    (quest.faction ?? faction) === faction &&
    !completedQuests.includes(quest.id) &&
    quest.after.every((id) => completedQuests.includes(id)) &&
    !heldOf(quester, quest.id)
  );
}

export function partsOf({ goal, sites }: Quest): number {
  if (goal.kind === 'slay' || goal.kind === 'collect') return goal.count;
  if (goal.kind === 'talk' || goal.kind === 'explore' || goal.kind === 'use') return sites.length;
  return goal.kind === 'deliver' ? 0 : 1;
}

export function isFinished(quest: Quest, { done }: Readonly<HeldQuest>): boolean {
  return done.length >= partsOf(quest);
}

/** Where there is something left to do, with the index of each among the quest's sites. None for a dungeon. */
export function sitesLeft(quest: Quest, held: Readonly<HeldQuest>): (QuestSite & { part: number })[] {
  const { goal, sites } = quest;
  const all = isFinished(quest, held) ? [] : sites.map((site, part) => ({ ...site, part }));
  const isByPart = goal.kind === 'talk' || goal.kind === 'explore' || goal.kind === 'use';
  return isByPart ? all.filter(({ part }) => !held.done.includes(part)) : all.slice(0, 1);
}

/** The part that a character here would do, or begin, with `quest-act`. */
export function partAt(quest: Quest, held: Readonly<HeldQuest>, at: Point & { map: string }): number | undefined {
  const { kind } = quest.goal;
  if (kind !== 'use' && kind !== 'escort' && kind !== 'defend' && kind !== 'elite') return undefined;
  return sitesLeft(quest, held).find((site) => site.map === at.map && within(site, at, SITE_RANGE))?.part;
}

export function offersOf({ quests }: Codex, quester: Quester, npc: string): Quest[] {
  return [...quests.values()].filter((quest) => quest.giver === npc && isOffered(quester, quest));
}

/** The finished quests that this NPC would take back. */
export function dueTo({ quests }: Codex, quester: Quester, npc: string): Quest[] {
  return quester.quests.flatMap((held) => {
    const quest = quests.get(held.id);
    return quest?.receiver === npc && isFinished(quest, held) ? quest : [];
  });
}

export interface Pay {
  zen: number;
  experience: number;
}

/** Before the setting `pace`. */
export function payFor({ level, goal }: Quest): Pay {
  const worth = WORTH[goal.kind];
  return {
    zen: Math.round(16 * worth * (6 * level + 4)),
    experience: Math.round(
      worth * (1 - (LATE_LOSS * level) / MAX_LEVEL) * experienceToLeave(Math.min(level, MAX_LEVEL - 1)),
    ),
  };
}

/** `pace` is the setting `pace`. At the highest level, there is no experience to gain. */
export function payTo({ level }: Pick<Quester, 'level'>, quest: Quest, pace: number): Pay {
  const { zen, experience } = payFor(quest);
  return { zen, experience: level < MAX_LEVEL ? Math.round(experience * pace) : 0 };
}

/** Each quest offers other pieces, and always the same ones. */
export function rewardsFor(codex: Codex, { id, level, gear }: Quest, characterClass: string): Gear[] {
  const pieces = gear ? gearAt(codex, level, gear).filter((piece) => suitsClass(piece, characterClass)) : [];
  const first = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % Math.max(1, pieces.length);
  return [...pieces.slice(first), ...pieces.slice(0, first)].slice(0, REWARDS_OFFERED);
}

/** What is said or found when that part of a quest is done. */
export function narrationOf({ goal }: Quest, part: number | null): Text | undefined {
  if (part === null) return undefined;
  return goal.kind === 'talk' ? goal.with[part]?.says : 'places' in goal ? goal.places[part]?.finds : undefined;
}

const VERBS: Record<Exclude<Goal['kind'], 'use'>, Text> = {
  slay: { en: 'Slay', de: 'Besiege' },
  collect: { en: 'Collect', de: 'Sammle' },
  deliver: { en: 'Deliver', de: 'Überbringe' },
  talk: { en: 'Talk to', de: 'Sprich mit' },
  explore: { en: 'Explore', de: 'Erkunde' },
  escort: { en: 'Escort', de: 'Begleite' },
  defend: { en: 'Defend', de: 'Verteidige' },
  elite: { en: 'Defeat, with a friend or two', de: 'Besiege, am besten zu zweit oder dritt' },
  dungeon: { en: 'Clear', de: 'Säubere' },
};

/** The goal in a few words. `named` translates a name in the pack. */
export function taskOf(
  { monsters, npcs, maps }: Pick<Codex, 'monsters' | 'npcs'> & { maps: Table<{ name: string }> },
  { goal, sites }: Quest,
  language: Language,
  named: (name: string) => string,
): string {
  if (goal.kind === 'use') return goal.action[language];
  const nameIn = (table: Table<{ name: string }>, id: string): string => named(table.get(id)?.name ?? id);
  const subject = (): string => {
    if (goal.kind === 'collect') return `${goal.thing[language]} (${nameIn(monsters, goal.monster)})`;
    if (goal.kind === 'deliver') return goal.thing[language];
    if (goal.kind === 'slay' || goal.kind === 'elite') return nameIn(monsters, goal.monster);
    if (goal.kind === 'talk') return goal.with.map(({ npc }) => nameIn(npcs, npc)).join(', ');
    if (goal.kind === 'escort') return nameIn(npcs, goal.npc);
    return goal.kind === 'dungeon' ? nameIn(maps, goal.map) : sites.map(({ name }) => named(name)).join(', ');
  };
  return `${VERBS[goal.kind][language]}: ${subject()}`;
}

/** A quest that is held, in brief and in English. */
export interface QuestView {
  id: string;
  task: string;
  done: number;
  needed: number;
  /** Where to go next: to its receiver once it is finished. Null for a dungeon. */
  next: (Point & { map: string }) | null;
}

export function questViewOf(
  codex: Codex & { maps: Table<{ name: string }> },
  held: Readonly<HeldQuest>,
): QuestView | undefined {
  const quest = codex.quests.get(held.id);
  if (!quest) return undefined;
  const site = isFinished(quest, held) ? quest.receiverAt : sitesLeft(quest, held)[0];
  const next = site ? { map: site.map, x: site.x, y: site.y } : null;
  return {
    id: quest.id,
    task: taskOf(codex, quest, 'en', (name) => name),
    done: held.done.length,
    needed: partsOf(quest),
    next,
  };
}
