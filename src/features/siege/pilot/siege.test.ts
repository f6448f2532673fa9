import { describe, expect, it } from 'vitest';
import { PACK } from '../../../game/test-support.ts';
import { contains, within } from '../../../kernel/geometry.ts';
import { CASTLE, CROWN, FLIMSY, JEWEL, SiegeScenario } from '../test-support.ts';

const { siege: SIEGE } = PACK;

const fallen = (play) => play.events('STRUCTURE_DESTROYED').map(({ kind, number }) => `${kind} ${number}`);

describe('attacking bots', () => {
  it('break a gate of each wall and the barring statue, hold both switches and send the master to the crown', () => {
    const play = new SiegeScenario({ content: FLIMSY });
    const bots = play.army('Attack2', 5);
    play.holdTo('Attack2', 'rush');
    play.hold('Start');
    play.until(() => play.events('CROWN_CAPTURED').length > 0, 400);
    expect(fallen(play)).toEqual([
      expect.stringMatching(/gate [456]/),
      expect.stringMatching(/gate [23]/),
      'gate 1',
      'statue 1',
    ]);
    expect(play.events('CROWN_CAPTURED')).toMatchObject([{ actor: 'Attack2x0' }]);
    expect(
      play
        .events('CHAT')
        .filter(({ channel }) => channel === 'side')
        .map(({ line }) => line.key.split('.')[2]),
    ).toEqual(['gate', 'gate', 'statue', 'throne']);
    play.hold('Idle1');
    play.until(() => bots.every((bot) => !contains(SIEGE.throneRoom, play.body(bot))), 120);
    expect([...play.events('BOT_STUCK'), ...play.events('BOT_FAULT'), ...play.events('TRIP_FAILED')]).toEqual([]);
  });

  it('go for a gate that is much weaker than their own', () => {
    const play = new SiegeScenario();
    play.army('Attack1', 3);
    play.damage('gate', 6, 1_000_000);
    play.hold('Start');
    play.wait(45);
    expect([4, 5, 6].map((gate) => play.work('gate', gate).health % 100_000 !== 0)).toEqual([false, false, true]);
  });

  it('leave the crown to a master who is a person', () => {
    const play = new SiegeScenario();
    const ann = play.member('Attack1', 'Ann', { x: 176, y: 205 });
    play.army('Attack1', 4, { x: 176, y: 200 });
    play.hold('Start');
    play.wait(20);
    expect(play.status.crown).toMatchObject({ state: 'idle', holder: null });
    play.place(ann, CROWN);
    play.wait(31);
    expect(play.events('CROWN_CAPTURED')).toMatchObject([{ actor: 'Ann' }]);
  });

  it("follow a commander's orders, and go back to their job when those are lifted", () => {
    const play = new SiegeScenario();
    const ann = play.member('Attack1', 'Ann');
    const bots = play.army('Attack1', 4, { x: 93, y: 90 });
    play.hold('Start');
    const struck = () => [4, 5, 6].filter((gate) => play.work('gate', gate).health < 1_900_000);
    play.type(ann, '/siege order wait 100 70');
    play.wait(30);
    expect([bots.every((bot) => within(play.body(bot), { x: 100, y: 70 }, 5)), struck()]).toEqual([true, []]);
    const lord = play.lord({ x: 110, y: 86 });
    play.type(ann, '/siege order defend 110 80');
    play.until(() => play.body(lord).life === 'dead');
    const own = play.armyOf(ann).squads[0].job.number;
    const other = own === 6 ? 5 : 6;
    play.type(ann, `/siege order attack ${SIEGE.gate.posts[other - 1].x} 114`);
    play.wait(30);
    expect(struck()).toEqual([other]);
    play.type(ann, '/siege order none');
    play.wait(40);
    expect(struck()).toEqual([own, other].sort());
  });

  it('in the party of a person enlist on that side, and help against a gate', () => {
    const play = new SiegeScenario();
    const ann = play.onSide('Attack1', 'Ann', { x: 93, y: 110 });
    const bots = play.company('Bot', ['knight', 'mage'], { at: CASTLE, level: 85, x: 93, y: 105 });
    play.party(ann, ...bots);
    play.hold('Start');
    play.type(ann, '/attack gate');
    play.until(() => bots.every((bot) => play.body(bot).target === play.idOf('gate', 5)), 20);
    expect(play.status.sides).toMatchObject([{ side: 'Attack1', volunteers: 2 }]);
  });
});

it('a gatekeeper opens its gate for a friend, and shuts it on an enemy', () => {
  const play = new SiegeScenario();
  play.army('Defense', 15, { x: 93, y: 125 });
  play.holdTo('Defense', 'hold');
  const [lord, ann] = [play.lord({ x: 93, y: 130 }), play.onSide('Attack1', 'Ann', { x: 93, y: 30 })];
  play.hold('Start');
  play.wait(80);
  expect(play.events('GATE_MOVED')).toEqual([]);
  play.place(lord, { x: 93, y: 108 });
  play.until(() => play.work('gate', 5).open, 10);
  play.place(ann, { x: 93, y: 100 });
  play.until(() => !play.work('gate', 5).open, 10);
});

describe('two armies', () => {
  it('muster, work machines and life stones, and the defenders fall back', () => {
    const play = new SiegeScenario();
    const [attackers, defenders] = [play.army('Attack2', 15), play.army('Defense', 15, { x: 93, y: 50 })];
    play.holdTo('Attack2', 'rush');
    play.holdTo('Defense', 'hold');
    play.hold('Ready');
    play.wait(90);
    const within = (bots, area) => bots.filter((bot) => contains(area, play.body(bot))).length;
    // The defenders' gunner stands at a machine in the next ward.
    expect([within(attackers, SIEGE.camp), within(defenders, SIEGE.wards[0].area)]).toEqual([15, 14]);
    play.hold('Start');
    play.wait(90);
    expect(new Set(play.events('MACHINE_FIRED').map(({ actor }) => actor))).toEqual(
      new Set([expect.stringMatching(/^Attack2/), expect.stringMatching(/^Defense/)]),
    );
    expect(play.events('LIFE_STONE_PLACED').length).toBeGreaterThan(0);
    expect(attackers.filter((bot) => play.body(bot).health < play.body(bot).maxHealth).length).toBeGreaterThan(5);
    for (const bot of attackers) play.send({ type: 'logout', who: bot });
    play.damage('gate', 5);
    play.wait(80);
    expect(defenders.filter((bot) => play.body(bot).y > 150).length).toBeGreaterThan(12);
    expect(play.events('BOT_FAULT')).toEqual([]);
  });

  it('clear the switches as defenders, and change jobs after a capture', () => {
    const play = new SiegeScenario({ content: { ...FLIMSY, siege: { ...FLIMSY.siege, crownSeconds: 3 } } });
    const defenders = play.army('Defense', 5, { x: 93, y: 232 });
    const [ann, bo, cy] = [
      ['Ann', 167, 194],
      ['Bo', 184, 195],
      ['Cy', 176, 205],
    ].map(([name, x, y]) => play.onSide('Attack1', name, { x, y }));
    play.hold('Start');
    play.until(() => [ann, bo].every((who) => play.body(who).life === 'dead'), 90);
    for (const bot of defenders) play.place(bot, { x: 93, y: 120 });
    for (const who of [ann, bo]) play.stage(who, { type: 'revive' });
    play.place(cy, CROWN);
    play.until(() => play.events('CROWN_CAPTURED').length > 0, 5);
    play.until(() => fallen(play).length > 0, 90);
    expect(play.events('STRUCTURE_DESTROYED')[0].actor).toMatch(/^Defense/);
  });
});

describe('a bot guild that holds the castle', () => {
  it('rebuilds, repairs and upgrades from its bank, and sets taxes', () => {
    const play = new SiegeScenario();
    play.hold('Idle1');
    const [master] = play.army('Defense', 1, { x: 93, y: 200 });
    const donor = play.member('Defense', 'Donor', { zen: 12_000_000 });
    play.give(donor, JEWEL, 3);
    play.siege({ type: 'owner', guild: 'Defense' });
    play.damage('gate', 1);
    play.damage('gate', 2, 100_000);
    play.type(donor, '/guild deposit 9000000');
    play.wait(30);
    expect(play.events('GUILD_WITHDRAWAL')).toEqual([]);
    play.type(donor, '/guild deposit 3000000');
    play.type(donor, `/guild deposit 3 ${JEWEL}`);
    play.until(() => play.events('STRUCTURE_UPGRADED').length > 0, 400);
    expect(
      play.log
        .filter(({ type, actor }) => type.startsWith('STRUCTURE_') && actor)
        .map(({ type, kind, number }) => `${type} ${kind} ${number}`),
    ).toEqual(['STRUCTURE_BOUGHT gate 1', 'STRUCTURE_REPAIRED gate 2', 'STRUCTURE_UPGRADED statue 1']);
    expect(play.work('gate', 1).open).toBe(true);
    expect(play.status.taxes.shop).toBeGreaterThan(0);
    play.until(() => play.engine.inspect(master).intent !== 'siege');
    expect(play.engine.violations()).toEqual([]);
  });
});

it('a bot that is cut down on its way out of the battle goes home instead', () => {
  const play = new SiegeScenario();
  const [bot] = play.army('Attack1', 1);
  play.hold('Start');
  play.send({ type: 'intent', who: bot, intent: 'rest', place: 'dawn-capital', seconds: 3600 });
  play.wait(2);
  play.stage(bot, { type: 'kill' });
  play.until(() => play.body(bot).map !== CASTLE, 120);
  expect(play.events('MAP_CHANGED').at(-1)).toMatchObject({ by: 'home', map: 'dawn-capital' });
});
