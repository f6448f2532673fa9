import { describe, expect, it } from 'vitest';
import { camp, groundWith, PACK, Scenario } from '../../../game/test-support.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';

/** People at the door of an instance, with a way to go in and out. */
function atDoor(map, count, setup = {}) {
  const play = new Scenario(setup);
  const { from, to } = travelGraphOf(PACK).departures(map)[0];
  const people = Array.from({ length: count }, (_, n) =>
    play.human(`Ann${n}`, { level: 85, at: to.map.id, x: to.stop.x, y: to.stop.y }),
  );
  const cross = (who) => {
    const outcome = play.as(who, { type: 'travel', link: map });
    play.wait(0.2);
    return outcome;
  };
  const leave = (who) => [play.place(who, from.stop), cross(who)];
  const slayBoss = (who) => {
    const boss = play
      .monsters(map)
      .find(({ monster, life }) => PACK.monsters.get(monster).rank === 'boss' && life === 'alive');
    play.place(who, boss);
    boss.health = 1;
    play.as(who, { type: 'attack', target: boss.id });
    play.until(() => boss.life === 'dead', 5);
    play.wait(0.2);
  };
  return { play, people, cross, leave, slayBoss };
}

describe('copies', () => {
  it("are one for each party and one for each loner, and nobody gets into a member's own", () => {
    const { play, people, cross } = atDoor('undertow', 4);
    const [ann, bo, cy, di] = people;
    cross(cy);
    cross(di);
    play.party(ann, bo, cy);
    cross(bo);
    cross(ann);
    expect(people.map((id) => play.zoneOf(id))).toEqual(['undertow#3', 'undertow#3', 'undertow#1', 'undertow#2']);
    expect(play.engine.view(ann).entities.filter(({ kind }) => kind === 'character')).toHaveLength(2);
  });

  it("take a leader's party into the copy that the leader began alone", () => {
    const { play, people, cross } = atDoor('undertow', 2);
    cross(people[0]);
    play.party(...people);
    cross(people[1]);
    expect(play.zoneOf(people[1])).toBe(play.zoneOf(people[0]));
  });

  it('admit by level, by number, and five new ones in an hour', () => {
    const { play, people, cross, leave } = atDoor('undertow', 7, { settings: { instances: { releaseSeconds: 3 } } });
    const { x, y, map } = play.body(people[0]);
    expect([7, 8].map((level) => cross(play.human(`Kid${level}`, { level, at: map, x, y })))).toEqual([
      'level-too-low',
      'ok',
    ]);
    const [loner, ...party] = people;
    play.party(...party);
    expect(party.map(cross)).toEqual(['ok', 'ok', 'ok', 'ok', 'ok', 'instance-full']);
    const first = play.now;
    for (let visit = 0; visit < 5; visit++) [cross(loner), leave(loner), play.wait(5)];
    play.waitUntilSecond(first + 3599);
    expect(cross(loner)).toBe('too-many-instances');
    play.wait(1);
    expect(cross(loner)).toBe('ok');
  });

  it('are kept for five minutes when empty, and what was won in them stays accounted for', () => {
    const { play, people, cross, leave, slayBoss } = atDoor('undertow', 1);
    const [ann] = people;
    cross(ann);
    slayBoss(ann);
    play.as(ann, { type: 'loot', target: play.body(ann).target });
    leave(ann);
    play.wait(298);
    cross(ann);
    expect(play.engine.view(ann).self.instance).toMatchObject({ copy: 1, slain: 1 });
    leave(ann);
    play.wait(302);
    cross(ann);
    expect(play.engine.view(ann).self.instance).toMatchObject({ copy: 2, slain: 0 });
    expect([play.body(ann).zen > 0, play.engine.violations()]).toEqual([true, []]);
  });

  it('are of the difficulty that the leader asks for, or the nearest that the map offers', () => {
    const difficultyIn = (map, wish) => {
      const { play, people, cross } = atDoor(map, 1);
      if (wish) play.as(people[0], { type: 'difficulty', ...wish });
      cross(people[0]);
      const { grade, players } = play.engine.view(people[0]).self.instance;
      return { name: `${players} ${grade}`, health: play.monsters(map)[0].maxHealth };
    };
    const heroic = { grade: 'heroic', players: 25 };
    const asked = [
      ['necropolis-of-kings'],
      ['necropolis-of-kings', heroic],
      ['wyrmfire-deep', heroic],
      ['starwell'],
    ].map((args) => difficultyIn(...args));
    expect(asked.map(({ name }) => name)).toEqual(['25 normal', '25 heroic', '40 normal', '10 normal']);
    expect(asked[1].health / asked[0].health).toBeCloseTo(1.15, 1);
  });
});

describe('a lockout', () => {
  it('binds whoever saw a boss fall to that copy, through its release and a restart, until midnight', () => {
    const { play, people, cross, leave, slayBoss } = atDoor('necropolis-of-kings', 3, {
      clock: Date.UTC(2027, 0, 4, 23, 50),
    });
    const [ann, bo, cy] = people;
    play.party(ann, bo);
    [cross(ann), cross(bo), slayBoss(ann), leave(ann), leave(bo)];
    play.as(bo, { type: 'leave' });
    play.wait(305);
    play.restart();
    play.party(cy, bo);
    expect(cross(bo)).toBe('locked-out');
    cross(ann);
    expect(play.engine.view(ann).self).toMatchObject({
      instance: { copy: 1, slain: 1 },
      lockouts: [{ map: 'necropolis-of-kings' }],
    });
    expect(
      play.monsters('necropolis-of-kings').filter(({ monster }) => PACK.monsters.get(monster).rank === 'boss'),
    ).toHaveLength(2);
    play.waitUntilSecond(599);
    expect(cross(bo)).toBe('locked-out');
    play.wait(1);
    expect(cross(bo)).toBe('ok');
  });
});

describe('a boss', () => {
  it('calls adds and grows enraged, and is as before when its foes are dead', () => {
    const hasBoth = ({ mechanics }) =>
      ['adds', 'enrage'].every((type) => mechanics.some((mechanic) => mechanic.type === type));
    const map = [...PACK.maps.values()].find(
      ({ spawns, kind }) => kind === 'dungeon' && spawns.some(({ monster }) => hasBoth(PACK.monsters.get(monster))),
    );
    const { play, people, cross } = atDoor(map.id, 1);
    const [ann] = people;
    cross(ann);
    const boss = play.monsters(map.id).find(({ monster }) => hasBoth(PACK.monsters.get(monster)));
    const before = { count: play.monsters(map.id).length, power: boss.power };
    play.place(ann, boss);
    Object.assign(play.body(ann), { health: 1e9, maxHealth: 1e9, power: 1 });
    play.as(ann, { type: 'attack', target: boss.id });
    // Its adds come in its second phase.
    Object.assign(boss, { health: 1e8, maxHealth: 1e9 });
    play.wait(129);
    expect([boss.power, play.monsters(map.id).length > before.count]).toEqual([before.power, true]);
    play.wait(2);
    expect(boss.power).toBeGreaterThan(1.5 * before.power);
    play.stage(ann, { type: 'kill' });
    play.wait(10);
    expect({ count: play.monsters(map.id).length, power: boss.power }).toEqual(before);
  });
});

describe("a boss's loot", () => {
  function slain() {
    const scene = atDoor('undertow', 1, { settings: { instances: { releaseSeconds: 5 } } });
    const { play, people, cross, slayBoss } = scene;
    const [ann] = people;
    cross(ann);
    const rest = play.monsters('undertow').filter(({ monster }) => PACK.monsters.get(monster).rank !== 'boss');
    for (const monster of rest) monster.power = 0;
    slayBoss(ann);
    const corpse = play.monsters('undertow').find(({ life, spoils }) => life === 'dead' && spoils.length > 0);
    corpse.spoils[0].items = ['moon-pearl', 'old-boot'];
    return { ...scene, ann, corpse, zen: corpse.spoils[0].zen };
  }

  it('lies for as long as the copy runs', () => {
    const { play, ann, corpse, zen } = slain();
    play.wait(120);
    expect(play.as(ann, { type: 'loot', target: corpse.id })).toBe('ok');
    expect(play.events('LOOT')).toMatchObject([{ zen, items: ['moon-pearl', 'old-boot'] }]);
  });

  it('is sent to someone who has gone, and waits for room in the bags', () => {
    const { play, ann, zen } = slain();
    const gear = [...PACK.items.values()].filter(({ kind }) => kind === 'gear').slice(0, 23);
    for (const { id } of gear) play.give(ann, id);
    play.send({ type: 'logout', who: ann });
    play.until(() => play.events('LOOT_SENT').length > 0);
    play.wait(1);
    play.send({ type: 'login', who: ann });
    const held = () => ['moon-pearl', 'old-boot'].map((item) => play.engine.inspect(ann).items[item]);
    expect([play.body(ann).zen, held()]).toEqual([zen, [1, undefined]]);
    play.as(ann, { type: 'discard', item: gear[0].id, count: 1 });
    play.wait(31);
    expect([held(), play.engine.violations()]).toEqual([[1, 1], []]);
  });

  it("is sent when the pack's map changes under it", () => {
    const { play, ann, zen } = slain();
    const map = PACK.maps.get('undertow');
    play.reload({ ...PACK, maps: new Map(PACK.maps).set(map.id, { ...map, spawns: [] }) });
    play.wait(31);
    expect([play.body(ann).zen, play.engine.violations()]).toEqual([zen, []]);
  });

  it('is sent in the open world when the corpse goes', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('star-eater', 1, 20, 20)] }) });
    const ann = play.human('Ann', { level: 85, x: 20, y: 21 });
    const [boss] = play.monsters();
    boss.health = 1;
    play.as(ann, { type: 'attack', target: boss.id });
    play.until(() => boss.life === 'dead', 5);
    const [{ zen }] = boss.spoils;
    play.wait(91);
    expect([play.body(ann).zen, play.engine.violations()]).toEqual([zen, []]);
  });
});
