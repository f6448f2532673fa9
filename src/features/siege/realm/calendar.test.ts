import { describe, expect, it } from 'vitest';
import { SIEGE_STATES } from '../../../content/schema/siege.ts';
import { PACK } from '../../../game/test-support.ts';
import { BEFORE_GATE_5, LEVER_5, SiegeScenario } from '../test-support.ts';

const at = (time) => Date.parse(`2027-01-${time}Z`);
const states = (play) => play.events('SIEGE_STATE').map(({ state }) => state);
const setClock = (play, clock) => play.send({ type: 'clock', clock });

describe('the calendar', () => {
  it.each([
    [null, 'Ready', '04T19:30'],
    [null, 'Start', '04T20:00'],
    [null, 'End', '04T20:30'],
    [null, 'Start', '04T23:00'],
    ...[
      '10T00:00',
      '11T00:00',
      '12T00:00',
      '13T00:00',
      '14T00:00',
      '15T00:00',
      '16T18:00',
      '16T20:00',
      '16T22:00',
      '16T22:05',
    ].map((time, code) => ['weekly', SIEGE_STATES[code], time]),
  ])('with the schedule %s enters %s at %s', (schedule, state, time) => {
    const play = new SiegeScenario({ clock: at(time) - 200, settings: { siege: { schedule } } });
    play.step();
    expect(play.status.state).toBe(SIEGE_STATES.at(SIEGE_STATES.indexOf(state) - 1));
    play.step();
    expect(play.events('SIEGE_STATE')).toMatchObject([{ state }]);
  });

  it('refuses a schedule that the pack does not have', () => {
    expect(() => new SiegeScenario({ settings: { siege: { schedule: 'daily' } } })).toThrow(
      'no schedule "daily"; choose from evening, weekly',
    );
  });

  it('passes through the missed states in order after a jump of the clock, and pays no prize for them', () => {
    const play = new SiegeScenario();
    play.lord();
    play.onSide('Attack1', 'Foe');
    setClock(play, at('09T22:15'));
    expect(states(play)).toEqual([
      'Start',
      'End',
      'EndCycle',
      'Idle1',
      'RegisterGuild',
      'Idle2',
      'RegisterMark',
      'Idle3',
      'Notify',
    ]);
    expect(play.status.battleAt).toBe('2027-01-09T23:00:00.000Z');
    expect(play.engine.guild('Keep').bank.zen).toBe(0);
  });

  it('finds its place again when the clock is set far back, but not for a small correction', () => {
    const play = new SiegeScenario({ clock: at('04T20:00') });
    setClock(play, at('04T19:59'));
    expect(states(play)).toEqual([]);
    setClock(play, at('01T09:00'));
    expect(play.status).toMatchObject({ state: 'RegisterGuild', battleAt: '2027-01-01T11:00:00.000Z' });
  });

  it('counts down to the battle for everyone', () => {
    const play = new SiegeScenario({ clock: at('04T19:54') });
    play.wait(359);
    expect(play.events('SIEGE_NOTICE').map(({ t, minutes }) => [t, minutes])).toEqual([
      [60, 5],
      [120, 4],
      [180, 3],
      [240, 2],
      [300, 1],
    ]);
  });

  it('runs a whole cycle at once when told to, and then waits for the next that guilds can register for', () => {
    const lasts = { ...PACK.siege.schedules.evening.lasts, Start: 10_000, End: 1000, EndCycle: 1000, Idle1: 2_688_000 };
    const schedules = { evening: { ...PACK.siege.schedules.evening, lasts } };
    const play = new SiegeScenario({ content: { ...PACK, siege: { ...PACK.siege, schedules } } });
    play.siege({ type: 'start' });
    expect(play.work('gate', 1).open).toBe(true);
    expect(play.until(() => play.status.state === 'Start', 300)).toBeGreaterThan(280);
    play.wait(20);
    expect(states(play)).toEqual([...SIEGE_STATES, 'Idle1']);
    expect(play.status.battleAt).toBe('2027-01-04T23:00:00.000Z');
  });

  it('stays in a state that the operator steps to, across restarts, until it is resumed', () => {
    const play = new SiegeScenario();
    play.hold('Idle2');
    expect(states(play)).toEqual(['Start', 'End', 'EndCycle', 'Idle1', 'RegisterGuild', 'Idle2']);
    setClock(play, at('04T20:10'));
    play.restart();
    expect(play.status).toMatchObject({ state: 'Idle2', secondsLeft: null });
    play.siege({ type: 'resume' });
    expect(states(play).slice(6)).toEqual(['RegisterMark', 'Idle3', 'Notify', 'Ready', 'Start']);
    expect(play.status.secondsLeft).toBeCloseTo(1200, -1);
  });

  it('closes the gates for Ready and again for Start, and opens them and wipes the sides at EndCycle', () => {
    const play = new SiegeScenario();
    const lord = play.lord(LEVER_5);
    const open = () => play.status.structures.filter((work) => work.open).length;
    play.type(lord, '/lever');
    expect(open()).toBe(1);
    play.hold('End');
    expect([open(), play.status.sides.length]).toEqual([0, 1]);
    play.hold('EndCycle');
    expect([open(), play.status.sides.length, play.status.structures.length]).toEqual([6, 0, 10]);
  });

  it.each(SIEGE_STATES)('resumes %s after a restart with the same gates, health, blocking and sides', (state) => {
    const play = new SiegeScenario();
    const lord = play.lord();
    play.hold(state);
    play.onSide('Attack2', 'Foe');
    play.place(lord, LEVER_5);
    play.type(lord, '/lever');
    play.damage('gate', 2, 999);
    play.damage('statue', 4);
    // The sides take up their plans.
    play.wait(1);
    const before = [play.status, play.canWalk(lord, { x: 93, y: 114 }), play.canWalk(lord, { x: 67, y: 114 })];
    play.restart();
    play.wait(1);
    expect([play.status, play.canWalk(lord, { x: 93, y: 114 }), play.canWalk(lord, { x: 67, y: 114 })]).toEqual(before);
    expect(before[1]).toBe(!before[2]);
  });

  it.each([false, true])('leaves the castle to its owner when time runs out, and says so (restart: %s)', (restarts) => {
    const play = new SiegeScenario({ clock: at('04T20:28') });
    play.lord();
    play.onSide('Attack1', 'Foe', BEFORE_GATE_5);
    if (restarts) play.restart();
    play.wait(125);
    expect(play.events('SIEGE_ENDED')).toMatchObject([{ guild: 'Keep', taken: false, contested: true }]);
    expect(play.status).toMatchObject({ state: 'End', owner: 'Keep' });
    expect(play.engine.guild('Keep').bank.zen).toBe(60_000_000);
  });
});
