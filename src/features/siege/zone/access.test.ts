import { describe, expect, it } from 'vitest';
import { PACK } from '../../../game/test-support.ts';
import { isInsideCastle } from '../rules/sides.ts';
import { BEFORE_GATE_5, CROWN, LEVER_5, SiegeScenario } from '../test-support.ts';

const WARD = { x: 93, y: 121 };
const isInside = (play, who) => isInsideCastle(PACK.siege, play.body(who));

function siege(state) {
  const play = new SiegeScenario();
  play.hold('Notify');
  const lord = play.lord(LEVER_5);
  const chief = play.onSide('Attack1', 'Chief', BEFORE_GATE_5);
  play.hold(state);
  return { play, lord, chief };
}

function walkIn(play, who) {
  play.as(who, { type: 'walk', ...WARD });
  play.until(() => play.body(who).y === WARD.y);
}

describe('inside the castle', () => {
  const STEPS = {
    logout: ({ play, ma }) => play.send({ type: 'logout', who: ma }),
    login: ({ play, ma }) => play.send({ type: 'login', who: ma }),
    kick: ({ play, lord }) => play.type(lord, '/guild kick Ma'),
    enlist: ({ play, ma }) => play.type(ma, '/siege enlist Attack1'),
    join: ({ play, ma }) => play.enrol('Attack1', ma),
    restart: ({ play }) => play.restart(),
    Ready: ({ play }) => play.hold('Ready'),
    Start: ({ play }) => play.hold('Start'),
  };

  it.each([
    'logout Ready kick login enlist Start',
    'logout Ready kick Start restart login',
    'logout kick join Ready login',
    'Ready logout kick join Start login',
    'Ready kick Start',
  ])('a defender does not remain after: %s', (steps) => {
    const cast = siege('Notify');
    const { play } = cast;
    const ma = play.member('Keep', 'Ma', CROWN);
    for (const step of steps.split(' ')) STEPS[step]({ ...cast, ma });
    expect(isInside(play, ma)).toBe(false);
  });

  it('a defender and an attacker who came by a breach wake where they logged out', () => {
    const { play, lord, chief } = siege('Start');
    play.damage('gate', 5);
    walkIn(play, chief);
    for (const type of ['logout', 'login']) for (const who of [lord, chief]) play.send({ type, who });
    expect([lord, chief].map((who) => isInside(play, who))).toEqual([true, true]);
  });

  it('someone who walked in unharmed with no side is put out on enlisting', () => {
    const { play } = siege('Start');
    const spy = play.fighter('Spy', BEFORE_GATE_5);
    play.damage('gate', 5);
    walkIn(play, spy);
    expect(play.type(spy, '/siege enlist Attack1')).toBe('ok');
    play.step();
    expect(isInside(play, spy)).toBe(false);
  });

  it('an attacker who leaves its guild, and so cannot be harmed, is put out', () => {
    const { play } = siege('Ready');
    const ann = play.member('Attack1', 'Ann', CROWN);
    play.type(ann, '/guild leave');
    play.step();
    expect(isInside(play, ann)).toBe(false);
  });

  it('attackers for whom a gate was opened in Ready are put out at Start', () => {
    const { play, lord, chief } = siege('Ready');
    play.type(lord, '/lever');
    walkIn(play, chief);
    play.hold('Start');
    expect([lord, chief].map((who) => isInside(play, who))).toEqual([true, false]);
  });

  it("a guild that leaves the owner's alliance is no longer Defense, and is put out", () => {
    const { play, lord } = siege('Ready');
    const ally = play.member('Friends', 'Ally');
    play.guilds({ type: 'ally', guild: 'Keep', ally: 'Friends' });
    play.place(ally, WARD);
    expect(play.as(ally, { type: 'guild-unally', name: null })).toBe('ok');
    play.step();
    expect([lord, ally].map((who) => play.engine.inspect(who).side)).toEqual(['Defense', null]);
    expect(isInside(play, ally)).toBe(false);
  });

  it('the dungeon browser does not bring an outsider back', () => {
    const { play, chief } = siege('Notify');
    play.company('Bo', ['priest', 'mage', 'ranger', 'mage'], { level: 85 });
    play.place(chief, WARD);
    play.as(chief, { type: 'queue', wish: null });
    play.until(() => play.zoneOf(chief).includes('#'));
    play.hold('Start');
    play.as(chief, { type: 'leave' });
    play.until(() => play.zoneOf(chief) === 'castle');
    expect(isInside(play, chief)).toBe(false);
  });
});

it('one who logs out in a fight no longer holds the crown', () => {
  const { play, lord, chief } = siege('Start');
  play.place(chief, CROWN);
  play.place(lord, { x: CROWN.x, y: CROWN.y - 3 });
  play.as(lord, { type: 'attack', target: chief });
  play.until(() => play.body(chief).attackers.length > 0);
  play.send({ type: 'logout', who: chief, afterFight: true });
  expect(play.engine.find(chief).online).toBe(true);
  expect(play.events('CROWN_FAILED', 'Chief')).toHaveLength(1);
});

it('a duel shelters nobody from the battle', () => {
  const { play, chief } = siege('Ready');
  const ann = play.member('Attack1', 'Ann', BEFORE_GATE_5);
  for (const [who, target] of [
    [ann, chief],
    [chief, ann],
  ])
    expect(play.as(who, { type: 'duel', target })).toBe('ok');
  play.hold('Start');
  play.wait(1.2);
  expect(play.events('DUEL_ENDED')).toMatchObject([{ winner: null }]);
  expect(play.body(ann).respiteUntil).toBe(0);
  expect(play.as(ann, { type: 'duel', target: chief })).toBe('in-battle');
});

describe('the hunting ground', () => {
  const CHASE = PACK.siege.huntingGround;
  const LOSSES = {
    'is kicked': ({ play, lord }) => play.type(lord, '/guild kick Ma'),
    'loses the castle': ({ play }) => play.siege({ type: 'owner', guild: 'Attack1' }),
  };

  it.each(Object.keys(LOSSES))('is left by one who %s, online or not', (loss) => {
    for (const isOnline of [true, false]) {
      const cast = siege('Idle1');
      const { play } = cast;
      const ma = play.member('Keep', 'Ma', { at: CHASE });
      for (const type of ['logout', 'login', ...(isOnline ? [] : ['logout'])]) play.send({ type, who: ma });
      expect(play.body(ma).map).toBe(CHASE);
      LOSSES[loss](cast);
      play.send({ type: 'login', who: ma });
      play.wait(0.3);
      expect(play.zoneOf(ma)).toBe('castle');
      expect(play.events('HUNT_BARRED', 'Ma')).toHaveLength(1);
      expect(play.engine.violations()).toEqual([]);
    }
  });

  it('is left by guests when it is closed', () => {
    const { play, lord, chief } = siege('Idle1');
    play.type(lord, '/castle hunt open');
    for (const who of [lord, chief]) play.place(who, PACK.maps.get(CHASE).entry, CHASE);
    play.type(lord, '/castle hunt closed');
    play.wait(0.3);
    expect([lord, chief].map((who) => play.zoneOf(who))).toEqual([CHASE, 'castle']);
  });
});
