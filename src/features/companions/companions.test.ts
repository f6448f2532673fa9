import { describe, expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { SocietyScenario } from '../ties/test-support.ts';

const only = (id) => PACK.catalog.filter((entry) => entry.id === id);

function friends({ strength = 0.5, count = 1, level = 20, catalog = only('meet-in-town'), settings } = {}) {
  const play = new SocietyScenario({ catalog, settings });
  const ann = play.human('Ann', { level: 20 });
  play.send({ type: 'logout', who: ann });
  const bots = Array.from({ length: count }, (_, n) => play.bot(`Bo${n}`, { level, intent: null, at: 'free-city' }));
  for (const bot of bots) play.befriend(ann, bot, strength);
  return { play, ann, bots };
}

describe('a bot that likes a person', () => {
  it('greets them by name on login, and asks them along ten minutes later, however many like them', () => {
    const { play, ann } = friends({ count: 3 });
    play.send({ type: 'login', who: ann });
    play.wait(1300);
    const [welcome, along, ...others] = play.events('CHAT').filter(({ target }) => target === 'Ann');
    expect([welcome.line.key, along.line.key, others]).toEqual(['answer.welcome', 'answer.along.now', []]);
    expect(welcome.text).toContain('Ann');
    expect(along.t - welcome.t).toBeGreaterThanOrEqual(600);
    expect(play.events('INVITE_SENT').filter(({ target }) => target === 'Ann')).toMatchObject([{ actor: along.actor }]);
  });

  it.each([
    ['they have switched approaches off', {}, { type: 'approaches', on: false }],
    ['they ignore it', {}, { type: 'ignore', name: 'Bo0', on: true }],
    ['it hardly knows them', { strength: 0.05 }, { type: 'stop' }],
    ['ties are off', { settings: { bots: { ties: false } } }, { type: 'stop' }],
  ])('does neither if %s', (_, terms, command) => {
    const { play, ann } = friends(terms);
    play.send({ type: 'login', who: ann });
    play.as(ann, command);
    play.wait(700);
    expect([play.whispersTo('Ann'), play.events('INVITE_SENT')]).toEqual([[], []]);
  });

  it.each([
    [21, 'hunt', 'adventure', 'its plan'],
    [22, 'hunt', expect.stringMatching(/social|leisure/), 'it does not want to outgrow Ann, who set out with it'],
    [19, 'meet-in-town', 'social', 'its plan'],
    [18, 'meet-in-town', 'adventure', 'it wants to catch up with Ann, who set out with it'],
  ])(
    'at level %d against their 20, with a day of %s, chooses what keeps it within reach',
    (level, entry, intent, reason) => {
      const { play, bots } = friends({
        level,
        catalog: only(entry),
        settings: { bots: { groups: { preparationChance: 0 } } },
      });
      play.skipTo(21);
      const { orders } = play.engine.world.coordinator.planner.get(bots[0]);
      expect(orders).toMatchObject({ intent, reason: expect.stringContaining(reason) });
    },
  );
});
