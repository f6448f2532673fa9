import { describe, expect, it } from 'vitest';
import { PACK } from '../../../game/test-support.ts';
import { contains } from '../../../kernel/geometry.ts';
import { CROWN, SiegeScenario, SWITCHES } from '../test-support.ts';

const ASIDE = { x: 176, y: 203 };

/** Ann's side holds both switches, and she stands near the crown. */
function throneRoom() {
  const play = new SiegeScenario();
  const lord = play.lord({ x: 93, y: 147 });
  const ann = play.onSide('Attack1', 'Ann', ASIDE);
  const [bo, cy] = ['Bo', 'Cy'].map((name, index) => play.onSide('Attack1', name, SWITCHES[index]));
  play.hold('Start');
  return { play, lord, ann, bo, cy };
}

describe('a switch', () => {
  it('is held by the first living player within one tile, and every change is announced', () => {
    const play = new SiegeScenario();
    const [ann, bo, cy] = [
      play.onSide('Attack1', 'Ann', ASIDE),
      play.onSide('Defense', 'Bo', ASIDE),
      play.onSide('Attack2', 'Cy', ASIDE),
    ];
    play.hold('Start');
    play.place(cy, { x: 169, y: 194 });
    expect(play.status.switches).toEqual([null, null]);
    play.place(cy, { x: 168, y: 195 });
    play.place(bo, SWITCHES[0]);
    play.place(ann, SWITCHES[0]);
    expect(play.status.switches).toEqual(['Cy', null]);
    play.stage(cy, { type: 'kill' });
    expect(play.status.switches).toEqual(['Bo', null]);
    play.send({ type: 'logout', who: bo });
    play.type(ann, '/walk 176 203');
    play.wait(2);
    expect(play.events('SWITCH_CHANGED').map(({ actor, held }) => `${actor} ${held}`)).toEqual([
      'Cy true',
      'Cy false',
      'Bo true',
      'Bo false',
      'Ann true',
      'Ann false',
    ]);
  });

  it('cannot be attacked, and neither can the crown or a machine', () => {
    const { play, ann } = throneRoom();
    expect(['switch', 'crown'].map((name) => play.type(ann, `/attack ${name}`))).toEqual(['no-target', 'no-target']);
    play.place(ann, { x: 63, y: 20 });
    expect(play.type(ann, '/attack attack-machine')).toBe('no-target');
  });
});

describe('the crown', () => {
  it('is idle only while one attacking side holds both switches', () => {
    const { play, lord, bo, cy } = throneRoom();
    const rival = play.onSide('Attack2', 'Rival', ASIDE);
    const guard = play.member('Keep', 'Guard', ASIDE);
    expect(play.status.crown.state).toBe('idle');
    play.place(cy, ASIDE);
    expect(play.status.crown.state).toBe('locked');
    play.place(rival, SWITCHES[1]);
    expect(play.status).toMatchObject({ switches: ['Bo', 'Rival'], crown: { state: 'locked' } });
    for (const who of [bo, rival]) play.place(who, ASIDE);
    play.place(lord, SWITCHES[0]);
    play.place(guard, SWITCHES[1]);
    expect(play.status).toMatchObject({ switches: ['Lord', 'Guard'], crown: { state: 'locked' } });
  });

  it('is captured after 30 s, and not at 29.9', () => {
    const { play, ann } = throneRoom();
    play.place(ann, CROWN);
    play.wait(29.8);
    expect(play.status.crown).toMatchObject({ state: 'idle', holder: 'Ann', heldSeconds: 29.9 });
    play.step();
    expect(play.status.crown.state).toBe('captured');
    play.step();
    expect(play.events('CROWN_CAPTURED')).toMatchObject([{ actor: 'Ann', guild: 'Attack1' }]);
    expect(play.events('CROWN_FAILED')).toEqual([]);
  });

  it.each([
    ['leaves', (play, { ann }) => play.place(ann, ASIDE), null],
    ['dies', (play, { ann }) => play.stage(ann, { type: 'kill' }), null],
    ['logs out', (play, { ann }) => play.send({ type: 'logout', who: ann }), null],
    ['loses a switch', (play, { bo }) => play.place(bo, ASIDE), 'Ann'],
  ])('tells a holder who %s that the attempt failed, and keeps the progress', (_, interrupt, holder) => {
    const { play, ...cast } = throneRoom();
    play.place(cast.ann, CROWN);
    play.wait(9.9);
    interrupt(play, cast);
    play.wait(40);
    expect(play.events('CROWN_FAILED')).toMatchObject([{ actor: 'Ann', guild: 'Attack1' }]);
    expect(play.status.crown).toMatchObject({ holder, heldSeconds: 10 });
  });

  it("gives time only to a holder of the side at the switches, and keeps each side's own", () => {
    const { play, ann, bo, cy } = throneRoom();
    const rivals = ['Di', 'Ed', 'Flo'].map((name) => play.onSide('Attack2', name, ASIDE));
    play.place(rivals[0], CROWN);
    play.place(ann, CROWN);
    play.wait(35);
    expect(play.status.crown).toMatchObject({ holder: 'Di', heldSeconds: 0 });
    play.place(rivals[0], ASIDE);
    play.wait(19.9);
    for (const who of [ann, bo, cy]) play.place(who, ASIDE);
    for (const [index, at] of [...SWITCHES, CROWN].entries()) play.place(rivals[index], at);
    play.wait(19.9);
    expect(play.status.crown.progress).toEqual({ Attack1: 20, Attack2: 20 });
    expect(play.events('CROWN_CAPTURED')).toEqual([]);
  });
});

describe('a capture', () => {
  function captured() {
    const cast = throneRoom();
    const { play, ann } = cast;
    const rival = play.onSide('Attack2', 'Rival', ASIDE);
    const helper = play.fighter('Helper');
    play.type(helper, '/siege enlist Attack1');
    play.place(helper, ASIDE);
    play.give(ann, 'life-stone');
    play.type(ann, '/use life-stone');
    play.damage('gate', 4, 123);
    play.place(ann, CROWN);
    play.wait(31);
    return { ...cast, rival, helper };
  }

  it('swaps the sides, sends all who now attack to the camp, and the battle goes on', () => {
    const { play, lord, ann, rival, helper } = captured();
    expect([ann, helper, lord, rival].map((who) => play.engine.inspect(who).side)).toEqual([
      'Defense',
      'Defense',
      'Attack1',
      'Attack2',
    ]);
    expect([ann, helper, lord, rival].map((who) => contains(PACK.siege.camp, play.body(who)))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(play.status).toMatchObject({ state: 'Start', owner: 'Keep', crown: { state: 'locked', heldSeconds: 0 } });
    expect(play.structures().some(({ structure }) => structure === 'lifeStone')).toBe(false);
    expect(play.work('gate', 4).health).toBe(1_899_877);
    play.place(lord, { x: 93, y: 113 });
    expect(play.type(lord, '/attack gate')).toBe('ok');
  });

  it('makes the last capturer the owner at End, with the prize', () => {
    const { play, lord, ann, bo, cy } = captured();
    const others = ['Di', 'Ed'].map((name, index) => play.onSide('Attack2', name, SWITCHES[index]));
    for (const who of [ann, bo, cy]) play.place(who, ASIDE);
    play.place(play.onSide('Attack2', 'Flo'), CROWN);
    play.wait(31);
    expect(play.engine.inspect(others[0]).side).toBe('Defense');
    expect([ann, lord].map((who) => play.engine.inspect(who).side)).toEqual(['Attack2', 'Attack1']);
    play.hold('End');
    expect(play.status.owner).toBe('Attack2');
    expect(play.events('SIEGE_ENDED')).toMatchObject([{ guild: 'Attack2', taken: true }]);
    expect(play.engine.guild('Attack2').bank).toEqual({
      zen: 60_000_000,
      items: [{ item: 'jewel-of-guardian', count: 6 }],
    });
    expect(play.engine.violations()).toEqual([]);
  });

  it("by a volunteer is for that side's guild", () => {
    const { play } = throneRoom();
    const helper = play.fighter('Helper', ASIDE);
    play.type(helper, '/siege enlist Attack1');
    play.place(helper, CROWN);
    play.wait(31);
    expect(play.events('CROWN_CAPTURED')).toMatchObject([{ actor: 'Helper', guild: 'Attack1' }]);
  });

  it('goes on across a restart with the same progress', () => {
    const { play, ann } = throneRoom();
    play.place(ann, CROWN);
    play.wait(20);
    play.restart();
    expect(play.until(() => play.events('CROWN_CAPTURED').length > 0)).toBeCloseTo(9.9, 5);
  });
});
