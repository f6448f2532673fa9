// Gathering, crafting and fishing. Each is checked when it starts, and again when it is done.

import { z } from 'zod';
import { entryOf } from '../../content/content.ts';
import type { Recipe, Resource } from '../../content/schema/items.ts';
import { facingToward, within } from '../../kernel/geometry.ts';
import { notify } from '../../kernel/hooks.ts';
import { between, chance } from '../../kernel/random.ts';
import { waterBeside } from '../../nav/grid.ts';
import { type Character, NOBODY, type Task } from '../../protocol/bodies.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import type { NodeView } from '../../protocol/views.ts';
import { hasRoomFor, holdsAll } from '../../rules/bag.ts';
import { mintItems } from '../../rules/ledger.ts';
import { experienceForKill } from '../../rules/levels.ts';
import { changeProfession } from '../../rules/professions.ts';
import { TOUCH_RANGE } from '../../rules/ranges.ts';
import type { Deposit } from '../../sim/zone/bodies/fixtures.ts';
import { regrowthAt } from '../../sim/zone/bodies/regrowth.ts';
import { type Rule, unableToWork } from '../../sim/zone/commands/check.ts';
import { beginTask } from '../../sim/zone/commands/tasks.ts';
import { gainExperience } from '../../sim/zone/goods/rewards.ts';
import { reportChange, tell, type Zone } from '../../sim/zone/zone.ts';
import { isAtWorkshop } from './rules.ts';

const GATHER_SECONDS = 5;
const FISH_SECONDS = 12;
/** Skill grows by one with each piece of work. At the most, every harvest yields one more. */
const MOST_SKILL = 300;
/** A harvest teaches this share of what a kill of its level would. */
const HARVEST_EXPERIENCE = 0.5;

export function isDepleted(zone: Zone, deposit: Deposit): boolean {
  return zone.tick < (zone.state.nodesBackAt[deposit.index] ?? 0);
}

function refusalForGathering(zone: Zone, actor: Character, deposit: Deposit): Refusal | null {
  const { resource } = deposit;
  if (resource.profession !== actor.profession) return 'wrong-profession';
  if (actor.level < resource.level) return 'level-too-low';
  if (!within(actor, deposit, TOUCH_RANGE)) return 'too-far';
  if (isDepleted(zone, deposit)) return 'depleted';
  return hasRoomFor(actor.bag, [resource.item]) ? null : 'bags-full';
}

export const gather: Rule<'gather'> = (zone, actor, { node }) => {
  const deposit = zone.fixtures.deposit(node);
  if (!deposit) return 'no-target';
  return (
    unableToWork(zone, actor) ??
    refusalForGathering(zone, actor, deposit) ??
    (() => {
      actor.facing = facingToward(actor, deposit);
      beginTask(zone, actor, { kind: 'gather', subject: deposit.resource.id, target: node }, GATHER_SECONDS);
    })
  );
};

export function finishGathering(zone: Zone, actor: Character, task: Task): void {
  const deposit = zone.fixtures.deposit(task.target);
  if (!deposit || refusalForGathering(zone, actor, deposit)) return;
  const { random, nodesBackAt } = zone.state;
  const { item, level, respawnSeconds } = deposit.resource;
  nodesBackAt[deposit.index] = zone.tick + regrowthAt(zone, deposit, respawnSeconds);
  produce(zone, actor, 'GATHERED', item, between(random, 1, 2) + (chance(random, actor.skill / MOST_SKILL) ? 1 : 0));
  notify(zone.hooks.gathered, zone, actor, deposit.resource);
  gainExperience(zone, actor, experienceForKill(actor.level, level, HARVEST_EXPERIENCE));
}

function refusalForCrafting(zone: Zone, actor: Character, recipe: Recipe): Refusal | null {
  if (recipe.profession !== actor.profession) return 'wrong-profession';
  if (actor.level < recipe.level) return 'level-too-low';
  if (!holdsAll(actor.bag, recipe.needs)) return 'no-materials';
  if (!isAtWorkshop(zone.map.spots, actor)) return 'no-workshop';
  const remaining = actor.bag.filter(({ item, count }) => count !== recipe.needs[item]);
  return hasRoomFor(remaining, [recipe.makes]) ? null : 'bags-full';
}

export const craft: Rule<'craft'> = (zone, actor, command) => {
  const recipe = zone.content.recipes.get(command.recipe);
  if (!recipe) return 'unknown-recipe';
  return (
    unableToWork(zone, actor) ??
    refusalForCrafting(zone, actor, recipe) ??
    (() => beginTask(zone, actor, { kind: 'craft', subject: recipe.id, target: NOBODY }, recipe.seconds))
  );
};

export function finishCrafting(zone: Zone, actor: Character, task: Task): void {
  const recipe = entryOf(zone.content.recipes, task.subject);
  if (refusalForCrafting(zone, actor, recipe)) return;
  for (const [item, count] of Object.entries(recipe.needs)) mintItems(zone.state.ledger, actor, item, -count);
  produce(zone, actor, 'CRAFTED', recipe.makes, recipe.count);
}

export const fish: Rule<'fish'> = (zone, actor) => {
  const water = waterBeside(zone.map, actor);
  const refusal = unableToWork(zone, actor);
  if (refusal || !water) return refusal ?? 'no-water';
  if (!zone.content.fishing.every(({ item }) => hasRoomFor(actor.bag, [item]))) return 'bags-full';
  return () => {
    actor.facing = facingToward(actor, water);
    beginTask(zone, actor, { kind: 'fish', subject: '', target: NOBODY }, FISH_SECONDS);
  };
};

export function finishFishing(zone: Zone, actor: Character): void {
  const caught = zone.content.fishing.find((drop) => chance(zone.state.random, drop.chance));
  if (caught && hasRoomFor(actor.bag, [caught.item])) produce(zone, actor, 'FISHED', caught.item, 1);
  else tell(zone, actor, { type: 'NOTHING_CAUGHT', actor: actor.name });
}

export const learn: Rule<'learn'> = (zone, actor, { profession }) => {
  if (!zone.content.professions.has(profession)) return 'unknown-profession';
  if (profession === actor.profession) return 'same-profession';
  if (!isAtWorkshop(zone.map.spots, actor)) return 'no-workshop';
  return (
    unableToWork(zone, actor) ??
    (() => {
      changeProfession(actor, profession);
      notify(zone.hooks.changedProfession, zone, actor);
      reportChange(zone, actor);
    })
  );
};

function produce(
  zone: Zone,
  actor: Character,
  type: 'GATHERED' | 'CRAFTED' | 'FISHED',
  item: string,
  count: number,
): void {
  mintItems(zone.state.ledger, actor, item, count);
  if (type !== 'FISHED') actor.skill = Math.min(MOST_SKILL, actor.skill + 1);
  tell(zone, actor, { type, actor: actor.name, item, count });
}

export function nodeViews(zone: Zone): NodeView[] {
  return zone.fixtures.deposits
    .filter((deposit) => !isDepleted(zone, deposit))
    .map(({ id, x, y, resource }) => ({ kind: 'node', id, x, y, facing: 0, arrives: 0, resource: resource.id }));
}

export const craftingZoneSchema = z.strictObject({
  /** For each of the map's nodes, the tick from which it can be gathered. */
  nodesBackAt: z.array(z.number()),
});

declare module '../../sim/extensions.ts' {
  interface ZoneFields extends z.output<typeof craftingZoneSchema> {}
  interface FeatureZoneHooks {
    gathered(zone: Zone, character: Character, resource: Resource): void;
    changedProfession(zone: Zone, character: Character): void;
  }
}
