import { describe, expect, it } from 'vitest';
import { FIVE, PACK } from '../../../game/test-support.ts';
import { within } from '../../../kernel/geometry.ts';
import { nearestTile } from '../../../nav/grid.ts';
import { CASTLE, packWith, SiegeScenario } from '../test-support.ts';

const { siege: SIEGE } = PACK;
const IN_CAMP = { x: 93, y: 44 };
const INSIDE = { x: 93, y: 125 };
const jobs = (play, who) => play.armyOf(who).squads.map(({ job }) => `${job.kind} ${job.number}`);
const count = (list, wanted) => list.filter((each) => each === wanted).length;

/** People do nothing by themselves, so the jobs can be read at leisure. The first commands. */
function people(play, side, size, at) {
  const ids = Array.from({ length: size }, (_, index) =>
    play.member(side, `${side}p${index}`, { class: FIVE[index % 5], ...at }),
  );
  play.siege({ type: 'side', guild: side, side });
  return ids;
}

describe('squads', () => {
  it('each have a tank and a healer, and an army of 15 spares a gunner and a scout', () => {
    const play = new SiegeScenario();
    const [ann] = people(play, 'Attack1', 14, IN_CAMP);
    play.wait(3);
    expect(play.armyOf(ann).squads.map(({ size }) => size)).toEqual([5, 5, 4]);
    expect(play.armyOf(ann).own.members.map((name) => play.engine.find(name).class)).toEqual(
      expect.arrayContaining(['knight', 'priest']),
    );
    play.member('Attack1', 'Late', IN_CAMP);
    play.wait(3);
    expect(jobs(play, ann).map((job) => job.split(' ')[0])).toEqual(['gate', 'gate', 'gate', 'machine', 'scout']);
  });

  it('take in a volunteer during the battle, and keep their numbers', () => {
    const play = new SiegeScenario();
    const [ann] = people(play, 'Attack1', 5, IN_CAMP);
    play.hold('Start');
    const bo = play.fighter('Bo', IN_CAMP);
    expect(play.engine.view(bo).castle.army).toBeNull();
    play.type(bo, '/siege enlist Attack1');
    play.wait(4);
    expect(play.armyOf(ann).own.number).toBe(1);
    expect(play.armyOf(bo)).toMatchObject({
      commands: false,
      own: { number: 2, members: ['Bo'] },
      squads: [{}, { job: { kind: 'gate' } }],
    });
  });
});

describe('a plan', () => {
  it.each([
    ['rush', { gate: 6, machine: 1, scout: 1 }, 1],
    ['split', { gate: 6, machine: 1, scout: 1 }, 3],
    ['feint', { gate: 2, wait: 4, machine: 1, scout: 1 }, 1],
    ['barrage', { gate: 4, machine: 3, scout: 1 }, 1],
    ['lurk', { wait: 6, machine: 1, scout: 1 }, 0],
  ])('%s gives the squads their jobs', (plan, kinds, gates) => {
    const play = new SiegeScenario();
    const [ann] = people(play, 'Attack1', 32, IN_CAMP);
    play.hold('Start');
    expect(play.type(ann, `/siege plan ${plan}`)).toBe('ok');
    const given = jobs(play, ann);
    for (const [kind, times] of Object.entries(kinds))
      expect(
        count(
          given.map((job) => job.split(' ')[0]),
          kind,
        ),
        kind,
      ).toBe(times);
    expect(new Set(given.filter((job) => job.startsWith('gate'))).size).toBe(gates);
    expect(play.events('SIEGE_PLAN').at(-1)).toMatchObject({
      actor: 'Attack1p0',
      side: 'Attack1',
      plan,
      reason: 'chosen',
    });
  });

  it.each([
    [475_000, 2],
    [474_000, 0],
  ])('leaves squads to finish a gate that has lost %i when its wall is breached', (lost, squads) => {
    const play = new SiegeScenario();
    const [ann] = people(play, 'Attack1', 27, IN_CAMP);
    play.hold('Start');
    play.damage('gate', 4, lost);
    play.damage('gate', 6);
    play.wait(3);
    expect(count(jobs(play, ann), 'gate 4')).toBe(squads);
  });

  it('statues goes for those behind a breach, and then for the next gate', () => {
    const play = new SiegeScenario();
    const [ann] = people(play, 'Attack1', 5, IN_CAMP);
    play.hold('Start');
    play.type(ann, '/siege plan statues');
    const seen = [
      ['gate', 5],
      ['statue', 3],
      ['statue', 4],
    ].map(([kind, number]) => {
      play.damage(kind, number);
      play.wait(3);
      return jobs(play, ann)[0];
    });
    expect(seen).toEqual(['statue 3', 'statue 4', expect.stringMatching(/gate [23]/)]);
  });

  it.each([
    ['hold', { 'brace 4': 3, 'guard 4': 3 }],
    ['reserve', { 'brace 4': 3, 'brace 5': 1, 'brace 6': 1, 'wait 5': 1 }],
    ['sally', { 'brace 4': 2, 'hunt 0': 4 }],
    ['depth', { 'brace 2': 3, 'brace 3': 3 }],
  ])('%s answers attackers who are seen before gate 4', (plan, wanted) => {
    const play = new SiegeScenario();
    const [lord] = people(play, 'Defense', 32, { x: 70, y: 120 });
    people(play, 'Attack1', 4, { x: 67, y: 100 });
    play.hold('Start');
    play.type(lord, `/siege plan ${plan}`);
    const given = jobs(play, lord).slice(0, 6);
    expect(Object.fromEntries(given.map((job) => [job, count(given, job)]))).toEqual(wanted);
  });

  it('of the defenders leaves a squad at a gate that stands open', () => {
    const play = new SiegeScenario();
    const [lord] = people(play, 'Defense', 10, { x: 119, y: 119 });
    play.hold('Start');
    play.type(lord, '/siege plan depth');
    const after = (command) => {
      play.type(lord, command);
      play.wait(3);
      return count(jobs(play, lord), 'brace 6');
    };
    expect([after('/lever'), after('/lever')]).toEqual([1, 0]);
  });

  it("is the commander's to choose, from those of its party, unless the operator holds it", () => {
    const play = new SiegeScenario();
    const [ann, bo] = people(play, 'Attack1', 2, IN_CAMP);
    expect([
      play.type(bo, '/siege plan feint'),
      play.type(ann, '/siege plan hold'),
      play.holdTo('Attack1', 'sally'),
    ]).toEqual(['not-commander', 'wrong-plan', 'wrong-plan']);
    play.holdTo('Attack1', 'split');
    play.hold('Start');
    play.restart();
    expect([play.type(ann, '/siege plan rush'), play.status.plans.Attack1]).toEqual(['plan-held', 'split']);
    play.holdTo('Attack1', null);
    expect(play.type(ann, '/siege plan rush')).toBe('ok');
  });

  it('is told to its side alone', () => {
    const play = new SiegeScenario();
    const [ann, bo] = people(play, 'Attack1', 2, IN_CAMP);
    people(play, 'Defense', 1, INSIDE);
    play.engine.submit({ type: 'command', who: ann, command: { type: 'siege-plan', plan: 'feint' } });
    const { audience } = play.engine.step().announcements.find(({ event }) => event.type === 'SIEGE_PLAN');
    expect(audience).toEqual({ kind: 'characters', ids: [ann, bo] });
  });
});

describe('a feint', () => {
  /** Returns how many defenders are at each gate soon after the decoy has struck. */
  function defendersAt(isWatched) {
    const play = new SiegeScenario();
    const attackers = play.army('Attack1', 22, IN_CAMP);
    const defenders = play.army('Defense', 14, INSIDE);
    const spy = play.member('Defense', 'Spy', { x: 93, y: 230 });
    play.holdTo('Attack1', 'feint');
    play.holdTo('Defense', 'hold');
    play.hold('Start');
    const jobOf = (kind) => play.armyOf(attackers[0]).squads.find(({ job }) => job.kind === kind)?.job;
    const [cover, decoy] = [jobOf('wait'), jobOf('gate')];
    // Near enough to see them, and too far to be attacked.
    if (isWatched)
      play.place(spy, nearestTile(PACK.maps.get(CASTLE), { x: cover.x + (cover.x < 93 ? -12 : 12), y: cover.y + 18 }));
    play.until(() => play.work('gate', decoy.number).health < 1_900_000 || play.events('DEATH').length > 0);
    play.wait(12);
    const near = ({ number }) =>
      defenders.filter((bot) => within(play.body(bot), SIEGE.gate.posts[number - 1], 16)).length;
    return { decoy: near(decoy), main: near(cover) };
  }

  it('draws the defenders to the decoy', () => {
    const { decoy, main } = defendersAt(false);
    expect(decoy).toBeGreaterThan(8);
    expect(main).toBeLessThan(3);
  });

  it('does not when they have seen the main force', () => {
    const { decoy, main } = defendersAt(true);
    expect(main).toBeGreaterThan(8);
    expect(decoy).toBeLessThan(3);
  });
});

it('a side knows of enemies only while it sees them, and for a minute after', () => {
  const play = new SiegeScenario();
  const [lord] = people(play, 'Defense', 1, { x: 93, y: 120 });
  const [ann] = people(play, 'Attack1', 1, { x: 93, y: 95 });
  play.hold('Start');
  const seenAfter = (seconds) => {
    play.wait(seconds);
    return play.armyOf(lord).seen.map(({ y }) => y);
  };
  expect(seenAfter(3)).toEqual([]);
  play.place(ann, { x: 93, y: 96 });
  expect(seenAfter(3)).toEqual([96]);
  play.place(lord, { x: 93, y: 150 });
  play.place(ann, IN_CAMP);
  expect([seenAfter(54), seenAfter(9)]).toEqual([[96], []]);
});

describe('an order to one squad', () => {
  it('moves that squad alone, until the next plan', () => {
    const play = new SiegeScenario();
    const ann = play.member('Attack1', 'Ann', IN_CAMP);
    const bots = play.army('Attack1', 9, { x: 93, y: 90 });
    play.hold('Start');
    expect(play.type(ann, '/siege order wait 100 70 3')).toBe('unknown-squad');
    play.type(ann, '/siege order wait 100 70 2');
    play.wait(20);
    const waiting = () =>
      bots.filter((bot) => within(play.body(bot), { x: 100, y: 70 }, 5)).map((bot) => play.armyOf(bot).own.number);
    expect(waiting()).toEqual([2, 2, 2, 2, 2]);
    play.type(ann, '/siege plan rush');
    play.wait(10);
    expect(waiting()).toEqual([]);
  });
});

describe('a truce', () => {
  function rivals() {
    const play = new SiegeScenario();
    const [[ann], [bo]] = [people(play, 'Attack1', 1, IN_CAMP), people(play, 'Attack2', 1, IN_CAMP)];
    play.hold('Start');
    return { play, ann, bo, strike: () => play.as(ann, { type: 'attack', target: bo }) };
  }

  it('holds once both have offered it, and one who ends it early is remembered', () => {
    const { play, ann, bo, strike } = rivals();
    play.type(bo, '/siege truce Attack1');
    expect([play.armyOf(ann).offersReceived, strike(), play.type(bo, '/siege truce Attack1')]).toEqual([
      ['Attack2'],
      'ok',
      'has-truce',
    ]);
    play.type(ann, '/siege truce Attack2');
    const { health } = play.body(bo);
    play.wait(3);
    expect([strike(), play.body(bo).health >= health]).toEqual(['under-truce', true]);
    play.type(ann, '/siege truce Attack2 end');
    expect([strike(), play.type(ann, '/siege truce Attack2 end')]).toEqual(['ok', 'no-truce']);
    expect(play.events('SIEGE_TRUCE').map(({ change }) => change)).toEqual(['offered', 'made', 'betrayed']);
    expect(play.events('CHRONICLED').at(-1).entry).toMatchObject({
      kind: 'truce-betrayed',
      guilds: ['Attack1', 'Attack2'],
    });
  });

  it('may be ended in good faith once the throne room is open', () => {
    const { play, ann, bo } = rivals();
    play.type(bo, '/siege truce Attack1');
    play.type(ann, '/siege truce Attack2');
    play.damage('statue', 1);
    play.type(ann, '/siege truce Attack2 end');
    expect(play.events('SIEGE_TRUCE').at(-1).change).toBe('ended');
  });

  it('is not for defenders, nor with oneself or nobody', () => {
    const { play, ann } = rivals();
    const [lord] = people(play, 'Defense', 1, INSIDE);
    expect([
      play.type(lord, '/siege truce Attack1'),
      play.type(ann, '/siege truce Attack1'),
      play.type(ann, '/siege truce Attack3'),
    ]).toEqual(['not-attacker', 'friendly', 'empty-side']);
  });
});

describe('bracing', () => {
  const braced = (play, viewer) =>
    play.engine.view(viewer).entities.find(({ id }) => id === play.idOf('gate', 5)).braced;

  it('counts defenders within five tiles behind a gate, up to fifteen, and weakens as statues fall', () => {
    const play = new SiegeScenario();
    const defenders = people(play, 'Defense', 16, { x: 93, y: 121 });
    play.hold('Start');
    const after = (change) => {
      change();
      play.wait(1);
      return Math.round(100 * braced(play, defenders[0]));
    };
    const move = (ids, y) => () => ids.map((who) => play.place(who, { x: 93, y }));
    expect([
      after(move(defenders.slice(0, 3), 112)),
      after(move(defenders.slice(0, 3), 120)),
      after(move(defenders, 120)),
      after(() => play.damage('statue', 2)),
    ]).toEqual([0, 16, 80, 70]);
  });

  it("keeps blows off the gate, but not a loaded catapult's stones, and counts on the scoreboard", () => {
    const toll = (defenders, loaders) => {
      const { fittings } = SIEGE;
      const aimed = { ...fittings['attack-machine'], targets: [{ x1: 93, y1: 111, x2: 93, y2: 111 }] };
      const play = new SiegeScenario({ content: packWith({ fittings: { ...fittings, 'attack-machine': aimed } }) });
      const [lord] = people(play, 'Defense', defenders, { x: 93, y: 119 });
      const [ann] = people(play, 'Attack1', 1 + loaders, { x: 64, y: 20 });
      play.hold('Start');
      play.type(ann, '/operate');
      for (let shot = 0; shot < 20; shot++) {
        play.wait(2);
        play.type(ann, '/fire 1');
      }
      play.wait(4);
      return {
        lost: 1_900_000 - play.work('gate', 5).health,
        credit: lord && play.engine.view(lord).castle.scoreboard.own.score.braced,
      };
    };
    const [bare, held, loaded, loadedAndHeld] = [toll(0, 0), toll(15, 0), toll(0, 10), toll(15, 10)];
    expect(held.lost / bare.lost).toBeCloseTo(0.2, 1);
    expect((15 * held.credit) / held.lost).toBeCloseTo(4, 0);
    expect(loaded.lost).toBeGreaterThan(10 * bare.lost);
    expect(loadedAndHeld.lost / loaded.lost).toBeGreaterThan(0.8);
  });
});
