import { describe, expect, it } from 'vitest';
import { INTENTS } from '../../schema/bots.ts';
import { loadPack } from '../load-pack.ts';

const content = loadPack();
const all = (table) => [...table.values()];

/** Percentages by intent, for a veteran of middling traits. */
function sharesAt(hour) {
  const open = content.catalog.filter(({ hours: [first, last] }) =>
    first <= last ? first <= hour && hour <= last : first <= hour || hour <= last,
  );
  const sum = (entries) => entries.reduce((total, { weight }) => total + weight, 0);
  const shareOf = (intent) => Math.round((100 * sum(open.filter((entry) => entry.intent === intent))) / sum(open));
  return Object.fromEntries(INTENTS.map((intent) => [intent, shareOf(intent)]));
}

describe('the default pack', () => {
  it('gives every class two abilities at the start and five by level 20', () => {
    for (const { id } of all(content.classes)) {
      const levels = all(content.abilities)
        .filter((ability) => ability.class === id)
        .map(({ level }) => level);
      expect(levels.filter((level) => level === 1)).toHaveLength(2);
      expect(levels.filter((level) => level <= 20).length).toBeGreaterThanOrEqual(5);
    }
  });

  it('gives every item a name of its own', () => {
    expect(new Set(all(content.items).map(({ name }) => name)).size).toBe(content.items.size);
  });

  it('has, for every resource, a recipe that needs nothing else and is worth the work', () => {
    for (const { item, profession, level } of all(content.resources)) {
      const recipe = all(content.recipes).find(({ needs }) => Object.keys(needs).join() === item);
      expect(recipe).toMatchObject({ profession, level });
      expect(content.items.get(recipe.makes).price).toBeGreaterThan(content.items.get(item).price * recipe.needs[item]);
    }
  });

  it('fills the evening with all intents and the night with rest', () => {
    expect(sharesAt(20)).toEqual({
      adventure: 25,
      instance: 12,
      social: 11,
      profession: 10,
      raid: 10,
      leisure: 9,
      economy: 6,
      rest: 6,
      pvp: 6,
      training: 5,
      groupformation: 0,
      siege: 0,
    });
    expect(sharesAt(3).rest).toBeGreaterThan(55);
  });

  it('has Arthoran', () => {
    expect(content.namedBots.find(({ name }) => name === 'Arthoran').traits.groupLoyalty).toBe(0.35);
  });

  it('can make 40,000 names of at most 12 letters', () => {
    const { starts, middles, endings } = content.nameParts;
    const names = starts.flatMap((start) =>
      ['', ...middles].flatMap((middle) => endings.map((end) => start + middle + end)),
    );
    expect(new Set(names).size).toBeGreaterThanOrEqual(40_000);
    expect(names.filter((name) => name.length > 12)).toEqual([]);
  });

  it('never has the same variant twice in a line', () => {
    for (const variants of Object.values(content.lines).flatMap(Object.values)) {
      expect(variants).toEqual([...new Set(variants)]);
    }
  });
});
