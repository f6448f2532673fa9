// Completion is read from the lines' usages, so a new line needs nothing here.

import { INTENTS } from '../../../src/content/schema/bots.ts';
import { SIEGE_STATES } from '../../../src/content/schema/siege.ts';
import { PLANS } from '../../../src/features/siege/protocol/army.ts';
import { SIDES } from '../../../src/features/siege/protocol/sides.ts';
import type { Atlas } from '../../../src/game/reports/protocol.ts';

type Vocabulary = Pick<Atlas, 'maps' | 'items' | 'lines' | 'commands'> & { names: string[] };

export interface Completion {
  /** Each could stand in place of the last word. */
  words: string[];
  /** The lines that it could become. */
  lines: Atlas['lines'];
}

/** In `place WHO PLACE | near WHO`, each later form stands for the last word of the first. */
function formsOf(usage: string): string[][] {
  const [first = [], ...others] = usage.split(' | ').map((form) => form.replace(/[[\]]/g, '').split(' '));
  return [first, ...others.map((form) => [...first.slice(0, -1), ...form])];
}

const isKeyword = (slot: string): boolean => /^[a-z]+$/.test(slot);

function fits(word: string, slot: string | undefined): boolean {
  return slot?.split('|').some((choice) => !isKeyword(choice) || choice === word) ?? false;
}

function wordsFor(slot: string, { maps, items, lines, commands, names }: Vocabulary): string[] {
  const mapIds = maps.map(({ id }) => id);
  const choices: Record<string, readonly string[]> = {
    WHO: names,
    MASTER: names,
    MAP: mapIds,
    PLACE: [...mapIds, ...maps.flatMap(({ id, spots }) => spots.map((spot) => `${id}/${spot.id}`))],
    CAPITAL: maps.filter(({ kind }) => kind === 'capital').map(({ id }) => id),
    ITEM: items,
    INTENT: INTENTS,
    'NEXT-INTENT': INTENTS,
    STATE: SIEGE_STATES,
    SIDE: [...SIDES, 'None'],
    PLAN: PLANS,
    DURATION: ['10m', '1h', '1d', '7d'],
    COMMAND: lines.map(({ usage }) => usage.split(' ')[0] ?? ''),
    '/COMMAND': commands,
  };
  return slot.split('|').flatMap((choice) => (isKeyword(choice) ? [choice] : (choices[choice] ?? [])));
}

export function lastWordOf(line: string): string {
  return /\S*$/.exec(line)?.[0] ?? '';
}

export function complete(line: string, vocabulary: Vocabulary): Completion {
  const before = line.toLowerCase().trimStart().split(/\s+/);
  const begun = before.pop() ?? '';
  const words = new Set<string>();
  const lines = vocabulary.lines.filter(({ usage }) => {
    const forms = formsOf(usage).filter((form) => before.every((word, index) => fits(word, form[index])));
    const slots = forms.map((form) => form[before.length] ?? '');
    for (const slot of slots) {
      for (const word of wordsFor(slot, vocabulary)) if (word.toLowerCase().startsWith(begun)) words.add(word);
    }
    return slots.some((slot) => !isKeyword(slot) || slot.startsWith(begun));
  });
  return { words: [...words], lines };
}
