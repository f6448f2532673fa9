import { z } from 'zod';
import { command, entityField, idField } from '../../protocol/fields.ts';

export const craftingCommandSchema = z.discriminatedUnion('type', [
  command('gather', 'Gathers from a resource node within reach.', { node: entityField }),
  command('craft', 'Crafts a recipe once.', { recipe: idField }),
  command('fish', 'Fishes once, from beside water.', {}),
  command(
    'learn',
    'Changes profession at a workshop. Skill is kept for each, and unfinished gathering bounties are given up.',
    { profession: idField },
  ),
]);

export type CraftingEvent =
  | { type: 'NOTHING_CAUGHT'; actor: string }
  | { type: 'GATHERED' | 'CRAFTED' | 'FISHED'; actor: string; item: string; count: number };

export const CRAFTING_EVENTS: readonly CraftingEvent['type'][] = ['NOTHING_CAUGHT', 'GATHERED', 'CRAFTED', 'FISHED'];

export const CRAFTING_REFUSALS = {
  'unknown-recipe': 'There is no such recipe.',
  'wrong-profession': 'That needs another profession.',
  'same-profession': 'That is your profession already.',
  depleted: 'There is nothing left to gather.',
  'no-workshop': 'You need to be at a workshop.',
  'no-materials': 'You lack the materials.',
  'no-water': 'You need to stand by water.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    crafting: z.output<typeof craftingCommandSchema>;
  }
  interface Events {
    crafting: CraftingEvent;
  }
  interface Refusals {
    crafting: keyof typeof CRAFTING_REFUSALS;
  }
  interface TaskKinds {
    crafting: 'gather' | 'craft' | 'fish';
  }
}
