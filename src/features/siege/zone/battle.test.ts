import { describe, expect, it } from 'vitest';
import { PACK } from '../../../game/test-support.ts';
import { contains, withinSquare } from '../../../kernel/geometry.ts';
import { CASTLE, CROWN, MARK, packWith, SiegeScenario, SWITCHES } from '../test-support.ts';

const { siege: SIEGE } = PACK;
const FIELD = { x: 93, y: 90 };
const WARD = { x: 93, y: 147 };

describe("sides on the castle's map", () => {
  it('replace factions in Ready and Start, and only then and there', () => {
    const play = new SiegeScenario();
    const ann = play.onSide('Attack1', 'Ann', FIELD);
    const others = [
      play.onSide('Attack1', 'Comrade', { ...FIELD, faction: 'dusk' }),
      play.onSide('Defense', 'Kin', FIELD),
      play.onSide('Attack2', 'Rival', FIELD),
      play.fighter('Onlooker', { ...FIELD, faction: 'dusk' }),
    ];
    const strikes = () =>
      others.map((target) => {
        const outcome = play.as(ann, { type: 'attack', target });
        play.type(ann, '/stop');
        return outcome;
      });
    expect(strikes()).toEqual(['friendly', 'ok', 'ok', 'no-side']);
    play.hold('Start');
    expect(strikes()).toEqual(['friendly', 'ok', 'ok', 'no-side']);
    expect(play.as(others[3], { type: 'attack', target: ann })).toBe('no-side');
    for (const who of [ann, others[1]]) play.place(who, { x: 16, y: 32 }, 'proving-ground');
    expect(play.as(ann, { type: 'attack', target: others[1] })).toBe('friendly');
    for (const who of [ann, others[1]]) play.place(who, FIELD, CASTLE);
    play.hold('End');
    expect(strikes()).toEqual(['ok', 'friendly', 'friendly', 'ok']);
  });

  it('are kept through a death, a talk with an NPC, a logout and a trip', () => {
    const play = new SiegeScenario();
    const ann = play.onSide('Attack3', 'Ann', { x: 90, y: 44, zen: 5000 });
    play.hold('Start');
    expect(play.type(ann, '/buy healing-potion')).toBe('ok');
    play.stage(ann, { type: 'kill' });
    play.wait(5);
    play.type(ann, '/release');
    play.send({ type: 'logout', who: ann });
    play.send({ type: 'login', who: ann });
    play.place(ann, { x: 16, y: 32 }, 'proving-ground');
    play.place(ann, FIELD, CASTLE);
    expect(play.engine.view(ann).entities.find(({ id }) => id === ann)).toMatchObject({
      side: 'Attack3',
      guild: 'Attack3',
    });
  });
});

describe('when the gates close for Ready', () => {
  it('outsiders are put out of the castle, online or not, alive or not', () => {
    const play = new SiegeScenario();
    play.hold('Notify');
    const stays = [play.lord(WARD), play.fighter('Outside', FIELD)];
    const goes = [
      play.onSide('Attack1', 'Foe', WARD),
      play.fighter('Guest', { x: 176, y: 203 }),
      play.fighter('Asleep', WARD),
      play.fighter('Fallen', WARD),
    ];
    play.send({ type: 'logout', who: goes[2] });
    play.stage(goes[3], { type: 'kill' });
    expect(play.work('gate', 5).open).toBe(true);
    play.hold('Ready');
    expect(stays.map((who) => play.body(who))).toMatchObject([WARD, FIELD]);
    for (const who of goes) expect(contains(SIEGE.camp, play.body(who).corpse ?? play.body(who))).toBe(true);
    expect(play.status.structures.some(({ open }) => open)).toBe(false);
  });
});

describe('passages', () => {
  it('by the guardsmen and the posterns are for defenders alone', () => {
    const play = new SiegeScenario();
    const [lord, foe] = [play.lord({ x: 86, y: 65 }), play.onSide('Attack1', 'Foe', { x: 99, y: 62 })];
    play.hold('Start');
    expect([lord, foe].map((who) => play.type(who, '/operate guardsman'))).toEqual(['too-far', 'not-defender']);
    play.place(lord, { x: 86, y: 64 });
    play.type(lord, '/operate guardsman');
    expect(contains(SIEGE.wards[0].respawn, play.body(lord))).toBe(true);
    for (const { at, to } of SIEGE.fittings.postern.posts) {
      for (const who of [lord, foe]) play.place(who, at);
      expect([lord, foe].map((who) => play.type(who, '/operate postern'))).toEqual(['ok', 'not-defender']);
      expect(withinSquare(play.body(lord), to, 2)).toBe(true);
      expect(play.canWalk(lord, at)).toBe(false);
    }
  });

  it('to the throne room are barred to attackers while statue 1 stands', () => {
    const play = new SiegeScenario();
    const near = { x: 94, y: 238 };
    const cast = [play.lord(near), play.onSide('Attack1', 'Foe', near), play.fighter('Onlooker', near)];
    play.hold('Start');
    const inside = () => {
      play.wait(3);
      return cast.map((who) => contains(SIEGE.throneRoom, play.body(who)));
    };
    for (const who of cast) play.type(who, '/walk 94 242');
    expect(inside()).toEqual([true, false, false]);
    expect(play.type(cast[1], '/operate throne-portal')).toBe('barred');
    play.damage('statue', 2);
    expect(inside()).toEqual([true, false, false]);
    play.damage('statue', 1);
    expect(inside()).toEqual([true, true, false]);
    play.type(cast[1], '/walk 160 204');
    play.until(() => contains(SIEGE.wards[2].area, play.body(cast[1])));
  });
});

describe('the fallen', () => {
  it.each([
    ['Attack1', SIEGE.respawnSeconds.attackers, SIEGE.camp],
    ['Defense', SIEGE.respawnSeconds.defenders, SIEGE.wards[0].respawn],
  ])('of %s come back whole after %d s, in their respawn area', (side, seconds, area) => {
    const play = new SiegeScenario();
    const ann = play.onSide(side, 'Ann', FIELD);
    play.hold('Start');
    play.stage(ann, { type: 'kill' });
    play.wait(seconds - 0.2);
    expect([play.type(ann, '/release'), play.type(ann, '/release')]).toEqual(['not-ready', 'ok']);
    expect(play.body(ann)).toMatchObject({ life: 'alive', health: play.body(ann).maxHealth, wear: 0 });
    expect(contains(area, play.body(ann))).toBe(true);
  });

  it('among the defenders come back farther in as walls fall', () => {
    const play = new SiegeScenario();
    const lord = play.lord();
    play.hold('Start');
    const wards = [3, 4, 1].map((gate) => {
      play.damage('gate', gate);
      play.stage(lord, { type: 'kill' });
      play.wait(SIEGE.respawnSeconds.defenders);
      play.type(lord, '/release');
      return SIEGE.wards.findIndex(({ respawn }) => contains(respawn, play.body(lord)));
    });
    // A breach of the middle wall counts only once the outer one has fallen.
    expect(wards).toEqual([0, 2, 2]);
    const other = new SiegeScenario();
    const second = other.lord();
    other.damage('gate', 6);
    other.stage(second, { type: 'kill' });
    other.type(second, '/release');
    expect(contains(SIEGE.wards[1].respawn, other.body(second))).toBe(true);
  });
});

describe('a machine', () => {
  const AT_MACHINE = { x: 66, y: 22 };

  it('exists only in the battle', () => {
    const play = new SiegeScenario();
    const ann = play.onSide('Attack1', 'Ann', AT_MACHINE);
    const seen = () => [
      play.status.machines.length,
      play.engine.view(ann).entities.some(({ look }) => look === 'catapult'),
    ];
    expect(seen()).toEqual([0, false]);
    expect(play.type(ann, '/fire 1')).toBe('no-battle');
    play.hold('Start');
    expect(seen()).toEqual([4, true]);
    expect(play.status.machines.map(({ x, y }) => `${x},${y}`)).toEqual(['63,19', '119,19', '80,188', '105,188']);
    play.hold('End');
    expect(seen()).toEqual([0, false]);
  });

  it('has one operator of its side, who must stay within three tiles', () => {
    const play = new SiegeScenario();
    const [ann, bo, lord] = [
      play.onSide('Attack1', 'Ann', AT_MACHINE),
      play.onSide('Attack2', 'Bo', AT_MACHINE),
      play.lord(AT_MACHINE),
    ];
    play.hold('Start');
    expect(play.type(ann, '/fire 1')).toBe('not-operator');
    expect([lord, ann, bo].map((who) => play.type(who, '/operate'))).toEqual(['not-attacker', 'ok', 'manned']);
    expect(play.status.machines[0]).toMatchObject({ operator: 'Ann', busy: false });
    expect([0, 5].map((target) => play.type(ann, `/fire ${target}`))).toEqual(['unknown-target', 'unknown-target']);
    play.place(ann, { x: 67, y: 22 });
    expect(play.status.machines[0].operator).toBe(null);
    expect([ann, bo].map((who) => play.type(who, '/operate'))).toEqual(['too-far', 'ok']);
    play.place(ann, { x: 80, y: 187 });
    expect(play.type(ann, '/operate defense-machine')).toBe('not-defender');
  });

  it('goes from an operator who yields to one who does not, and never back', () => {
    const play = new SiegeScenario();
    const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => play.onSide('Attack1', name, AT_MACHINE));
    play.hold('Start');
    const machine = () => play.engine.view(ann).castle.machines[0];
    const yielding = { type: 'operate', target: machine().id, yields: true };
    expect([play.as(bo, yielding), play.as(cy, yielding), machine().available]).toEqual(['ok', 'manned', true]);
    expect([play.type(ann, '/operate'), play.as(bo, yielding)]).toEqual(['ok', 'manned']);
    expect([play.type(bo, '/fire 1'), play.type(ann, '/fire 1')]).toEqual(['not-operator', 'ok']);
    expect(play.engine.view(bo).castle.machines[0].available).toBe(false);
  });

  it('hits everything within three tiles after 1.5 s, sparing its own side, and is busy until then', () => {
    const machine = { ...SIEGE.fittings['attack-machine'], targets: [{ x1: 93, y1: 111, x2: 93, y2: 111 }] };
    const play = new SiegeScenario({ content: { ...PACK, siege: { ...SIEGE, fittings: { machine } } } });
    const ann = play.onSide('Attack1', 'Ann', AT_MACHINE);
    const cast = [
      play.lord({ x: 96, y: 108 }),
      play.member('Keep', 'Clear', { x: 97, y: 111 }),
      play.onSide('Attack2', 'Rival', { x: 93, y: 111 }),
      play.fighter('Onlooker', { x: 93, y: 111 }),
    ];
    play.hold('Start');
    play.type(ann, '/operate');
    expect([play.type(ann, '/fire 1'), play.type(ann, '/fire 1')]).toEqual(['ok', 'busy']);
    expect(play.engine.view(cast[0]).entities.filter(({ kind }) => kind === 'mark')).toMatchObject([
      { x: 93, y: 111, radius: 3 },
    ]);
    const hurt = () => cast.map((who) => play.body(who).health < play.body(who).maxHealth);
    play.wait(1.3);
    expect([play.status.machines[0].busy, ...hurt()]).toEqual([true, false, false, false, false]);
    play.step();
    expect([play.status.machines[0].busy, ...hurt()]).toEqual([false, true, false, false, false]);
    expect(play.work('gate', 5).health).toBeLessThan(1_900_000);
    const damage = 1_900_000 - play.work('gate', 5).health + play.body(cast[0]).maxHealth - play.body(cast[0]).health;
    expect(play.events('MACHINE_LANDED')).toMatchObject([{ actor: 'Ann', x: 93, y: 111, hits: 2, damage }]);
  });

  it('aims at random tiles of the chosen target', () => {
    const play = new SiegeScenario();
    const lord = play.lord({ x: 80, y: 187 });
    play.hold('Start');
    play.type(lord, '/operate');
    for (let shot = 0; shot < 10; shot++) {
      play.type(lord, '/fire 3');
      play.wait(1.5);
    }
    const shots = play.events('MACHINE_FIRED');
    expect(shots.filter((shot) => contains({ x1: 84, y1: 52, x2: 102, y2: 66 }, shot))).toHaveLength(10);
    expect(new Set(shots.map(({ x }) => x)).size).toBeGreaterThan(3);
  });
});

it('a battle goes on with its gunners, shots and life stones when the pack has changed the castle', () => {
  const play = new SiegeScenario();
  const [ann, bo] = [play.onSide('Attack1', 'Ann', { x: 66, y: 22 }), play.onSide('Attack1', 'Bo', FIELD)];
  play.give(bo, 'life-stone');
  play.hold('Start');
  for (const [who, line] of [
    [bo, '/use life-stone'],
    [ann, '/operate'],
    [ann, '/fire 1'],
  ])
    play.type(who, line);
  const stone = play.structures().at(-1);
  const machine = { ...SIEGE.fittings['attack-machine'], targets: [{ x1: 93, y1: 111, x2: 93, y2: 111 }] };
  play.reload(packWith({ fittings: { ...SIEGE.fittings, 'attack-machine': machine } }));
  play.wait(2);
  expect(play.status.machines[0].operator).toBe('Ann');
  expect(play.events('MACHINE_LANDED')).toHaveLength(1);
  expect(play.structures().at(-1)).toMatchObject({ structure: 'lifeStone', id: stone.id, builtAt: stone.builtAt });
  expect(play.engine.violations()).toEqual([]);
});

describe('a life stone', () => {
  it('is placed once for each guild, in the battle, and heals its side when it is built', () => {
    const play = new SiegeScenario();
    const [ann, bo, lord] = [
      play.onSide('Attack1', 'Ann', FIELD),
      play.onSide('Attack1', 'Bo', { x: 97, y: 90 }),
      play.lord(FIELD),
    ];
    const loner = play.fighter('Loner', FIELD);
    for (const who of [ann, bo, loner]) play.give(who, 'life-stone');
    expect(play.type(ann, '/use life-stone')).toBe('no-battle');
    play.hold('Start');
    play.waitUntilSecond(4.9);
    expect([ann, bo, loner].map((who) => play.type(who, '/use life-stone'))).toEqual(['ok', 'stone-placed', 'no-side']);
    expect([ann, bo].map((who) => play.carried(who, 'life-stone'))).toEqual([0, 1]);
    for (const who of [ann, bo, lord]) Object.assign(play.body(who), { health: 100, fightingUntil: 9999 });
    play.waitUntilSecond(64.9);
    expect(play.body(ann).health).toBe(100);
    play.step();
    expect([ann, bo, lord].map((who) => play.body(who).health - 100)).toEqual([
      Math.round(play.body(ann).maxHealth / 100),
      0,
      0,
    ]);
    play.hold('End');
    expect(play.structures()).toHaveLength(10);
  });

  it('can be destroyed by other sides, and then placed again', () => {
    const play = new SiegeScenario({
      content: { ...PACK, siege: { ...SIEGE, lifeStone: { ...SIEGE.lifeStone, health: 20 } } },
    });
    const [lord, foe] = [play.lord(FIELD), play.onSide('Attack1', 'Foe', FIELD)];
    play.give(foe, 'life-stone', 2);
    play.hold('Start');
    play.type(foe, '/use life-stone');
    expect([foe, lord].map((who) => play.type(who, '/attack life stone'))).toEqual(['friendly', 'ok']);
    expect(play.events('LIFE_STONE_DESTROYED')).toMatchObject([{ actor: 'Lord', guild: 'Attack1' }]);
    expect(play.events('STRUCTURE_DESTROYED')).toEqual([]);
    expect(play.type(foe, '/use life-stone')).toBe('ok');
  });
});

describe('a commander', () => {
  it("alone sees its side's positions, and gives it orders", () => {
    const play = new SiegeScenario();
    const [ann, bo, lord] = [
      play.onSide('Attack1', 'Ann', FIELD),
      play.onSide('Attack1', 'Bo', { x: 40, y: 40 }),
      play.lord(WARD),
    ];
    const ally = play.member('Friends', 'Ally', { x: 50, y: 40 });
    play.guilds({ type: 'ally', guild: 'Attack1', ally: 'Friends' });
    play.hold('Start');
    play.wait(3);
    const castle = (who) => play.engine.view(who).castle;
    expect([ann, bo, ally, lord].map((who) => castle(who).sightings)).toEqual([
      [FIELD, { x: 40, y: 40 }, { x: 50, y: 40 }],
      null,
      null,
      [WARD],
    ]);
    expect([bo, ally, play.fighter('Onlooker'), ann].map((who) => play.type(who, '/siege order defend 90 80'))).toEqual(
      ['not-commander', 'not-commander', 'no-side', 'ok'],
    );
    expect([ally, lord].map((who) => castle(who).order)).toEqual([{ order: 'defend', x: 90, y: 80, by: 'Ann' }, null]);
    play.type(ann, '/siege order none');
    expect(castle(bo).order).toBe(null);
  });
});

describe("the battle's reward", () => {
  it('goes to all who were there on a side for 60 s, and waits for room in a full bag', () => {
    const play = new SiegeScenario();
    const [ann, full, late] = ['Ann', 'Full', 'Late'].map((name) => play.onSide('Attack1', name, FIELD));
    const onlooker = play.fighter('Onlooker', FIELD);
    const junk = [...PACK.items.values()].filter(({ kind }) => kind === 'gear').slice(0, 24);
    for (const { id } of junk) play.give(full, id);
    play.send({ type: 'logout', who: late });
    play.waitUntilSecond(9.5);
    play.hold('Start');
    play.waitUntilSecond(10.2);
    play.send({ type: 'login', who: late });
    play.waitUntilSecond(69.5);
    play.hold('End');
    play.wait(1);
    expect([ann, full, late, onlooker].map((who) => play.carried(who, MARK))).toEqual([1, 0, 0, 0]);
    expect(play.engine.violations()).toEqual([]);
    play.as(full, { type: 'discard', item: junk[0].id, count: 1 });
    play.until(() => play.carried(full, MARK) === 1, 31);
    expect(play.events('SIEGE_TURNOUT')).toMatchObject([{ attackers: 2, defenders: 0 }]);
  });
});

describe('nobody gets behind the walls', () => {
  it.each([
    ['by leaving the defending guild', (play, spy) => play.type(spy, '/guild leave')],
    [
      'by being removed from it while offline',
      (play, spy, lord) => {
        play.send({ type: 'logout', who: spy });
        play.type(lord, '/guild kick Spy');
        play.send({ type: 'login', who: spy });
      },
    ],
  ])('%s', (_, turn) => {
    const play = new SiegeScenario();
    const [lord, spy] = [play.lord(), play.member('Keep', 'Spy', { x: 167, y: 194 })];
    play.wait(1);
    turn(play, spy, lord);
    play.wait(1.2);
    expect(contains(SIEGE.camp, play.body(spy))).toBe(true);
  });

  it('by volunteering to defend, and then joining an attacking guild', () => {
    const play = new SiegeScenario();
    play.lord();
    const [foe, spy] = [play.onSide('Attack1', 'Foe'), play.fighter('Spy', { x: 86, y: 62 })];
    for (const line of ['/siege enlist Defense', '/operate guardsman']) play.type(spy, line);
    play.wait(1);
    play.type(foe, '/guild invite Spy');
    play.type(spy, '/accept');
    play.wait(1.2);
    expect(contains(SIEGE.camp, play.body(spy))).toBe(true);
  });

  it('by being offline during a capture', () => {
    const play = new SiegeScenario({ content: { ...PACK, siege: { ...SIEGE, crownSeconds: 1 } } });
    const sleepers = [play.lord(WARD), play.onSide('Attack2', 'Rival', WARD)];
    for (const who of sleepers) play.send({ type: 'logout', who });
    for (const [index, at] of [...SWITCHES, CROWN].entries()) play.onSide('Attack1', `Foe${index}`, at);
    play.hold('Start');
    play.wait(2);
    for (const who of sleepers) expect(contains(SIEGE.camp, play.body(who))).toBe(true);
  });
});

describe('a volunteer who founds a guild', () => {
  it('commands nobody, and places no life stone', () => {
    const play = new SiegeScenario();
    play.lord();
    const spy = play.member('Solo', 'Spy', FIELD);
    play.give(spy, 'life-stone');
    play.type(spy, '/siege enlist Defense');
    play.hold('Start');
    expect(['/siege order wait 40 20', '/use life-stone'].map((line) => play.type(spy, line))).toEqual([
      'not-commander',
      'volunteer',
    ]);
    expect(play.engine.view(spy).castle.sightings).toBe(null);
  });
});
