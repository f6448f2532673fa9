import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { camp, groundWith, Scenario } from '../../../game/test-support.ts';

const invite = (name) => ({ type: 'invite', name });
const ACCEPT = { type: 'accept', offer: null };
const LEAVE = { type: 'leave' };

function people(count, setup) {
  const play = new Scenario(setup);
  const ids = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gil'].slice(0, count).map((name) => play.human(name));
  return { play, ids, partyOf: (id) => play.engine.inspect(id).party };
}

describe('an invitation', () => {
  it('makes a party led by the inviter, across maps', () => {
    const { play, ids, partyOf } = people(1);
    const bo = play.human('Bo', { at: 'free-city' });
    play.as(ids[0], invite('bo'));
    expect(play.engine.view(bo).self.invitation).toMatchObject({ name: 'Ann' });
    expect(play.as(bo, ACCEPT)).toBe('ok');
    expect(partyOf(bo)).toEqual({ id: 1, leader: 'Ann', members: ['Ann', 'Bo'] });
    expect(play.engine.view(bo).self.party.members.map(({ here }) => here)).toEqual([false, true]);
  });

  it('is refused with the reason', () => {
    const { play, ids } = people(5, { settings: { party: { capacity: 3 } } });
    const [ann, bo, cy, di] = ids;
    play.human('Foe', { faction: 'dusk' });
    play.human('Away', { account: 'away' });
    const tries = (who, ...names) => names.map((name) => play.as(who, invite(name)));
    expect(tries(ann, 'Nobody', 'Ann', 'Foe', 'Away')).toEqual([
      'unknown-character',
      'yourself',
      'other-faction',
      'offline',
    ]);
    play.party(ann, bo);
    expect(tries(bo, 'Cy')).toEqual(['not-leader']);
    expect(tries(ann, 'Cy', 'Di')).toEqual(['ok', 'party-full']);
    expect(tries(di, 'Bo', 'Cy')).toEqual(['already-grouped', 'already-invited']);
    expect(tries(cy, 'Ed')).toEqual(['invitation-pending']);
    expect(play.as(di, ACCEPT)).toBe('no-invitation');
  });

  it.each([
    [59.7, 'ok'],
    [60, 'no-invitation'],
  ])('accepted after %d s gives %s', (seconds, outcome) => {
    const { play, ids } = people(2);
    play.as(ids[0], invite('Bo'));
    play.wait(seconds);
    expect(play.as(ids[1], ACCEPT)).toBe(outcome);
  });

  it('ends when it is declined, or when either side logs out', () => {
    const { play, ids } = people(3);
    const [ann, bo, cy] = ids;
    play.as(ann, invite('Bo'));
    play.as(ann, invite('Cy'));
    play.as(bo, { type: 'decline', offer: null });
    play.send({ type: 'logout', who: ann });
    expect(play.events('INVITE_DECLINED')).toMatchObject([{ actor: 'Bo', target: 'Ann' }]);
    expect([play.as(bo, ACCEPT), play.as(cy, ACCEPT)]).toEqual(['no-invitation', 'no-invitation']);
  });
});

describe('a party', () => {
  it('becomes a raid with its sixth member', () => {
    const { play, ids } = people(6);
    play.party(...ids.slice(0, 5));
    expect(play.engine.view(ids[0]).self.party.raid).toBe(false);
    play.party(ids[0], ids[5]);
    expect(play.engine.view(ids[0]).self.party.raid).toBe(true);
    expect(play.events('PARTY_RAID')).toHaveLength(1);
  });

  it('lets only its leader kick, promote and give orders, passes the lead on, and ends with its last but one', () => {
    const { play, ids, partyOf } = people(5);
    const [ann, bo, cy, di] = ids;
    play.party(ann, bo, cy, di);
    for (const type of ['kick', 'promote', 'order'])
      expect(play.as(bo, { type, name: 'Cy', order: 'stay' })).toBe('not-leader');
    expect(play.as(ann, { type: 'kick', name: 'Ed' })).toBe('not-a-member');
    play.as(ann, { type: 'promote', name: 'Cy' });
    play.as(cy, { type: 'kick', name: 'Ann' });
    play.as(cy, LEAVE);
    expect(partyOf(di)).toMatchObject({ leader: 'Bo', members: ['Bo', 'Di'] });
    play.as(di, LEAVE);
    expect(play.events('PARTY_LEFT').map(({ actor, reason }) => `${actor} ${reason}`)).toEqual([
      'Ann kicked',
      'Cy left',
      'Di left',
      'Bo disbanded',
    ]);
    expect(play.as(bo, LEAVE)).toBe('not-in-party');
  });

  it('has a chat that only its members get', () => {
    const { play, ids } = people(3);
    const chat = { type: 'chat', channel: 'party', to: null, say: 'hi' };
    play.party(ids[0], ids[1]);
    expect(play.as(ids[2], chat)).toBe('not-in-party');
    play.engine.submit({ type: 'command', who: ids[1], command: chat });
    play.step();
    expect(play.engine.step().announcements).toMatchObject([
      { event: { text: 'hi' }, audience: { ids: ids.slice(0, 2) } },
    ]);
  });

  it('shares experience and Zen among those near, and items by turns', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('field-boar', 20, 4, 4, 30)] }) });
    const near = ['Ann', 'Bo', 'Cy'].map((name) => play.human(name, { level: 26, x: 5, y: 4 }));
    const far = play.human('Far', { level: 26, x: 45, y: 4 });
    play.party(...near, far);
    for (const boar of play.monsters()) {
      play.stage(near[0], { type: 'revive' });
      play.as(near[0], { type: 'attack', target: boar.id });
      play.until(() => boar.life === 'dead');
      for (const id of near) play.as(id, { type: 'loot', target: boar.id });
    }
    const spread = (values) => Math.max(...values) - Math.min(...values);
    const bodies = near.map((id) => play.body(id));
    // Each gets more than a third of the 48 that it would get alone.
    expect(bodies.map(({ experience }) => experience)).toEqual([810, 810, 810]);
    expect(spread(bodies.map(({ zen }) => zen))).toBeLessThanOrEqual(30);
    const items = bodies.map(({ bag }) => bag.reduce((sum, { count }) => sum + count, 0));
    expect(Math.min(...items)).toBeGreaterThan(2);
    // Gear goes out of turn to whoever needs it.
    expect(spread(items)).toBeLessThanOrEqual(3);
    expect(play.body(far)).toMatchObject({ experience: 0, zen: 0 });
    expect(play.engine.violations()).toEqual([]);
  });

  it("agrees with its members' records after invitations, kicks, logouts and restarts in any order", () => {
    const who = fc.integer({ min: 1, max: 6 });
    const verb = fc.constantFrom(
      'invite',
      'invite',
      'invite',
      'accept',
      'accept',
      'decline',
      'leave',
      'kick',
      'promote',
      'logout',
      'login',
      'move',
      'restart',
    );
    let largest = 0;
    fc.assert(
      fc.property(
        fc.array(fc.tuple(who, verb, who, fc.constantFrom(0, 0, 0.1, 0.2, 2)), { minLength: 60, maxLength: 80 }),
        (moves) => {
          const { play } = people(3);
          for (const name of ['Xi', 'Yo', 'Zu']) play.friend(name);
          for (const [actor, type, other, pause] of moves) {
            const staging = { type: 'place', map: other % 2 ? 'free-city' : 'proving-ground', x: 40, y: 40 };
            if (type === 'restart') pause > 1 && play.restart();
            else if (type === 'move') play.engine.submit({ type: 'stage', who: actor, staging });
            else if (type.startsWith('log')) play.engine.submit({ type, who: actor });
            else {
              const fields = { accept: { offer: null }, decline: { offer: null }, leave: {} }[type];
              const command = { type, ...(fields ?? { name: String(other) }) };
              play.engine.submit({ type: 'command', who: actor, command });
            }
            play.wait(pause);
            expect(play.engine.violations()).toEqual([]);
            largest = Math.max(largest, play.engine.inspect(actor).party?.members.length ?? 0);
          }
          play.wait(1);
          expect([play.unanswered(), play.events('BOT_FAULT')]).toEqual([[], []]);
        },
      ),
      { seed: 1, numRuns: 20 },
    );
    expect(largest).toBeGreaterThan(2);
  });

  it('whose records disagree is a violation', () => {
    const { play, ids } = people(3);
    play.party(...ids);
    play.engine.snapshot().realm.parties[0].members.pop();
    expect(play.engine.violations()).toContain('Cy is not listed by party 1.');
  });
});
