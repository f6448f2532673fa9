import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { offersAt } from '../../../features/bounties/rules.ts';
import { SiegeScenario as Scenario } from '../../../features/siege/test-support.ts';
import { camp, FIVE, groundWith, PACK } from '../../../game/test-support.ts';
import { within } from '../../../kernel/geometry.ts';

const content = groundWith({
  npcs: [{ npc: 'bounty-board', x: 20, y: 32, facing: 0 }],
  nodes: [30, 31, 32, 33, 34, 35].map((y) => ({ resource: 'ore-1', x: 14, y })),
  spawns: [camp('dew-slime', 1, 10, 40, 6)],
});
const GEAR = [...PACK.items.values()].filter(({ kind }) => kind === 'gear').map(({ id }) => id);

describe('a bounty', () => {
  it('is taken at a board, counts kills for the whole party, and is paid once', () => {
    const play = new Scenario({ content });
    const [ann, bo] = [play.human('Ann', { level: 1 }), play.human('Bo', { level: 9, x: 15, y: 32 })];
    expect(play.engine.view(bo).self.board).toBe(null);
    expect(play.as(bo, { type: 'bounty-take', bounty: 'kill/dew-slime' })).toBe('no-board');
    const [offer] = play.engine.view(ann).self.board;
    expect(offer).toMatchObject({ id: 'kill/dew-slime', needed: 4, done: 0 });
    expect(
      ['take 1', 'take 1', 'take 9', 'claim 1', 'claim 2'].map((line) => play.type(ann, `/bounty ${line}`)),
    ).toEqual(['ok', 'bounty-held', 'not-offered', 'bounty-unmet', 'no-bounty']);
    play.party(bo, ann);
    for (const { id } of play.monsters().slice(0, 5)) {
      play.as(bo, { type: 'attack', target: id });
      play.until(() => play.monsters().find((monster) => monster.id === id).life === 'dead');
    }
    expect(play.events('BOUNTY_MET')).toMatchObject([{ actor: 'Ann', subject: 'dew-slime' }]);
    const { zen } = play.body(ann);
    expect(['claim 1', 'claim 1'].map((line) => play.type(ann, `/bounty ${line}`))).toEqual(['ok', 'no-bounty']);
    expect(play.body(ann).zen).toBe(zen + offer.zen);
    expect(play.engine.violations()).toEqual([]);
  });

  it('counts harvests, and can be dropped', () => {
    const play = new Scenario({ content });
    const ann = play.human('Ann', { level: 1, profession: 'smith' });
    play.as(ann, { type: 'bounty-take', bounty: 'gather/ore-1' });
    play.place(ann, { x: 14, y: 32 });
    play.type(ann, '/gather');
    play.wait(6);
    expect(play.body(ann).bounties).toMatchObject([{ done: 1, needed: 6 }]);
    play.type(ann, '/bounty drop 1');
    expect(play.body(ann).bounties).toEqual([]);
  });

  it('is on offer in the capitals for every level, with a dungeon from the first one up', () => {
    const first = Math.min(
      ...[...PACK.maps.values()].filter(({ kind }) => kind === 'dungeon').map(({ levels }) => levels[0]),
    );
    for (const { id: faction, capital } of PACK.factions.values()) {
      expect(PACK.maps.get(capital).npcs.some(({ npc }) => PACK.npcs.get(npc).board)).toBe(true);
      for (let level = 1; level <= 85; level++) {
        const offers = offersAt(PACK, PACK.maps.get(capital), { faction, class: 'mage', level, profession: 'smith' });
        expect(new Set(offers.map(({ kind }) => kind)), `${faction} ${level}`).toEqual(
          new Set(['kill', 'gather', ...(level >= first ? ['dungeon'] : [])]),
        );
      }
    }
  });

  it('is taken, done and claimed by a hunting bot', () => {
    const play = new Scenario();
    const outpost = PACK.maps.get('larkmead').npcs.find(({ npc }) => npc === 'bounty-board');
    play.bot('Bo', { at: 'larkmead', level: 5, intent: 'adventure', x: outpost.x, y: outpost.y });
    play.until(() => play.events('BOUNTY_PAID').length > 0, 2400);
  });

  it('for a dungeon is met by a group that prepares and clears it', () => {
    const play = new Scenario();
    play.prepare(play.company('Bot', FIVE), 'instance', 600);
    play.until(() => play.events('INSTANCE_CLEARED').length > 0, 3000);
    expect(play.events('BOUNTY_MET').filter(({ kind }) => kind === 'dungeon').length).toBeGreaterThan(0);
  });
});

describe('a trade', () => {
  function table() {
    const play = new Scenario();
    const [ann, bo] = [play.human('Ann', { zen: 100 }), play.human('Bo', { x: 22, y: 32 })];
    play.give(bo, 'bread', 5);
    play.type(ann, '/barter with Bo');
    play.type(bo, '/barter with Ann');
    play.type(ann, '/barter offer 60');
    play.type(bo, '/barter offer 3 bread');
    const holdings = () => [ann, bo].flatMap((who) => [play.body(who).zen, play.carried(who, 'bread')]);
    return { play, ann, bo, holdings };
  }

  it('moves nothing until both agree, and then everything', () => {
    const { play, ann, bo, holdings } = table();
    play.type(ann, '/barter agree');
    expect(holdings()).toEqual([100, 0, 0, 5]);
    expect(play.engine.view(bo).self.barter).toMatchObject({ name: 'Ann', theirOffer: { zen: 60 }, theyAgreed: true });
    play.type(bo, '/barter agree');
    expect([holdings(), play.body(ann).barter]).toEqual([[40, 3, 60, 2], null]);
  });

  it('cannot be switched at the last moment, by a new offer or by using the goods', () => {
    const { play, ann, bo, holdings } = table();
    const { round } = play.body(ann).barter;
    play.type(ann, '/barter agree');
    play.type(bo, '/barter offer 1 bread');
    play.type(bo, '/barter agree');
    expect(play.as(ann, { type: 'barter-agree', round })).toBe('offer-changed');
    play.type(bo, '/discard bread 5');
    expect(play.type(ann, '/barter agree')).toBe('offer-changed');
    expect(holdings()).toEqual([100, 0, 0, 0]);
  });

  it('says why it is refused', () => {
    const { play, ann, bo } = table();
    play.human('Far', { x: 23, y: 32 });
    play.human('Foe', { faction: 'dusk' });
    const cy = play.human('Cy');
    expect(['with Ann', 'with Far', 'with Foe', 'agree'].map((line) => play.type(cy, `/barter ${line}`))).toEqual([
      'bartering',
      'too-far',
      'other-faction',
      'no-barter',
    ]);
    expect([play.type(ann, '/barter offer 101'), play.type(bo, '/barter offer 6 bread')]).toEqual([
      'no-zen',
      'not-carried',
    ]);
    for (const item of GEAR.slice(0, 24)) play.give(ann, item);
    expect([ann, bo].map((who) => play.type(who, '/barter agree'))).toEqual(['bags-full', 'their-bags-full']);
  });

  it.each([
    ['walks off', (play, who) => play.type(who, '/walk 40 32')],
    ['dies', (play, who) => play.stage(who, { type: 'kill' })],
    ['logs out', (play, who) => play.send({ type: 'logout', who })],
    ['says nothing for two minutes', (play) => play.wait(119)],
  ])('ends when one %s', (_, happen) => {
    const { play, ann, bo } = table();
    happen(play, bo);
    play.wait(2);
    expect([play.body(ann).barter, play.body(bo).barter, play.events('BARTER_CANCELLED').length]).toEqual([
      null,
      null,
      1,
    ]);
  });

  it('loses and doubles nothing, in any order', () => {
    const lines = ['offer 30', 'offer 2 bread', 'offer 0 bread', 'agree', 'agree', 'cancel', 'with Ann', 'with Bo'].map(
      (line) => `/barter ${line}`,
    );
    const run = (steps) => {
      const { play, ann, bo, holdings } = table();
      for (const [first, line] of steps) play.type(first ? ann : bo, line);
      const [zen, bread, otherZen, otherBread] = holdings();
      expect([zen + otherZen, bread + otherBread, Math.min(...holdings()) >= 0]).toEqual([100, 5, true]);
    };
    fc.assert(fc.property(fc.array(fc.tuple(fc.boolean(), fc.constantFrom(...lines)), { minLength: 30 }), run), {
      seed: 2,
      numRuns: 10,
    });
  });

  it('with a bot buys above the vendors, sells below them, and is remembered', () => {
    const play = new Scenario();
    const [ann, bo] = [play.human('Ann'), play.bot('Bo', { zen: 10_000 })];
    const { price } = PACK.items.get('healing-potion');
    const deal = (offer) => {
      play.type(ann, '/barter with Bo');
      play.until(() => play.body(ann).barter.stage === 'open', 5);
      play.type(ann, `/barter offer ${offer}`);
      play.wait(4);
      play.type(ann, '/barter agree');
      play.until(() => play.body(ann).barter === null, 5);
      return [play.body(ann).zen, play.carried(ann, 'healing-potion')];
    };
    play.give(ann, 'healing-potion', 4);
    const paid = 4 * Math.floor(price / 2);
    expect(deal('4 healing-potion')).toEqual([paid, 0]);
    expect(deal(paid)).toEqual([paid - 2 * Math.ceil(0.75 * price), 2]);
    expect(play.engine.card(ann, 'bo')).toMatchObject({ id: bo, intent: 'rest', memory: { deed: 'traded' } });
    expect(play.engine.violations()).toEqual([]);
  });
});

describe('going home', () => {
  it('takes ten undisturbed seconds, ends at the inn, and is ready again after ten minutes', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { faction: 'dusk', class: 'ranger' });
    play.type(ann, '/home');
    play.wait(9);
    play.type(ann, '/walk 17 32');
    play.wait(2);
    play.type(ann, '/home');
    play.wait(9.9);
    expect(play.body(ann).map).toBe('proving-ground');
    play.wait(0.3);
    expect(play.body(ann).map).toBe('dusk-capital');
    expect(
      within(
        play.body(ann),
        PACK.maps.get('dusk-capital').spots.find(({ kind }) => kind === 'inn'),
        3,
      ),
    ).toBe(true);
    play.wait(599.6);
    expect([play.type(ann, '/home'), play.type(ann, '/home')]).toEqual(['not-ready', 'ok']);
    expect(play.engine.violations()).toEqual([]);
  });
});

describe('contacts', () => {
  it('list friends with their places, unless they are of the other faction', () => {
    const play = new Scenario();
    const ann = play.human('Ann');
    play.human('Bo', { account: 'bo' });
    play.bot('Foe', { faction: 'dusk' });
    expect(
      ['friend bo', 'friend Foe', 'friend Ann', 'friend Nobody', 'unignore Bo'].map((line) =>
        play.type(ann, `/${line}`),
      ),
    ).toEqual(['ok', 'ok', 'yourself', 'unknown-character', 'not-listed']);
    play.restart();
    expect(play.engine.view(ann).contacts.friends).toMatchObject([
      { name: 'Bo', online: false, map: 'proving-ground' },
      { name: 'Foe', map: null },
    ]);
    expect(play.engine.who(ann, '').people.map(({ name }) => name)).toEqual(['Ann', 'Foe']);
    expect(play.engine.who(ann, 'FO').total).toBe(1);
    expect(play.engine.card(ann, 'Foe')).toMatchObject({
      doing: '',
      memory: null,
      day: expect.arrayContaining([expect.objectContaining({ place: null })]),
    });
    expect(play.engine.card(ann, 'Bo')).toBe(null);
  });

  it('keep the ignored from whispering and inviting', () => {
    const play = new Scenario();
    const [ann, bo] = [play.human('Ann'), play.member('Pests', 'Bo')];
    const pester = () => ['/w Ann Hello', '/invite Ann', '/guild invite Ann'].map((line) => play.type(bo, line));
    play.type(ann, '/ignore Bo');
    expect(pester()).toEqual(['ignored', 'ignored', 'ignored']);
    play.type(ann, '/unignore Bo');
    expect(pester()).toEqual(['ok', 'ok', 'ok']);
  });
});
