import { describe, expect, it } from 'vitest';
import { PACK } from '../../../game/test-support.ts';
import { BEFORE_GATE_5, JEWEL, SiegeScenario } from '../test-support.ts';

const MILLION = 1_000_000;
/** For each: the field that it sets, its value at level 0, the Zen of every step, and each step's value and jewels. */
const TABLES = [
  [
    'gate',
    'defense',
    'defense',
    100,
    3 * MILLION,
    [
      [180, 2],
      [300, 3],
      [520, 4],
    ],
  ],
  [
    'gate',
    'life',
    'maxHealth',
    1_900_000,
    MILLION,
    [
      [2_500_000, 2],
      [3_500_000, 3],
      [5_200_000, 4],
    ],
  ],
  [
    'statue',
    'defense',
    'defense',
    80,
    3 * MILLION,
    [
      [180, 3],
      [340, 5],
      [550, 7],
    ],
  ],
  [
    'statue',
    'life',
    'maxHealth',
    1_500_000,
    MILLION,
    [
      [2_200_000, 3],
      [3_400_000, 5],
      [5_000_000, 7],
    ],
  ],
  [
    'statue',
    'regen',
    'regenLevel',
    0,
    5 * MILLION,
    [
      [1, 3],
      [2, 5],
      [3, 7],
    ],
  ],
];

function castle(zen = 100 * MILLION, jewels = 50) {
  const play = new SiegeScenario();
  play.hold('Ready');
  const lord = play.lord({ zen });
  if (jewels > 0) play.give(lord, JEWEL, jewels);
  const paid = (text) => {
    const before = [play.body(lord).zen, play.carried(lord, JEWEL)];
    return [play.type(lord, text), before[0] - play.body(lord).zen, before[1] - play.carried(lord, JEWEL)];
  };
  return { play, lord, paid };
}

describe('an upgrade', () => {
  it.each(TABLES)(
    "of a %s's %s costs and gives what the table says, up to level 3",
    (kind, upgrade, field, first, zen, steps) => {
      const { play, paid } = castle();
      const line = `/castle upgrade ${kind} 2 ${upgrade}`;
      expect(play.work(kind, 2)[field]).toBe(first);
      for (const [index, [value, jewels]] of steps.entries()) {
        expect(paid(line)).toEqual(['ok', zen, jewels]);
        expect(play.work(kind, 2)).toMatchObject({ [field]: value, [`${upgrade}Level`]: index + 1 });
        expect(play.events('STRUCTURE_UPGRADED').at(-1)).toMatchObject({
          kind,
          number: 2,
          upgrade,
          level: index + 1,
          zen,
          jewels,
        });
      }
      expect(paid(line)).toEqual(['highest-level', 0, 0]);
      expect(play.work(kind, 1)[field]).toBe(first);
      expect(play.engine.violations()).toEqual([]);
    },
  );

  it('of life raises present health by the difference', () => {
    const { play, paid } = castle();
    play.damage('gate', 1, 1000);
    paid('/castle upgrade gate 1 life');
    expect(play.work('gate', 1)).toMatchObject({ health: 2_499_000, maxHealth: 2_500_000 });
  });

  it.each([
    [2_999_999, 2, 'no-zen'],
    [2_999_999, 1, 'no-zen'],
    [3 * MILLION, 1, 'no-jewels'],
    [3 * MILLION, 2, 'ok'],
  ])('with %d Zen and %d jewels gives %s, and takes all or nothing', (zen, jewels, outcome) => {
    const { play, paid } = castle(zen, jewels);
    expect(paid('/castle upgrade gate 1 defense')).toEqual(outcome === 'ok' ? ['ok', zen, jewels] : [outcome, 0, 0]);
    expect(play.work('gate', 1).defenseLevel).toBe(outcome === 'ok' ? 1 : 0);
  });

  it("is refused for a gate's regen, a ruin, and what does not exist", () => {
    const { play, paid } = castle();
    play.damage('statue', 1);
    expect(
      ['gate 1 regen', 'statue 1 life', 'gate 7 life', 'statue 5 life', 'gate 0 life'].map((what) =>
        paid(`/castle upgrade ${what}`),
      ),
    ).toEqual(
      ['no-such-upgrade', 'destroyed', 'unknown-structure', 'unknown-structure', 'unknown-structure'].map((refusal) => [
        refusal,
        0,
        0,
      ]),
    );
  });
});

describe('buying', () => {
  it.each([
    ['gate', 9_500_000, 1_900_000],
    ['statue', 4_500_000, 1_500_000],
  ])('a %s costs %d, only when it is destroyed, and starts it afresh', (kind, price, health) => {
    const { play, paid } = castle();
    for (const upgrade of ['life', 'defense', 'regen']) paid(`/castle upgrade ${kind} 3 ${upgrade}`);
    expect(paid(`/castle buy ${kind} 3`)).toEqual(['still-standing', 0, 0]);
    play.damage(kind, 3);
    expect(play.events('STRUCTURE_DESTROYED')).toMatchObject([{ kind, number: 3 }]);
    expect(paid(`/castle buy ${kind} 3`)).toEqual(['ok', price, 0]);
    expect(play.work(kind, 3)).toMatchObject({
      alive: true,
      open: false,
      health,
      maxHealth: health,
      defenseLevel: 0,
      lifeLevel: 0,
      regenLevel: 0,
    });
    const poor = castle(price - 1);
    poor.play.damage(kind, 3);
    expect(poor.paid(`/castle buy ${kind} 3`)).toEqual(['no-zen', 0, 0]);
  });
});

describe('a repair', () => {
  it.each([
    ['gate', [], 5000],
    ['gate', ['defense', 'defense', 'life'], 2_005_000],
    ['statue', [], 3000],
    ['statue', ['defense', 'regen', 'regen', 'life'], 3_003_000],
  ])('of 1,000 health on a %s upgraded in %j costs %d', (kind, upgrades, price) => {
    const { play, paid } = castle();
    for (const upgrade of upgrades) paid(`/castle upgrade ${kind} 1 ${upgrade}`);
    expect(paid(`/castle repair ${kind} 1`)).toEqual(['undamaged', 0, 0]);
    play.damage(kind, 1, 1000);
    expect(paid(`/castle repair ${kind} 1`)).toEqual(['ok', price, 0]);
    expect(play.work(kind, 1).health).toBe(play.work(kind, 1).maxHealth);
    play.damage(kind, 1);
    expect(paid(`/castle repair ${kind} 1`)).toEqual(['destroyed', 0, 0]);
  });

  it('that cannot be paid for changes nothing', () => {
    const { play, paid } = castle(4999);
    play.damage('gate', 1, 1000);
    expect(paid('/castle repair gate 1')).toEqual(['no-zen', 0, 0]);
    expect(play.work('gate', 1).health).toBe(1_899_000);
  });
});

describe.each(['upgrade gate 1 life', 'buy gate 2', 'repair gate 3'])('/castle %s', (line) => {
  it("is for the owning guild's officers, on the castle's map, outside the battle", () => {
    const { play, lord } = castle();
    const rich = { zen: 20 * MILLION };
    const [deputy, member, ally, stranger] = [
      play.member('Keep', 'Deputy', rich),
      play.member('Keep', 'Member', rich),
      play.member('Friends', 'Ally', rich),
      play.fighter('Stranger', rich),
    ];
    play.guilds({ type: 'add', guild: 'Keep', who: deputy, rank: 'assistant' });
    play.guilds({ type: 'ally', guild: 'Keep', ally: 'Friends' });
    play.give(deputy, JEWEL, 2);
    play.damage('gate', 2);
    play.damage('gate', 3, 10);
    play.place(lord, { x: 16, y: 32 }, 'proving-ground');
    const asks = (who) => play.type(who, `/castle ${line}`);
    expect([lord, member, ally, stranger].map(asks)).toEqual([
      'not-at-castle',
      'not-officer',
      'not-owner',
      'not-owner',
    ]);
    play.hold('Start');
    expect(asks(deputy)).toBe('in-battle');
    play.hold('End');
    expect(asks(deputy)).toBe('ok');
  });
});

describe('gates and statues', () => {
  it('are listed for anyone, anywhere', () => {
    const { play, paid, lord } = castle();
    paid('/castle upgrade statue 2 regen');
    play.damage('statue', 3, 5);
    for (const who of [lord, play.human('Far')]) {
      const ticket = play.engine.submit({ type: 'command', who, command: { type: 'castle-list', kind: 'statue' } });
      const { outcome } = [0, 1, 2].flatMap(() => play.engine.step().replies).find((reply) => reply.ticket === ticket);
      expect(outcome.result.structures).toMatchObject([
        { number: 1 },
        { regenLevel: 1 },
        { health: 1_499_995 },
        { number: 4 },
      ]);
      expect(outcome.result.text).toContain('statue 2: 1500000 of 1500000 health, defense 0, life 0, regen 1');
    }
  });

  it('are put on record after each purchase, on End, and every 120 s outside the battle', () => {
    const { play, paid } = castle();
    const times = (from) =>
      play
        .events('CASTLE_RECORDED')
        .filter(({ t }) => t > from)
        .map(({ t }) => t);
    play.waitUntilSecond(10);
    paid('/castle upgrade gate 1 life');
    play.waitUntilSecond(250);
    expect(times(10)).toEqual([10.1, 120, 240]);
    play.hold('Start');
    play.waitUntilSecond(500);
    play.hold('End');
    expect(times(250)).toEqual([500.2]);
  });

  it('keep their levels through a save in any state, and a change of the pack', () => {
    const { play, paid } = castle();
    play.hold('Idle1');
    paid('/castle upgrade gate 4 defense');
    play.damage('gate', 4, 77);
    play.damage('statue', 2);
    play.restart();
    const posts = PACK.siege.statue.posts.map(({ x, y }) => ({ x: x + 1, y }));
    play.reload({ ...PACK, siege: { ...PACK.siege, statue: { ...PACK.siege.statue, posts } } });
    play.hold('Ready');
    expect(play.work('gate', 4)).toMatchObject({ defenseLevel: 1, defense: 180, health: 1_899_923, open: false });
    expect(play.work('statue', 2).alive).toBe(false);
    expect(play.engine.violations()).toEqual([]);
  });
});

describe('a statue', () => {
  it.each([0, 1, 2, 3])('with regen level %d regains that percentage every 60 s, up to its maximum', (level) => {
    const { play, paid } = castle();
    for (let step = 0; step < level; step++) paid('/castle upgrade statue 1 regen');
    play.hold('Start');
    play.damage('statue', 1, 100_000);
    play.waitUntilSecond(59.9);
    expect(play.work('statue', 1).health).toBe(1_400_000);
    play.waitUntilSecond(60);
    expect(play.work('statue', 1).health).toBe(1_400_000 + 15_000 * level);
    play.waitUntilSecond(180);
    expect(play.work('statue', 1).health).toBe(Math.min(1_500_000, 1_400_000 + 45_000 * level));
  });

  it('that is killed on the tick of its regeneration stays dead', () => {
    const { play, paid } = castle();
    paid('/castle upgrade statue 1 regen');
    play.waitUntilSecond(59.8);
    play.damage('statue', 1);
    expect(play.events('STRUCTURE_DESTROYED')).toMatchObject([{ t: 60 }]);
    play.wait(70);
    expect(play.work('statue', 1)).toMatchObject({ alive: false, health: 0 });
  });

  it('heals defenders within three tiles while it stands', () => {
    const play = new SiegeScenario();
    const cast = [
      play.lord({ x: 85, y: 133 }),
      play.member('Keep', 'Far', { x: 86, y: 130 }),
      play.onSide('Attack1', 'Foe', { x: 82, y: 131 }),
    ];
    play.hold('Start');
    const gains = () => {
      for (const who of cast) Object.assign(play.body(who), { health: 100, fightingUntil: play.engine.tick + 100 });
      play.wait(3);
      return cast.map((who) => play.body(who).health > 100);
    };
    expect(gains()).toEqual([true, false, false]);
    play.damage('statue', 3);
    expect(gains()).toEqual([false, false, false]);
  });

  it('does nothing of that when a pack gives it another behaviour', () => {
    const statue = { ...PACK.siege.statue, behaviour: 'inert' };
    const play = new SiegeScenario({ content: { ...PACK, siege: { ...PACK.siege, statue } } });
    const lord = play.lord({ x: 82, y: 131 });
    Object.assign(play.body(lord), { health: 100, fightingUntil: 1000 });
    play.wait(3);
    expect(play.body(lord).health).toBe(100);
  });
});

describe('a blow at a structure', () => {
  const lost = (play, kind = 'gate', number = 5) => play.work(kind, number).maxHealth - play.work(kind, number).health;

  it.each([
    ['knight', { x: 90, y: 110 }],
    ['knight', { x: 95, y: 119 }],
    ['mage', { x: 80, y: 113 }],
    ['priest', { x: 93, y: 100 }],
  ])('reaches a closed gate from a %s at %j, who is not struck back', (characterClass, at) => {
    const play = new SiegeScenario();
    const ann = play.onSide('Attack1', 'Ann', { class: characterClass, ...at });
    play.hold('Start');
    expect(play.type(ann, '/attack gate 5')).toBe('ok');
    play.wait(10);
    expect(lost(play)).toBeGreaterThan(0);
    expect(play.body(ann).health).toBe(play.body(ann).maxHealth);
    expect(play.structures().find(({ id }) => id === play.idOf('gate', 5))).toMatchObject({ x: 93, y: 114 });
  });

  it('counts only in the battle, and only from attackers', () => {
    const play = new SiegeScenario();
    const cast = [
      play.onSide('Attack2', 'Ann', BEFORE_GATE_5),
      play.lord(BEFORE_GATE_5),
      play.fighter('Nobody', BEFORE_GATE_5),
    ];
    const strikes = () => cast.map((who) => play.type(who, '/attack gate'));
    expect(strikes()).toEqual(['no-battle', 'no-battle', 'no-battle']);
    play.hold('Start');
    expect(strikes()).toEqual(['ok', 'friendly', 'no-side']);
    play.wait(3);
    play.hold('End');
    const then = lost(play);
    play.wait(10);
    expect(lost(play)).toBe(then);
    expect(then).toBeGreaterThan(0);
  });

  it.each([
    ['Attack1', true],
    ['Defense', false],
  ])('by area damage from %s harms it: %s', (side, harms) => {
    const play = new SiegeScenario();
    const ann = play.onSide(side, 'Ann', { x: 90, y: 113 });
    play.hold('Start');
    expect(play.type(ann, '/cast steel-circle')).toBe('ok');
    expect(lost(play) > 0).toBe(harms);
  });

  it('by a pet or by poison stops when their owner may no longer harm it', () => {
    const play = new SiegeScenario();
    const ann = play.onSide('Attack1', 'Ann', { class: 'ranger', x: 93, y: 107 });
    play.hold('Start');
    play.type(ann, '/attack gate 5');
    play.until(() => play.pets()[0].strikeAt > play.engine.tick);
    expect(play.type(ann, '/cast adder-arrow')).toBe('ok');
    play.siege({ type: 'side', guild: 'Attack1', side: 'Defense' });
    const then = lost(play);
    play.wait(10);
    expect(lost(play)).toBe(then);
  });

  it('is weakened by defense, and cannot be healed away', () => {
    const { play, paid } = castle();
    for (let step = 0; step < 3; step++) paid('/castle upgrade gate 4 defense');
    const [ann, bo] = [play.onSide('Attack1', 'Ann', BEFORE_GATE_5), play.onSide('Attack1', 'Bo', { x: 67, y: 113 })];
    const priest = play.member('Keep', 'Priest', { class: 'priest', x: 93, y: 121 });
    play.hold('Start');
    for (const who of [ann, bo]) play.type(who, '/attack gate');
    play.wait(120);
    expect(lost(play, 'gate', 4) / lost(play)).toBeCloseTo(500 / 920, 1);
    expect(play.type(priest, '/cast mend gate')).toBe('no-target');
  });

  it('that destroys a gate opens the way, and the ruin stays over the next cycle', () => {
    const play = new SiegeScenario();
    const ann = play.onSide('Attack1', 'Ann', BEFORE_GATE_5);
    play.hold('Start');
    play.damage('gate', 5, 1_899_999);
    play.type(ann, '/attack gate');
    expect(play.events('STRUCTURE_DESTROYED')).toMatchObject([{ actor: 'Ann', kind: 'gate', number: 5 }]);
    expect(play.canWalk(ann, { x: 93, y: 130 })).toBe(true);
    play.hold('Ready');
    expect(play.work('gate', 5)).toMatchObject({ alive: false, open: true });
  });
});
