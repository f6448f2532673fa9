// What a bot of some level and profession lives on, and makes for a living.

import { type Content, entryOf } from '../../../content/content.ts';
import type { Item, Recipe } from '../../../content/schema/items.ts';
import { cached } from '../../../kernel/cached.ts';
import { isConsumable, isLuxury } from '../../../rules/bag.ts';
import { boundsOf } from './common-knowledge.ts';

export interface Crafter {
  readonly level: number;
  readonly profession: string;
}

export interface Staples {
  /** For each aura and each kind of supply, the best that it can use and that no vendor sells. */
  supplies: readonly Item[];
  /** Its recipes for those. */
  recipes: readonly Recipe[];
  /** All that it can make. */
  repertoire: readonly Recipe[];
  /** The ids of the materials that it can gather. */
  materials: readonly string[];
}

/** Items for one purpose stand in for each other. */
function purposeOf(item: Item): [purpose: string, strength: number] | null {
  if (item.kind === 'buff') return [`buff ${item.aura}`, item.stacks];
  return isConsumable(item) && !isLuxury(item) ? [item.kind, item.restores] : null;
}

function workOut(content: Content, { level, profession }: Crafter): Staples {
  const best = new Map<string, { item: Item; strength: number }>();
  for (const item of content.items.values()) {
    const [purpose, strength = 0] = purposeOf(item) ?? [];
    if (!purpose || item.level > level || boundsOf(content, item.id).isSoldByVendors) continue;
    if (strength > (best.get(purpose)?.strength ?? 0)) best.set(purpose, { item, strength });
  }
  const supplies = [...best.values()].map(({ item }) => item);
  const isOwn = (entry: { level: number; profession: string }): boolean =>
    entry.profession === profession && entry.level <= level;
  const repertoire = [...content.recipes.values()].filter(isOwn);
  return {
    supplies,
    recipes: repertoire.filter(({ makes }) => supplies.includes(entryOf(content.items, makes))),
    repertoire,
    materials: [...new Set([...content.resources.values()].filter(isOwn).map(({ item }) => item))],
  };
}

const known = new WeakMap<Content, Map<string, Map<number, Staples>>>();

export function staplesOf(content: Content, crafter: Crafter): Staples {
  const byProfession = cached(known, content, () => new Map<string, Map<number, Staples>>());
  const byLevel = cached(byProfession, crafter.profession, () => new Map<number, Staples>());
  return cached(byLevel, crafter.level, () => workOut(content, crafter));
}
