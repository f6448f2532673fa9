import { describe, expect, it } from 'vitest';
import { FIVE, Scenario } from '../../../game/test-support.ts';
import { LAIR, lairWith } from '../test-support.ts';

const AURAS = { dispel: 'grave-rot', purge: 'stoked', swap: 'dented' };

/** What a party of bots suffers in two minutes: heavy blows, or else seconds for which the hazard stood. */
function suffering(type, { heedsMechanics = true, diligence = 1, seed = 1 } = {}) {
  const aura = AURAS[type];
  const mechanic = { type, aura, everySeconds: type === 'swap' ? 4 : 16, power: 12, count: type === 'swap' ? 3 : 1 };
  const play = new Scenario({ content: lairWith([mechanic]), settings: { bots: { heedsMechanics } }, seed });
  const leader = play.human('Ann', { level: 40, x: LAIR.x - 14, y: LAIR.y });
  const casting = { level: 40, at: 'proving-ground', x: LAIR.x - 13, y: LAIR.y, traits: { diligence } };
  const bots = play.company('Bo', type === 'swap' ? ['knight', ...FIVE] : FIVE, casting);
  play.party(leader, ...bots);
  const [boss] = play.monsters();
  play.as(leader, { type: 'select', target: boss.id });
  play.as(leader, { type: 'order', order: 'attack' });
  play.as(leader, { type: 'walk', x: LAIR.x - 22, y: LAIR.y });
  let standing = 0;
  while (play.now < 120) {
    play.wait(1);
    standing += play.engine.snapshot().zones.some(({ zone }) => zone.hazards.length > 0);
  }
  expect(play.events('BOSS_MECHANIC').length).toBeGreaterThan(2);
  const blows = play.cues.filter(
    (cue) => cue.type === 'damage' && bots.includes(cue.target) && cue.amount > 6 * boss.power,
  );
  return aura ? standing : blows.length;
}

describe('bots', () => {
  it.each([
    'spread',
    'soak',
    'interrupt',
    'dispel',
    'purge',
    'swap',
    'kite',
    'hide',
    'close-in',
    'run-out',
    'pool',
    'hold-fire',
  ])('suffer less than half as much from %s as when they ignore it', (type) => {
    expect(suffering(type)).toBeLessThan(suffering(type, { heedsMechanics: false }) / 2);
  });

  it('fail more often the less diligent they are', () => {
    const over = (diligence) =>
      [1, 2, 3, 4, 5, 6, 7, 8].reduce((sum, seed) => sum + suffering('run-out', { diligence, seed }), 0);
    expect(over(0)).toBeGreaterThan(2 * over(1));
  });
});

describe('a bot explains a boss', () => {
  const advice = (play) => play.events('CHAT').filter(({ line }) => line?.key === 'answer.boss.tactics');

  function inUndertow(level) {
    const play = new Scenario();
    const ann = play.human('Ann', { level });
    const bots = play.company('Bo', ['knight', 'priest'], { level: 12 });
    play.party(ann, ...bots);
    for (const id of [ann, ...bots]) play.place(id, play.engine.content.maps.get('undertow').entry, 'undertow');
    return { play, ann, bots };
  }

  it.each([
    [12, 1],
    [40, 0],
  ])('once before the fight, to a person who needs it: level %i', (level, times) => {
    const { play, ann, bots } = inUndertow(level);
    const boss = play.monsters('undertow').find(({ monster }) => monster === 'old-clog');
    for (const id of [ann, ...bots]) play.place(id, { x: boss.x, y: boss.y + 5 });
    play.wait(10);
    expect(advice(play).map(({ text }) => text)).toEqual(
      Array(times).fill('Old Clog: Stay out of the pools. When it winds up, get away.'),
    );
  });

  it.each([
    ['tactics?', /^Old Clog: Stay out/],
    ['how do we beat Tallyman Grist', /^Tallyman Grist: Interrupt its long spell. Kill its helpers first.$/],
    ['Wie ist die Taktik bei Vaurath?', /Die Tanks wechseln sich ab/],
  ])('when it is asked: %s', (say, answer) => {
    const { play, ann } = inUndertow(12);
    play.wait(3);
    play.as(ann, { type: 'chat', channel: 'party', to: null, say });
    play.until(() => advice(play).length > 0, 15);
    expect(advice(play)[0].text).toMatch(answer);
  });
});
