import { describe, expect, it } from 'vitest';
import { camp, FIVE, groundWith, PACK } from '../../game/test-support.ts';
import { SiegeScenario as Scenario } from '../siege/test-support.ts';
import { offersAt } from './rules.ts';

const content = groundWith({
  npcs: [{ npc: 'bounty-board', x: 20, y: 32, facing: 0 }],
  nodes: [30, 31, 32, 33, 34, 35].map((y) => ({ resource: 'ore-1', x: 14, y })),
  spawns: [camp('dew-slime', 1, 10, 40, 6)],
});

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
