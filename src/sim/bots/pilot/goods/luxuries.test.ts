import { describe, expect, it } from 'vitest';
import { Scenario } from '../../../../game/test-support.ts';

const SAVINGS = 120 * 85 ** 2;

describe('luxuries', () => {
  it('take what a bot has beyond its savings, and no more', () => {
    const play = new Scenario();
    const casting = { level: 85, at: 'starfall-coast', intent: 'economy' };
    const rich = play.bot('Rich', { ...casting, zen: SAVINGS + 1_445_000 });
    play.bot('Thrifty', { ...casting, zen: SAVINGS });
    play.wait(900);
    expect(Math.abs(play.body(rich).zen - SAVINGS)).toBeLessThan(15_000);
    expect(play.events('USED', 'Rich').map(({ item }) => item)).toContain('gilded-pheasant');
    expect(play.events('BOUGHT', 'Thrifty').filter(({ item }) => play.engine.content.items.get(item).luxury)).toEqual(
      [],
    );
  });

  it("take what a bots' guild has beyond its war chest", () => {
    const play = new Scenario();
    const master = play.bot('Lord', { level: 85, at: 'starfall-coast', intent: 'adventure' });
    const ann = play.human('Ann', { zen: 150_000_000 });
    play.send({ type: 'guild', staging: { type: 'create', guild: 'Misers', master } });
    play.send({ type: 'guild', staging: { type: 'add', guild: 'Misers', who: ann, rank: 'member' } });
    play.wait(1);
    // As much as a battle's prize, and those come three hours apart.
    expect(play.as(ann, { type: 'guild-deposit', zen: 150_000_000, items: [] })).toBe('ok');
    play.wait(1800);
    const { purses, guildBanks } = play.engine.reports.money();
    expect(guildBanks).toBeGreaterThanOrEqual(100_000_000);
    expect(purses + guildBanks).toBeLessThan(100_000_000 + 2 * SAVINGS);
  });
});
