import { describe, expect, it } from 'vitest';
import { camp, groundWith, PACK, Scenario } from '../../../game/test-support.ts';

const blows = (play, suits) => play.cues.filter((cue) => cue.type === 'damage' && suits(cue));

/** Ann stands by a monster, with Bo in her party. Cy leads, so that Bo is not drawn to her. */
function scene({ monster = 'field-boar', level = 20, bo: casting = {}, content = PACK } = {}) {
  const play = new Scenario({ content: groundWith({ spawns: [camp(monster, level, 41, 32)] }, content) });
  const at = { x: casting.x ?? 34, y: 32 };
  const cy = play.human('Cy', at);
  const ann = play.human('Ann', { x: 40, y: 32 });
  const bo = play.friend('Bo', { ...at, ...casting });
  Object.assign(play.body(ann), { health: 1e6, maxHealth: 1e6 });
  play.party(cy, ann, bo);
  const [prey] = play.monsters();
  const joinsIn = () => {
    play.wait(1.5);
    // A knight who charges may by now be defending itself.
    return play.body(bo).target === prey.id && play.engine.why(bo).switches.some(({ to }) => to === 'assist');
  };
  const attack = () => play.as(ann, { type: 'attack', target: prey.id });
  return { play, ann, bo, cy, prey, attack, joinsIn };
}

describe('a bot in a party assists', () => {
  it.each([
    ['a member 40 yards away', { bo: { x: 20 } }, true],
    ['a member 42 yards away', { bo: { x: 19 } }, false],
    ['against a creature two levels above it', { level: 22 }, true],
    ['against a creature three levels above it', { level: 23 }, false],
    ['against a world boss', { monster: 'star-eater', level: 10 }, false],
    ['against a dummy', { monster: 'training-dummy' }, false],
  ])('%s: %j', (_, setup, expected) => {
    const { attack, joinsIn } = scene(setup);
    attack();
    expect(joinsIn()).toBe(expected);
  });

  it.each([
    [300, true],
    [299, false],
  ])('with %d of 1000 health: %j', (health, expected) => {
    const { play, bo, attack, joinsIn } = scene();
    // In a fight, so that it does not recover meanwhile.
    Object.assign(play.body(bo), { maxHealth: 1000, health, fightingUntil: 1e6 });
    attack();
    expect(joinsIn()).toBe(expected);
  });

  it("against a member's attacker, and not against what is merely selected", () => {
    const selected = scene();
    selected.play.as(selected.ann, { type: 'select', target: selected.prey.id });
    expect(selected.joinsIn()).toBe(false);
    const attacked = scene({ monster: 'young-wolf' });
    expect(attacked.joinsIn()).toBe(true);
  });

  it('only where it has a path', () => {
    const flags = PACK.maps.get('proving-ground').flags.map((flag, tile) => (tile % 64 === 37 ? 1 : flag));
    const { attack, joinsIn } = scene({ content: groundWith({ flags }) });
    attack();
    expect(joinsIn()).toBe(false);
  });

  it('after defending itself, and never flees', () => {
    const { play, bo, attack } = scene();
    const foe = play.human('Foe', { faction: 'dusk', level: 30, x: 35, y: 32 });
    play.as(foe, { type: 'attack', target: bo });
    attack();
    play.wait(3);
    expect(play.body(bo).target).toBe(foe);
    play.until(() => play.body(bo).life === 'dead');
    expect(play.engine.why(bo).switches.map(({ to }) => to)).not.toContain('flee');
  });

  it("not when told to be passive, and at the leader's mere selection when told to attack", () => {
    const passive = scene();
    passive.play.as(passive.cy, { type: 'order', order: 'passive' });
    passive.attack();
    expect(passive.joinsIn()).toBe(false);
    const { play, cy, prey, joinsIn } = scene({ level: 24 });
    play.as(cy, { type: 'order', order: 'attack' });
    play.restart();
    play.as(cy, { type: 'select', target: prey.id });
    expect(joinsIn()).toBe(true);
  });
});

describe('a full party', () => {
  function battle(spawns, classes = ['knight', 'priest', 'mage', 'ranger']) {
    const play = new Scenario({ content: groundWith({ spawns }) });
    const ann = play.human('Ann', { class: 'mage' });
    const bots = classes.map((name) => play.friend(name, { class: name }));
    play.party(ann, ...bots);
    return { play, ann, bots, won: () => play.monsters().every(({ life }) => life === 'dead') };
  }

  it("has its tank hold the monsters, its healer heal, and the others follow the tank's target", () => {
    const tough = { ...PACK.monsters.get('young-wolf'), toughness: 3, respawnSeconds: 600 };
    const play = new Scenario({
      content: groundWith(
        { spawns: [camp(tough.id, 22, 24, 32, 3)] },
        { ...PACK, monsters: new Map(PACK.monsters).set(tough.id, tough) },
      ),
    });
    const ann = play.human('Ann', { class: 'mage' });
    const [tank, healer, mage] = ['knight', 'priest', 'mage'].map((name) => play.friend(name, { class: name }));
    play.party(ann, tank, healer, mage);
    play.as(ann, { type: 'ability', ability: 'forked-lightning', target: play.monsters()[0].id });
    const agreement = [];
    play.until(() => {
      if (play.body(mage).stance !== 'peace') agreement.push(play.body(mage).target === play.body(tank).target);
      return play.monsters().every(({ life }) => life === 'dead');
    }, 120);
    const bites = blows(play, ({ source }) => source > 1000);
    expect(bites.filter(({ target }) => target === tank).length / bites.length).toBeGreaterThan(0.75);
    expect(
      play.cues.filter(({ type, source, target }) => type === 'heal' && source === healer && target === tank).length,
    ).toBeGreaterThan(3);
    expect(agreement.filter(Boolean).length / agreement.length).toBeGreaterThan(0.8);
    expect(play.events('DEATH')).toEqual([]);
  });

  it('fights on without flipping when its leader dies, and then raises her', () => {
    const { play, ann, bots, won } = battle([camp('young-wolf', 22, 24, 32, 4)]);
    play.as(ann, { type: 'ability', ability: 'forked-lightning', target: play.monsters()[0].id });
    play.wait(5);
    play.stage(ann, { type: 'kill' });
    const concerns = new Set();
    play.until(() => concerns.add(play.engine.why(bots[2]).concern) && won());
    expect([...concerns]).not.toContain('follow');
    play.until(() => play.body(ann).life === 'alive', 20);
  });

  it('waits where it has fallen for its healer', () => {
    const { play, bots } = battle([]);
    play.stage(bots[0], { type: 'kill' });
    play.until(() => play.body(bots[0]).life !== 'dead', 10);
    expect(play.body(bots[0]).life).toBe('alive');
  });

  it('steps out of marked ground, which hurts whoever stays', () => {
    const boss = {
      ...PACK.monsters.get('star-eater'),
      ferocity: 0.01,
      mechanics: [{ type: 'eruption', everySeconds: 5, power: 100 }],
    };
    const play = new Scenario({
      content: groundWith(
        { spawns: [camp(boss.id, 20, 20, 32)] },
        { ...PACK, monsters: new Map(PACK.monsters).set(boss.id, boss) },
      ),
    });
    const ann = play.human('Ann');
    const bots = ['knight', 'mage'].map((name) => play.friend(name, { class: name }));
    Object.assign(play.body(ann), { health: 1e6, maxHealth: 1e6 });
    play.party(ann, ...bots);
    play.as(ann, { type: 'order', order: 'attack' });
    play.as(ann, { type: 'attack', target: play.monsters()[0].id });
    play.wait(120);
    const burnt = (id) => blows(play, ({ target, amount }) => target === id && amount > 20).length;
    expect(burnt(ann)).toBeGreaterThan(5);
    expect(bots.map(burnt)).toEqual([0, 0]);
    expect(blows(play, ({ source }) => source === bots[0]).length).toBeGreaterThan(20);
  });
});
