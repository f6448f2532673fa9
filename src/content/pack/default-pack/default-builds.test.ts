import { describe, expect, it } from 'vitest';
import { abilitiesOf, roleOf, specsOf, talentsFor } from '../../../rules/builds.ts';
import { MAX_LEVEL } from '../../schema/common.ts';
import { loadPack } from '../load-pack.ts';

const content = loadPack();
const specs = [...content.specs.values()];
const whoOf = (spec) => ({ class: spec.class, spec: spec.id });

describe("the default pack's builds", () => {
  it('are three to a class, with two tanks and two healers', () => {
    expect([...content.classes.keys()].map((id) => specsOf(content, id).length)).toEqual([3, 3, 3, 3]);
    const roles = specs.map((spec) => roleOf(content, whoOf(spec)));
    expect(roles.filter((role) => role !== 'damage').sort()).toEqual(['healer', 'healer', 'tank', 'tank']);
  });

  it('leave the role, attack and health of a character that has not chosen', () => {
    for (const id of content.classes.keys()) {
      const [{ role, attack, threat, stats }] = specsOf(content, id);
      expect([role, attack, threat, stats.health].filter((each) => each !== undefined)).toEqual([]);
    }
  });

  it('have over 110 abilities', () => expect(content.abilities.size).toBeGreaterThan(110));
});

describe.each(specs.map((spec) => [spec.id, whoOf(spec)]))('the %s', (_id, who) => {
  const [abilities, talents] = [abilitiesOf(content, who), talentsFor(content, who)];

  it('has at most 16 abilities, 7 of them its own, each with its own icon and MU number', () => {
    expect(abilities.length).toBeLessThanOrEqual(16);
    expect(abilities.filter(({ spec }) => spec).length).toBeGreaterThanOrEqual(7);
    expect(new Set(abilities.map(({ icon }) => icon)).size).toBe(abilities.length);
    expect(new Set(abilities.flatMap(({ id }) => content.mu.skills[id] ?? [])).size).toBe(abilities.length);
  });

  it('gets something new at least every four levels, and two or three talents to a row', () => {
    const levels = [...[...abilities, ...talents].map(({ level }) => level), MAX_LEVEL].sort((a, b) => a - b);
    expect(Math.max(...levels.map((level, index) => level - (levels[index - 1] ?? 1)))).toBeLessThanOrEqual(4);
    for (const { level } of talents) expect([2, 3]).toContain(talents.filter((other) => other.level === level).length);
  });

  it('has in time what bosses ask of it', () => {
    const levelOf = (need, aim) =>
      abilities.find(({ target, hints }) => target === aim && hints?.some((hint) => hint.for === need))?.level;
    if (who.class === 'priest') expect(levelOf('dispel', 'ally')).toBeLessThanOrEqual(12);
    else expect(levelOf('interrupt', 'enemy')).toBeLessThanOrEqual(12);
    if (who.class === 'mage' || who.class === 'ranger') expect(levelOf('dispel', 'enemy')).toBeLessThanOrEqual(22);
    if (roleOf(content, who) === 'healer') expect(levelOf('heal', 'party')).toBeLessThanOrEqual(30);
    if (roleOf(content, who) === 'tank') expect(levelOf('attack', 'around')).toBeLessThanOrEqual(12);
  });
});
