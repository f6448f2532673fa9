import { describe, expect, it } from 'vitest';
import { catalogEntrySchema } from '../../../content/schema/bots.ts';
import { camp, groundWith, Scenario } from '../../../game/test-support.ts';

const AFK = { type: 'afk' };
const turn = (n = 0) => ({ type: 'face', x: n, y: 0 });

function pair(setup, casting) {
  const play = new Scenario(setup);
  const [ann, bo] = [play.human('Ann'), play.friend('Bo', casting)];
  play.party(ann, bo);
  const member = () => play.engine.inspect(bo).party !== null;
  /** It must still be a member 599.9 s after the moment, and be gone half a second later. */
  const leavesTenMinutesAfter = (moment) => {
    play.waitUntilSecond(moment + 599.9);
    expect(play.engine.interaction(bo)).toMatchObject({ leaving: null, suspended: true });
    play.wait(0.5);
    expect(member()).toBe(false);
  };
  return { play, ann, bo, member, leavesTenMinutesAfter };
}

describe('a bot whose leader does nothing', () => {
  it('says goodbye in party chat at 600 s and not before, leaves, and takes up its own intent', () => {
    const { play, ann, bo, leavesTenMinutesAfter } = pair();
    play.as(ann, turn());
    leavesTenMinutesAfter(play.now);
    expect(
      play.log.filter(({ actor, type }) => actor === 'Bo' && (type === 'CHAT' || type === 'PARTY_LEFT')).slice(-2),
    ).toMatchObject([
      { type: 'CHAT', channel: 'party', line: { key: 'farewell.absent' } },
      { type: 'PARTY_LEFT', reason: 'idle' },
    ]);
    play.wait(1);
    expect(play.engine.why(bo)).toMatchObject({ concern: 'activity', intent: 'training' });
  });

  it.each([
    { type: 'walk', x: 17, y: 32 },
    { type: 'face', x: 0, y: 0 },
    { type: 'select', target: 2 },
    { type: 'chat', channel: 'say', to: null, say: 'brb' },
    { type: 'emote', emote: 'cheer', target: null },
    { type: 'ability', ability: 'stand-fast', target: null },
    { type: 'use', item: 'healing-potion' },
  ])('counts afresh after a $type at 599 s', (command) => {
    const { play, ann, leavesTenMinutesAfter } = pair();
    play.give(ann, 'healing-potion');
    play.as(ann, turn());
    play.wait(598.9);
    expect(play.as(ann, command)).toBe('ok');
    leavesTenMinutesAfter(play.now);
  });

  it('takes a long fight for activity', () => {
    const { play, ann, member } = pair({ content: groundWith({ spawns: [camp('training-dummy', 1, 17, 32)] }) });
    play.as(ann, { type: 'attack', target: play.monsters()[0].id });
    play.wait(700);
    expect(member()).toBe(true);
  });

  it('counts afresh after a restart, and for a new leader', () => {
    const restarted = pair();
    restarted.play.wait(500);
    restarted.play.restart();
    restarted.leavesTenMinutesAfter(restarted.play.now);
    const { play, ann, leavesTenMinutesAfter } = pair();
    play.party(ann, play.human('Cy'));
    play.wait(500);
    play.as(ann, { type: 'promote', name: 'Cy' });
    leavesTenMinutesAfter(play.now);
  });

  it('counts a leader who is offline as doing nothing', () => {
    const { play, ann, leavesTenMinutesAfter } = pair();
    play.as(ann, turn());
    const last = play.now;
    play.wait(100);
    play.send({ type: 'logout', who: ann });
    leavesTenMinutesAfter(last);
  });

  it('waits until it is free to leave, and then looks again', () => {
    for (const returns of [false, true]) {
      const { play, ann, bo, member } = pair();
      play.wait(595);
      play.stage(bo, { type: 'kill' });
      play.wait(6);
      expect([member(), play.engine.interaction(bo).leaving]).toEqual([true, 'idle']);
      if (returns) play.as(ann, turn());
      play.wait(30);
      expect(member()).toBe(returns);
    }
  });
});

describe('a bot whose leader is flagged AFK', () => {
  it('leaves at 600 s whatever the leader does', () => {
    const { play, ann, leavesTenMinutesAfter } = pair();
    play.wait(300);
    play.as(ann, AFK);
    const flagged = play.now;
    play.wait(500);
    play.as(ann, turn());
    leavesTenMinutesAfter(flagged);
    expect(play.events('PARTY_LEFT', 'Bo')).toMatchObject([{ reason: 'afk' }]);
  });

  it('stops counting when the flag is cleared', () => {
    const { play, ann, leavesTenMinutesAfter } = pair();
    play.as(ann, AFK);
    play.wait(598);
    play.as(ann, AFK);
    leavesTenMinutesAfter(play.now);
  });
});

describe('a bot whose own plan moves on', () => {
  const entry = (intent, hours) =>
    catalogEntrySchema.parse({ id: intent, intent, weight: 1, hours, places: ['free-city'] });
  const keepBusy = (play, leaders, seconds) => {
    for (let left = seconds; left > 0; left -= 100) {
      for (const who of leaders) play.engine.submit({ type: 'command', who, command: turn() });
      play.wait(Math.min(100, left));
    }
  };

  it("stays in a person's party for 45 minutes before it decides", () => {
    const { play, ann, member } = pair({}, { for: 60, traits: { groupLoyalty: 0 } });
    const joined = play.events('PARTY_JOINED', 'Bo')[0].t;
    keepBusy(play, [ann], 2600);
    play.waitUntilSecond(joined + 2699.9);
    expect(member()).toBe(true);
    play.wait(0.5);
    expect(play.events('PARTY_LEFT', 'Bo')).toMatchObject([{ reason: 'plan' }]);
  });

  it('stays with the chance of its loyalty, rolled once for each change', () => {
    const play = new Scenario({
      catalog: [entry('training', [0, 19]), entry('social', [20, 21]), entry('rest', [22, 23])],
      clock: Date.UTC(2027, 0, 4, 19, 57),
      settings: { bots: { party: { loyaltyAfterSeconds: 0 } } },
    });
    const leaders = Array.from({ length: 8 }, (_, n) => play.human(`Ann${n}`, { at: 'free-city' }));
    const casting = { at: 'free-city', intent: null, traits: { groupLoyalty: 0.6, aggression: 0 } };
    for (const leader of leaders)
      play.party(leader, ...Array.from({ length: 30 }, (_, n) => play.friend(`Bo${leader}x${n}`, casting)));
    const members = () => leaders.reduce((sum, id) => sum + play.engine.inspect(id).party.members.length - 1, 0);
    const at = (hour) => {
      play.send({ type: 'clock', clock: Date.UTC(2027, 0, 4, hour, 0) });
      keepBusy(play, leaders, 10);
      return members();
    };
    const first = at(20);
    expect(Math.abs(first / 240 - 0.6)).toBeLessThan(0.08);
    play.restart();
    // The next hour has the same intent and place, so it is no change.
    expect(at(21)).toBe(first);
    expect(Math.abs(at(22) / first - 0.6)).toBeLessThan(0.1);
  });
});

describe('when the last person', () => {
  function group(size) {
    const play = new Scenario();
    const ann = play.human('Ann', { account: 'ann' });
    play.send({ type: 'login', who: ann });
    const bots = Array.from({ length: size - 1 }, (_, n) => play.friend(`Bo${n}`));
    play.party(ann, ...bots);
    const allFree = () => {
      expect(bots.map((id) => play.engine.why(id).concern)).toEqual(bots.map(() => 'activity'));
      play.party(play.human('Cy'), ...bots);
      expect(play.engine.violations()).toEqual([]);
    };
    return { play, ann, bots, allFree };
  }

  it.each([5, 20])('leaves a party of %d, every bot is back on its own plan and can be invited', (size) => {
    const { play, ann, allFree } = group(size);
    play.as(ann, { type: 'leave' });
    play.wait(2);
    allFree();
  });

  it.each([5, 20])('of a party of %d never returns after a restart, the bots are free ten minutes later', (size) => {
    const { play, bots, allFree } = group(size);
    play.wait(200);
    play.restart();
    play.wait(599);
    expect(play.engine.inspect(bots[0]).party.members).toHaveLength(size);
    play.wait(3);
    allFree();
  });

  it('but one leaves, the lead goes to the other', () => {
    const { play, ann, bots } = group(4);
    play.party(ann, play.human('Cy'));
    play.as(ann, { type: 'leave' });
    play.wait(2);
    expect(play.engine.inspect(bots[0]).party).toMatchObject({ leader: 'Cy', members: { length: 4 } });
  });
});

describe('the operator', () => {
  it('can have a bot leave, or drop its invitation', () => {
    const { play, ann, bo, member } = pair();
    const dismiss = () => play.send({ type: 'dismiss', who: bo });
    expect(dismiss()).toBe('ok');
    play.wait(1);
    expect([member(), dismiss()]).toEqual([false, 'not-in-party']);
    play.as(ann, { type: 'invite', name: 'Bo' });
    expect(dismiss()).toBe('ok');
    play.wait(10);
    expect(member()).toBe(false);
  });
});
