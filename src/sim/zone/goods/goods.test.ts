import { describe, expect, it } from 'vitest';
import { camp, groundWith, PACK, Scenario } from '../../../game/test-support.ts';
import { experienceToLeave } from '../../../rules/levels.ts';

const content = groundWith({
  npcs: [{ npc: 'outfitter', x: 20, y: 32, facing: 0 }],
  nodes: [{ resource: 'ore-1', x: 16, y: 34 }],
  spots: [{ id: 'forge', name: 'Forge', kind: 'workshop', x: 40, y: 40, radius: 3, levels: null }],
  spawns: [camp('star-eater', 1, 60, 60), camp('young-wolf', 84, 60, 20)],
});

function begin(casting = {}) {
  const play = new Scenario({ content });
  const ann = play.human('Ann', casting);
  const idOf = (kind) => play.engine.view(ann).entities.find((entity) => entity.kind === kind).id;
  return { play, ann, vendor: idOf('npc'), node: idOf('node'), items: () => play.engine.inspect(ann).items };
}

function fillBag(play, who) {
  const gear = [...PACK.items.values()].filter(({ kind, level }) => kind === 'gear' && level > 50);
  for (const { id } of gear.slice(0, 24 - play.body(who).bag.length)) play.give(who, id);
}

describe('a vendor', () => {
  it('sells at the price and buys at a quarter, within four tiles', () => {
    const { price } = PACK.items.get('healing-potion');
    const { play, ann, vendor, items } = begin({ zen: 3 * price });
    const buy = (item, count) => play.as(ann, { type: 'buy', vendor, item, count });
    expect(buy('healing-potion', 4)).toBe('no-zen');
    expect(buy('jewel-of-guardian', 1)).toBe('not-sold');
    expect(buy('healing-potion', 3)).toBe('ok');
    expect(play.as(ann, { type: 'sell', vendor, item: 'healing-potion', count: 4 })).toBe('not-carried');
    expect(play.as(ann, { type: 'sell', vendor, item: 'healing-potion', count: 2 })).toBe('ok');
    expect([play.body(ann).zen, items()]).toEqual([2 * Math.floor(price / 4), { 'healing-potion': 1 }]);
    play.place(ann, { x: 15, y: 32 });
    expect(buy('bread', 1)).toBe('too-far');
    expect(play.engine.violations()).toEqual([]);
  });

  it('repairs broken gear, which gave only half', () => {
    const { play, ann, vendor } = begin({ zen: 1000 });
    const { power } = play.body(ann);
    expect(play.as(ann, { type: 'repair', vendor })).toBe('no-wear');
    for (let deaths = 0; deaths < 20; deaths++) for (const type of ['kill', 'revive']) play.stage(ann, { type });
    expect(play.body(ann).power).toBeLessThan(power);
    expect(play.as(ann, { type: 'repair', vendor })).toBe('ok');
    expect(play.body(ann)).toMatchObject({ power, wear: 0, zen: 200 });
  });
});

describe('bags and gear', () => {
  it('swap a worn piece for one of the right class and level', () => {
    const { play, ann, items } = begin({ level: 1 });
    const { power, gear } = structuredClone(play.body(ann));
    for (const item of ['fine-rustic-mace', 'fine-iron-sword', 'fine-rustic-sword']) play.give(ann, item);
    expect(play.as(ann, { type: 'equip', item: 'fine-rustic-mace' })).toBe('not-wearable');
    expect(play.as(ann, { type: 'equip', item: 'fine-iron-sword' })).toBe('level-too-low');
    expect(play.as(ann, { type: 'equip', item: 'fine-rustic-sword' })).toBe('ok');
    expect(play.body(ann).power).toBeGreaterThan(power);
    expect(items()[gear.weapon]).toBe(1);
  });

  it('leave on a corpse what does not fit, until there is room', () => {
    const { play, ann } = begin({ level: 85 });
    const [boss] = play.monsters();
    fillBag(play, ann);
    expect(play.as(ann, { type: 'unequip', slot: 'head' })).toBe('bags-full');
    play.place(ann, { x: 59, y: 60 });
    play.as(ann, { type: 'attack', target: boss.id });
    play.until(() => boss.life === 'dead', 100);
    const loot = { type: 'loot', target: boss.id };
    expect([play.as(ann, loot), play.as(ann, loot)]).toEqual(['ok', 'bags-full']);
    play.as(ann, { type: 'discard', ...play.body(ann).bag[0] });
    expect(play.as(ann, loot)).toBe('ok');
    expect(play.events('LOOT').map(({ items }) => items.length)).toEqual([0, 1]);
  });

  it('feed over ten seconds, and allow a potion once a minute', () => {
    const { play, ann } = begin();
    play.give(ann, 'bread');
    play.give(ann, 'healing-potion', 2);
    play.body(ann).health = 1;
    play.as(ann, { type: 'use', item: 'bread' });
    play.wait(10);
    expect(play.body(ann).health / play.body(ann).maxHealth).toBeCloseTo(PACK.items.get('bread').restores + 0.24, 1);
    const potion = { type: 'use', item: 'healing-potion' };
    expect(play.as(ann, potion)).toBe('ok');
    play.wait(59.8);
    expect([play.as(ann, potion), play.as(ann, potion)]).toEqual(['not-ready', 'ok']);
  });
});

describe('experience', () => {
  it('ends at level 85', () => {
    const { play, ann } = begin({ level: 84 });
    play.body(ann).experience = experienceToLeave(84) - 1;
    play.place(ann, { x: 58, y: 20 });
    play.as(ann, { type: 'attack', target: play.monsters()[1].id });
    play.until(() => play.events('KILL').length > 0);
    play.step();
    expect(play.body(ann)).toMatchObject({ level: 85, experience: 0 });
    expect(play.engine.find(ann).level).toBe(85);
  });
});

describe('professions', () => {
  it('give a node to whoever finishes first, and grow it back in a minute', () => {
    const { play, ann, node, items } = begin({ profession: 'smith' });
    const bo = play.human('Bo', { profession: 'smith' });
    const gather = { type: 'gather', node };
    expect(play.as(play.human('Cy', { profession: 'alchemist' }), gather)).toBe('wrong-profession');
    play.as(ann, gather);
    play.as(bo, gather);
    play.until(() => items()['ore-1']);
    play.wait(59.8);
    expect(play.body(bo).bag).toEqual([]);
    expect([play.as(bo, gather), play.as(bo, gather)]).toEqual(['depleted', 'ok']);
  });

  it('craft from materials at a workshop, and make nothing of materials sold meanwhile', () => {
    const { play, ann, items } = begin({ profession: 'smith' });
    const craft = { type: 'craft', recipe: 'rustic-boots' };
    expect(play.as(ann, craft)).toBe('no-materials');
    play.give(ann, 'ore-1', 6);
    expect(play.as(ann, craft)).toBe('no-workshop');
    play.place(ann, { x: 40, y: 41 });
    play.as(ann, craft);
    play.wait(6);
    play.as(ann, craft);
    play.as(ann, { type: 'discard', item: 'ore-1', count: 1 });
    play.wait(6);
    expect(items()).toEqual({ 'ore-1': 2, 'fine-rustic-boots': 1 });
    expect(play.as(ann, { type: 'learn', profession: 'alchemist' })).toBe('ok');
    expect(play.body(ann).skill).toBe(0);
  });
});

describe('a level gained while dead', () => {
  it('gives no health', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 1, 18, 32)] }) });
    const [ann, bo] = [play.human('Ann', { level: 5 }), play.human('Bo', { level: 1 })];
    play.party(ann, bo);
    play.stage(bo, { type: 'kill' });
    play.body(bo).experience = experienceToLeave(1) - 1;
    play.as(ann, { type: 'attack', target: play.monsters()[0].id });
    play.until(() => play.body(bo).level === 2);
    expect(play.body(bo)).toMatchObject({ life: 'dead', health: 0 });
  });
});

describe('a change of profession', () => {
  it('keeps the skill in each, and gives up only the gathering bounties that are unfinished', () => {
    const { play, ann } = begin({ x: 40, y: 40 });
    const [first, second] = PACK.professions.keys();
    const terms = { subject: 'ore-1', map: 'larkmead', spot: null, needed: 6, zen: 1, experience: 1, item: null };
    const held = [
      { ...terms, id: 'half', kind: 'gather', done: 3 },
      { ...terms, id: 'met', kind: 'gather', done: 6 },
      { ...terms, id: 'hunt', kind: 'kill', subject: 'young-wolf', done: 3 },
    ];
    Object.assign(play.body(ann), { skill: 120, bounties: held });
    const learn = (profession) => [play.as(ann, { type: 'learn', profession }), play.body(ann).skill];
    expect(learn(second)).toEqual(['ok', 0]);
    expect(play.body(ann).bounties.map(({ id }) => id)).toEqual(['met', 'hunt']);
    play.body(ann).skill = 7;
    play.restart();
    expect([learn(first), learn(second)]).toEqual([
      ['ok', 120],
      ['ok', 7],
    ]);
  });
});
