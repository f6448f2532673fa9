import { describe, expect, it } from 'vitest';
import { PACK } from '../../../game/test-support.ts';
import { CASTLE, MARK, SiegeScenario } from '../test-support.ts';

/** With guilds of any size allowed, unless told otherwise. */
function signUp(members = 1) {
  const registration = { ...PACK.siege.registration, members };
  const play = new SiegeScenario({ content: { ...PACK, siege: { ...PACK.siege, registration } } });
  play.hold('RegisterGuild');
  return play;
}

describe('registering', () => {
  it('needs twenty members of its own, and a master of level 60', () => {
    const play = signUp(PACK.siege.registration.members);
    const [ann, low] = [play.member('Wolves', 'Ann', { level: 60 }), play.member('Pups', 'Low', { level: 59 })];
    for (let count = 1; count < 19; count++) play.member('Wolves', `Wolf${count}`);
    expect(play.type(low, '/siege register')).toBe('level-too-low');
    play.guilds({ type: 'ally', guild: 'Wolves', ally: 'Pups' });
    expect(play.type(ann, '/siege register')).toBe('too-few-members');
    play.member('Wolves', 'Last');
    expect(play.type(ann, '/siege register')).toBe('ok');
    expect(play.status.registrations).toEqual([{ guild: 'Wolves', marks: 0 }]);
  });

  it('is for the master of a guild that leads its alliance and does not hold the castle, once, in its period', () => {
    const play = signUp();
    const [ann, bo, ally, lord] = [
      play.member('Wolves', 'Ann'),
      play.member('Wolves', 'Bo'),
      play.member('Pups', 'Ally'),
      play.lord(),
    ];
    play.guilds({ type: 'add', guild: 'Wolves', who: bo, rank: 'assistant' });
    play.guilds({ type: 'ally', guild: 'Wolves', ally: 'Pups' });
    expect([play.fighter('Loner'), bo, ally, lord, ann, ann].map((who) => play.type(who, '/siege register'))).toEqual([
      'no-guild',
      'not-master',
      'not-alliance-leader',
      'owns-castle',
      'ok',
      'already-registered',
    ]);
    expect([bo, ann, ann].map((who) => play.type(who, '/siege withdraw'))).toEqual([
      'not-master',
      'ok',
      'not-registered',
    ]);
    play.type(ann, '/siege register');
    play.hold('Idle2');
    expect(['register', 'withdraw', 'mark'].map((verb) => play.type(ann, `/siege ${verb}`))).toEqual([
      'wrong-period',
      'wrong-period',
      'wrong-period',
    ]);
  });
});

describe('a mark', () => {
  it('is destroyed when it is handed in, and given back when it is refused', () => {
    const play = signUp();
    const [ann, bo, cy] = [play.member('Wolves', 'Ann'), play.member('Wolves', 'Bo'), play.member('Foxes', 'Cy')];
    play.type(ann, '/siege register');
    for (const who of [ann, bo, cy]) play.give(who, MARK);
    play.hold('RegisterMark');
    expect([bo, cy, ann, ann].map((who) => [play.type(who, '/siege mark'), play.carried(who, MARK)])).toEqual([
      ['not-master', 1],
      ['not-registered', 1],
      ['ok', 0],
      ['not-carried', 0],
    ]);
    expect(play.status.registrations).toEqual([{ guild: 'Wolves', marks: 1 }]);
    expect(play.engine.violations()).toEqual([]);
  });
});

describe('the choice of attackers', () => {
  /** Each claim is a guild's name, marks, members and master's level. They register in this order. */
  function sidesAfter(claims, prepare = () => null) {
    const play = signUp();
    play.lord();
    const masters = claims.map(([guild, , members, level]) => {
      const master = play.member(guild, `${guild}0`, { level });
      for (let count = 1; count < members; count++) play.member(guild, `${guild}${count}`);
      play.type(master, '/siege register');
      return master;
    });
    prepare(play);
    play.hold('RegisterMark');
    for (const [index, [, marks]] of claims.entries()) {
      play.give(masters[index], MARK, 3);
      for (let count = 0; count < marks; count++) play.type(masters[index], '/siege mark');
    }
    play.hold('Idle3');
    expect(play.status.sides).toEqual([]);
    play.hold('Notify');
    return play.status.sides.map(({ side, guilds }) => `${side} ${guilds.join('+')}`);
  }

  it("takes the best three by marks × 5 + members + a quarter of the master's level, the earlier on a tie", () => {
    // 21, 26, 27, 27 and 26.
    const claims = [
      ['Aa', 1, 1, 63],
      ['Bb', 1, 6, 60],
      ['Cc', 1, 1, 85],
      ['Dd', 2, 1, 64],
      ['Ee', 2, 1, 63],
    ];
    expect(sidesAfter(claims)).toEqual(['Defense Keep', 'Attack1 Cc', 'Attack2 Dd', 'Attack3 Bb']);
  });

  it('drops guilds without marks, and gives no slot to one that an alliance has placed', () => {
    const claims = [
      ['Aa', 3, 1, 85],
      ['Bb', 2, 1, 85],
      ['Cc', 2, 1, 85],
      ['Dd', 1, 1, 85],
      ['Ee', 0, 9, 85],
    ];
    const ally = (play) => {
      play.guilds({ type: 'ally', guild: 'Aa', ally: 'Bb' });
      play.guilds({ type: 'ally', guild: 'Keep', ally: 'Cc' });
    };
    expect(sidesAfter(claims, ally)).toEqual(['Defense Keep+Cc', 'Attack1 Aa+Bb', 'Attack2 Dd']);
  });
});

describe('a volunteer', () => {
  it('joins a side that has a guild, from Notify on, and cannot change it in the battle or at the castle', () => {
    const play = signUp();
    const [ann, lord] = [play.human('Ann', { level: 1 }), play.lord()];
    const enlists = (side, who = ann) => play.type(who, `/siege enlist ${side}`);
    expect(enlists('defense')).toBe('wrong-period');
    play.hold('Ready');
    play.onSide('Attack1', 'Foe');
    expect(['none', 'attack2', 'defense', 'defense', 'attack1'].map((side) => enlists(side))).toEqual([
      'no-side',
      'empty-side',
      'ok',
      'has-side',
      'ok',
    ]);
    expect(enlists('attack1', lord)).toBe('has-side');
    expect(play.engine.view(ann).siege).toMatchObject({ side: 'Attack1', volunteer: true });
    play.place(ann, { x: 93, y: 90 }, CASTLE);
    expect(enlists('defense')).toBe('has-side');
    play.hold('Start');
    expect(enlists('none')).toBe('in-battle');
    play.hold('EndCycle');
    expect(play.engine.inspect(ann).side).toBe(null);
  });
});

describe('taxes', () => {
  const SHOP = { x: 90, y: 44, zen: 1_000_000 };

  it("are set by the owner's master, within their limits, outside the battle", () => {
    const play = new SiegeScenario();
    const [lord, deputy, stranger] = [play.lord(), play.member('Keep', 'Deputy'), play.member('Wolves', 'Ann')];
    play.guilds({ type: 'add', guild: 'Keep', who: deputy, rank: 'assistant' });
    for (const line of ['tax shop 1', 'hunt open', 'withdraw 1']) {
      expect([deputy, stranger].map((who) => play.type(who, `/castle ${line}`))).toEqual(['not-master', 'not-owner']);
    }
    expect(
      ['shop 4', 'shop 3', 'hunt 310000', 'hunt 15000', 'hunt 300000'].map((what) =>
        play.type(lord, `/castle tax ${what}`),
      ),
    ).toEqual(['bad-tax', 'ok', 'bad-tax', 'bad-tax', 'ok']);
    expect(play.status.taxes).toEqual({ shop: 3, repairs: 0, hunt: 300_000 });
    play.hold('Start');
    expect(['tax shop 1', 'hunt open'].map((line) => play.type(lord, `/castle ${line}`))).toEqual([
      'in-battle',
      'in-battle',
    ]);
  });

  it('come on top of prices on every map, spare the owner and its allies, and fill the treasury', () => {
    const play = new SiegeScenario();
    const [lord, ally, ann] = [play.lord(SHOP), play.member('Friends', 'Ally', SHOP), play.fighter('Ann', SHOP)];
    play.guilds({ type: 'ally', guild: 'Keep', ally: 'Friends' });
    play.type(lord, '/castle tax shop 3');
    play.type(lord, '/castle tax repairs 2');
    const spends = (who, line) => {
      const before = play.body(who).zen;
      expect(play.type(who, line)).toBe('ok');
      return before - play.body(who).zen;
    };
    expect([lord, ally, ann].map((who) => spends(who, '/buy life-stone 3'))).toEqual([15_000, 15_000, 15_450]);
    const smith = PACK.maps.get('dusk-capital').npcs.find(({ npc }) => npc === 'armourer');
    play.place(ann, smith, 'dusk-capital');
    play.body(ann).wear = 10;
    expect(spends(ann, '/repair')).toBe(340 + 6);
    expect(play.engine.violations()).toEqual([]);
    expect(play.type(play.fighter('Poor', { ...SHOP, zen: 5149 }), '/buy life-stone')).toBe('no-zen');
    expect(play.type(lord, '/castle withdraw 457')).toBe('not-in-treasury');
    expect(spends(lord, '/castle withdraw 400')).toBe(-400);
    expect([lord, ann].map((who) => play.engine.view(who).siege.treasury)).toEqual([56, null]);
    play.siege({ type: 'owner', guild: 'Friends' });
    expect(play.status).toMatchObject({ treasury: 0, huntOpen: false, taxes: { shop: 0, repairs: 0, hunt: 0 } });
    expect(play.engine.violations()).toEqual([]);
  });
});

describe('the hunting ground', () => {
  it('is free to the owner and its allies, and to others only while it is open, for the fee', () => {
    const play = new SiegeScenario();
    const door = { x: 137, y: 97 };
    const [ann, poor] = [play.fighter('Ann', { ...door, zen: 20_000 }), play.fighter('Poor', { ...door, zen: 19_999 })];
    expect(play.type(ann, '/travel')).toBe('hunt-closed');
    const [lord, ally] = [play.lord(door), play.member('Friends', 'Ally', door)];
    play.guilds({ type: 'ally', guild: 'Keep', ally: 'Friends' });
    play.type(lord, '/castle tax hunt 20000');
    expect([ann, ally].map((who) => play.type(who, '/travel'))).toEqual(['hunt-closed', 'ok']);
    play.type(lord, '/castle hunt open');
    expect([poor, ann, lord].map((who) => play.type(who, '/travel'))).toEqual(['no-zen', 'ok', 'ok']);
    play.wait(1);
    expect(play.body(ann)).toMatchObject({ map: 'crown-chase', zen: 0 });
    expect(play.status.treasury).toBe(20_000);
  });
});
