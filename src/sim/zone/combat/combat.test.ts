import { describe, expect, it } from 'vitest';
import { SAFE } from '../../../content/world-map.ts';
import { camp, groundWith, PACK, Scenario } from '../../../game/test-support.ts';
import { distance } from '../../../kernel/geometry.ts';

const among = (...spawns) => new Scenario({ content: groundWith({ spawns }) });
const cast = (ability, target = null) => ({ type: 'ability', ability, target });

describe('monsters', () => {
  it('die, give experience and loot to their killer alone, and respawn', () => {
    const play = among(camp('young-wolf', 1, 24, 32));
    const [wolf] = play.monsters();
    const ann = play.human('Ann', { level: 1 });
    const bo = play.human('Bo', { level: 30, x: 24, y: 33 });
    play.as(ann, { type: 'attack', target: wolf.id });
    play.until(() => wolf.life === 'dead');
    const diedAt = play.now;
    expect(play.body(ann).experience).toBe(25);
    expect(play.body(bo).experience).toBe(0);
    expect(play.as(bo, { type: 'loot', target: wolf.id })).toBe('no-loot');
    expect(play.as(ann, { type: 'loot', target: wolf.id })).toBe('ok');
    expect(play.body(ann).zen).toBeGreaterThan(0);
    expect(play.as(ann, { type: 'loot', target: wolf.id })).toBe('no-loot');
    play.until(() => wolf.life === 'alive');
    expect(play.now - diedAt).toBeCloseTo(30, 0);
    expect(play.engine.violations()).toEqual([]);
  });

  it.each([
    [9, true],
    [10, false],
  ])('attack someone %i levels above them: %s', (gap, attacks) => {
    const play = among(camp('young-wolf', 5, 24, 32));
    const ann = play.human('Ann', { level: 5 + gap, x: 25, y: 32 });
    play.wait(5);
    expect(play.body(ann).attackers.length > 0).toBe(attacks);
  });

  it('give up a long chase, cannot be hurt on the way home, and heal there', () => {
    const play = among(camp('young-wolf', 20, 10, 32));
    const [wolf] = play.monsters();
    const ann = play.human('Ann', { class: 'mage' });
    play.as(ann, cast('fireball', wolf.id));
    play.until(() => wolf.health < wolf.maxHealth);
    play.as(ann, { type: 'stop' });
    play.as(ann, { type: 'walk', x: 45, y: 32 });
    play.until(() => wolf.mode === 'return');
    expect(wolf.x).toBe(29);
    expect(play.as(ann, { type: 'attack', target: wolf.id })).toBe('evading');
    play.until(() => wolf.mode === 'idle');
    expect(wolf).toMatchObject({ x: 10, y: 32, health: wolf.maxHealth });
  });

  it('roam while someone is near, and sleep while nobody is', () => {
    const play = among({ ...camp('young-wolf', 1, 58, 58, 5), radius: 4 });
    const ann = play.human('Ann', { x: 2, y: 2 });
    const places = () => play.monsters().map(({ x, y }) => [x, y]);
    const before = places();
    play.wait(60);
    expect(places()).toEqual(before);
    play.place(ann, { x: 40, y: 40 });
    play.wait(60);
    expect(places()).not.toEqual(before);
  });

  it('turn on whoever threatens them most, and on a knight who taunts', () => {
    const play = among(camp('star-eater', 20, 24, 32));
    const [boss] = play.monsters();
    const knight = play.human('Knight', { level: 40, x: 18, y: 32 });
    const mage = play.human('Mage', { level: 40, class: 'mage', x: 19, y: 33 });
    play.as(mage, cast('fireball', boss.id));
    play.until(() => boss.target === mage);
    expect(play.as(knight, cast('challenge', boss.id))).toBe('ok');
    play.as(knight, { type: 'attack', target: boss.id });
    play.wait(20);
    expect(boss.target).toBe(knight);
  });

  it('of world-boss rank hurt bystanders with their mechanics, and their fall is news', () => {
    const play = among(camp('star-eater', 1, 24, 32));
    const [boss] = play.monsters();
    const ann = play.human('Ann', { level: 60, x: 23, y: 32 });
    const bo = play.human('Bo', { level: 60, x: 27, y: 32 });
    play.as(ann, { type: 'attack', target: boss.id });
    play.until(() => boss.life === 'dead', 200);
    expect(play.cues.some((cue) => cue.type === 'damage' && cue.target === bo)).toBe(true);
    expect(play.events('WORLD_BOSS_KILLED', 'Ann')).toHaveLength(1);
  });

  it('that are dummies take blows for ever, and give nothing', () => {
    const play = among(camp('training-dummy', 1, 17, 32));
    const ann = play.human('Ann', { level: 5 });
    play.as(ann, { type: 'attack', target: play.monsters()[0].id });
    play.wait(120);
    expect(play.cues.filter(({ type }) => type === 'damage').length).toBeGreaterThan(55);
    expect(play.monsters()[0].life).toBe('alive');
    expect(play.body(ann)).toMatchObject({ experience: 0, health: play.body(ann).maxHealth });
  });
});

describe('abilities', () => {
  it('need their class, level, range, sight and cooldown', () => {
    const play = among(camp('training-dummy', 1, 50, 5), camp('training-dummy', 1, 30, 32));
    const [hidden, dummy] = play.monsters().map(({ id }) => id);
    const ann = play.human('Ann', { class: 'mage', level: 17, x: 46, y: 5 });
    expect(play.as(ann, cast('smite', hidden))).toBe('unknown-ability');
    expect(play.as(ann, cast('forked-lightning', hidden))).toBe('level-too-low');
    expect(play.as(ann, cast('frost-bolt', hidden))).toBe('no-line-of-sight');
    play.place(ann, { x: 20, y: 32 });
    expect(play.as(ann, cast('frost-bolt', dummy))).toBe('too-far');
    play.place(ann, { x: 21, y: 32 });
    expect(play.as(ann, cast('frost-bolt', dummy))).toBe('ok');
    play.wait(6.8);
    expect(play.as(ann, cast('frost-bolt', dummy))).toBe('not-ready');
    expect(play.as(ann, cast('frost-bolt', dummy))).toBe('ok');
  });

  it('that take time are broken off by walking, at no cost', () => {
    const play = among(camp('training-dummy', 1, 20, 32));
    const ann = play.human('Ann', { class: 'mage' });
    play.as(ann, cast('fireball', play.monsters()[0].id));
    play.wait(1.8);
    play.as(ann, { type: 'walk', x: 2, y: 32 });
    play.wait(1);
    expect(play.body(ann).mana).toBe(100);
    expect(play.monsters()[0].auras).toEqual([]);
  });

  it('heal and raise friends, and not enemies', () => {
    const play = new Scenario();
    const priest = play.human('Priest', { class: 'priest' });
    const friend = play.human('Friend');
    expect(play.as(priest, cast('mend', play.human('Foe', { faction: 'dusk' })))).toBe('hostile');
    play.stage(friend, { type: 'kill' });
    expect(play.as(priest, cast('mend', friend))).toBe('target-dead');
    play.as(priest, cast('rekindle', friend));
    expect(play.until(() => play.body(friend).life === 'alive')).toBe(4);
    const before = play.body(friend).health;
    play.as(priest, cast('mend', friend));
    play.wait(2);
    expect(play.body(friend).health - before).toBeGreaterThan(4 * play.body(priest).power);
  });
});

describe("a ranger's pet", () => {
  it('follows, fights for its owner, and is called back after it falls', () => {
    const play = among(camp('star-eater', 20, 40, 32));
    const ann = play.human('Ann', { class: 'ranger' });
    play.as(ann, { type: 'walk', x: 31, y: 32 });
    play.wait(7);
    const [pet] = play.pets();
    expect(distance(pet, play.body(ann))).toBeLessThan(3);
    expect(play.as(ann, cast('call-pet'))).toBe('pet-present');
    play.as(ann, { type: 'attack', target: play.monsters()[0].id });
    play.until(() => play.pets().length === 0);
    expect(play.cues.some(({ type, source }) => type === 'damage' && source === pet.id)).toBe(true);
    play.place(ann, { x: 2, y: 2 });
    expect(play.pets()).toEqual([]);
    play.as(ann, cast('call-pet'));
    expect(play.until(() => play.pets().length === 1)).toBe(3);
  });

  it('is gone for good when one burst fells its owner and would reach it too', () => {
    const play = new Scenario();
    const bo = play.human('Bo', { class: 'ranger', level: 5, x: 20, y: 32 });
    const ann = play.human('Ann', { faction: 'dusk', level: 85, x: 22, y: 32 });
    const [{ id: pet }] = play.pets();
    play.as(bo, { type: 'attack', target: ann });
    play.until(() => [bo, pet].every((id) => play.body(ann).attackers.includes(id)));
    const before = play.cues.length;
    expect(play.as(ann, cast('steel-circle'))).toBe('ok');
    play.wait(5);
    expect([play.body(bo).life, play.pets()]).toEqual(['dead', []]);
    expect(play.cues.slice(before).filter(({ target }) => target === pet)).toEqual([]);
  });
});

describe('the factions', () => {
  it('fight only each other, on contested land, outside safe tiles, in one phase', () => {
    const flags = PACK.maps.get('proving-ground').flags.map((flag, tile) => (tile % 64 < 10 ? flag | SAFE : flag));
    const play = new Scenario({ content: groundWith({ flags }) });
    const ann = play.human('Ann', { x: 10, y: 32 });
    const foe = play.human('Foe', { faction: 'dusk', x: 9, y: 32 });
    const attack = { type: 'attack', target: foe };
    expect(play.as(ann, { type: 'attack', target: play.human('Friend') })).toBe('friendly');
    expect(play.as(ann, attack)).toBe('safe-zone');
    for (const id of [ann, foe]) play.place(id, PACK.maps.get('larkmead').entry, 'larkmead');
    expect(play.as(ann, attack)).toBe('not-contested');
    for (const id of [ann, foe]) play.place(id, { x: 20, y: 20 }, 'proving-ground');
    play.stage(foe, { type: 'phase', phase: 2 });
    expect(play.as(ann, attack)).toBe('no-target');
    play.stage(ann, { type: 'phase', phase: 2 });
    expect(play.as(ann, attack)).toBe('ok');
    play.until(() => play.body(foe).life === 'dead');
    expect(play.events('DEATH', 'Foe')).toMatchObject([{ killer: 'Ann' }]);
  });
});

describe('a fight between two healers', () => {
  it('comes to an end', () => {
    const play = new Scenario();
    for (const faction of ['dawn', 'dusk'])
      play.bot(faction, { faction, class: 'priest', intent: 'pvp', traits: { aggression: 1 } });
    play.until(() => play.body(1).attackers.length > 0);
    expect(
      play.until(() => [1, 2].some((id) => play.body(id).health < play.body(id).maxHealth / 4), 150),
    ).toBeGreaterThan(30);
  });
});

describe('death', () => {
  it('ends with a run from the graveyard to within five tiles of the corpse', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { x: 40, y: 30 });
    const atCorpse = { type: 'resurrect', at: 'corpse' };
    play.stage(ann, { type: 'kill' });
    expect(play.as(ann, { type: 'walk', x: 1, y: 1 })).toBe('dead');
    expect(play.as(ann, atCorpse)).toBe('not-a-ghost');
    play.as(ann, { type: 'release' });
    expect(distance(play.body(ann), { x: 4, y: 60 })).toBeLessThanOrEqual(2);
    play.as(ann, { type: 'walk', x: 34, y: 30 });
    play.wait(15);
    expect(play.as(ann, atCorpse)).toBe('too-far');
    play.as(ann, { type: 'walk', x: 35, y: 30 });
    expect(play.as(ann, atCorpse)).toBe('ok');
    expect(play.body(ann)).toMatchObject({ life: 'alive', wear: 5, health: Math.ceil(play.body(ann).maxHealth / 2) });
  });

  it('may end at the graveyard instead, at the cost of wear', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { x: 40, y: 30 });
    play.stage(ann, { type: 'kill' });
    play.as(ann, { type: 'release' });
    expect(play.as(ann, { type: 'resurrect', at: 'graveyard' })).toBe('ok');
    expect(play.body(ann).wear).toBe(25);
  });
});
