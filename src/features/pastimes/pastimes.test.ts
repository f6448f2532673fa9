import { beforeAll, describe, expect, it } from 'vitest';
import { NO_RECRUITING, Scenario } from '../../game/test-support.ts';
import { distance } from '../../kernel/geometry.ts';

const CLASSES = ['knight', 'priest', 'mage', 'ranger'];
const CAST = {
  rest: { at: 'dawn-capital', zen: 100 },
  leisure: { at: 'dawn-capital' },
  social: { at: 'dawn-capital', zen: 100 },
  economy: { at: 'free-city', zen: 2000 },
  training: { at: 'dawn-capital' },
  adventure: { at: 'larkmead', level: 1 },
  profession: { at: 'hartwood', level: 25 },
  pvp: { at: 'quarrel-heights', level: 36, traits: { aggression: 0.9 } },
};

describe('half an hour of every intent', () => {
  const play = new Scenario({ settings: NO_RECRUITING });
  const ids = Object.fromEntries(Object.keys(CAST).map((intent) => [intent, []]));
  const seen = new Map();
  let longestStride = 0;
  const did = (intent, type) =>
    play.events(type).filter(({ actor }) => ids[intent].includes(play.engine.find(actor).id));
  const shown = (intent) => [...new Set(ids[intent].flatMap((id) => [...seen.get(id)]))];

  beforeAll(() => {
    for (const [intent, casting] of Object.entries(CAST)) {
      for (let n = 0; n < 8; n++) {
        const faction = intent === 'pvp' && n >= 4 ? 'dusk' : 'dawn';
        const id = play.bot(`${intent}${n}`, { intent, faction, class: CLASSES[n % 4], ...casting });
        ids[intent].push(id);
        seen.set(id, new Set());
      }
    }
    for (const id of ids.economy) {
      play.give(id, 'hide-1', 5);
      for (const type of ['kill', 'revive']) play.stage(id, { type });
    }
    const bodies = [...seen.keys()].map((id) => play.body(id));
    for (let second = 0; second < 1800; second++) {
      const before = bodies.map(({ x, y, life }) => ({ x, y, life }));
      play.wait(1);
      bodies.forEach((body, index) => {
        seen
          .get(body.id)
          .add(body.task?.kind ?? body.pose)
          .add(play.engine.why(body.id).doing.split(' ')[0]);
        const alive = body.life === 'alive' && before[index].life === 'alive';
        // In a fight there are leaps, pulls and pushes.
        if (alive && play.engine.tick > body.readyAt + 100 && play.engine.tick > body.fightingUntil)
          longestStride = Math.max(longestStride, distance(body, before[index]));
      });
    }
  });

  it('rest sits, sleeps and eats', () =>
    expect(shown('rest')).toEqual(expect.arrayContaining(['sit', 'sleep', 'eat'])));

  it('leisure strolls, sightsees and fishes', () => {
    expect(shown('leisure')).toEqual(expect.arrayContaining(['strolling', 'admiring', 'fish']));
    expect(did('leisure', 'FISHED').length).toBeGreaterThan(10);
  });

  it('social talks, is answered, dances and drinks', () => {
    expect(shown('social')).toEqual(expect.arrayContaining(['talking', 'dance', 'drink']));
    expect(did('social', 'CHAT').map(({ line }) => line.key)).toEqual(
      expect.arrayContaining(['talk.square', 'talk.reply']),
    );
  });

  it('economy sells, buys and repairs', () => {
    for (const type of ['SOLD', 'BOUGHT', 'REPAIRED'])
      expect(new Set(did('economy', type).map(({ actor }) => actor)).size).toBe(8);
  });

  it('training strikes and casts at dummies', () =>
    expect(shown('training')).toEqual(expect.arrayContaining(['drilling', 'cast'])));

  it('adventure hunts, loots, levels up and wears better gear, in every class', () => {
    for (const id of ids.adventure) expect(play.body(id).level).toBeGreaterThanOrEqual(5);
    expect(did('adventure', 'LOOT').length).toBeGreaterThan(0.8 * did('adventure', 'KILL').length);
    expect(did('adventure', 'EQUIPPED').length).toBeGreaterThan(4);
  });

  it('profession gathers and crafts', () => {
    for (const type of ['GATHERED', 'CRAFTED'])
      expect(new Set(did('profession', type).map(({ actor }) => actor)).size).toBe(8);
  });

  it('pvp patrols, and kills the other faction', () => {
    expect(shown('pvp')).toEqual(expect.arrayContaining(['patrolling', 'attacking']));
    expect(did('pvp', 'DEATH').some(({ killer }) => killer.startsWith('pvp'))).toBe(true);
  });

  it('takes no shortcut: nobody outruns a person, and all they own is accounted for', () => {
    // Three tiles, a talent's worth more, and the start of another step.
    expect(longestStride).toBeLessThanOrEqual(3.3 + Math.SQRT2);
    expect(play.engine.violations()).toEqual([]);
  });

  it('leaves nobody stuck or at fault', () =>
    expect([...play.events('BOT_STUCK'), ...play.events('BOT_FAULT')]).toEqual([]));
});
