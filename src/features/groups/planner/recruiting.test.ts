import { describe, expect, it } from 'vitest';
import { camp, groundWith, NO_RECRUITING, Scenario } from '../../../game/test-support.ts';

const sizes = (play) => play.engine.snapshot().realm.parties.map(({ members }) => members.length);

function crowd(count, casting, setup) {
  const play = new Scenario(setup);
  const ids = Array.from({ length: count }, (_, n) =>
    play.friend(`Bo${n}`, { ...casting, traits: { groupLoyalty: 1 } }),
  );
  return { play, ids };
}

/** Whether two bots with the same intent team up within ten minutes. */
function teamUp(first, second, setup) {
  const play = new Scenario(setup);
  const bo = play.friend('Bo', { intent: 'social', x: 20, y: 20, ...first });
  play.friend('Cy', { intent: 'social', x: 22, y: 20, ...second });
  play.wait(600);
  return play.groupOf(bo).length === 2;
}

describe('bots that meet', () => {
  it('form an ordinary party, led by whoever invited first, which a restart keeps', () => {
    const { play, ids } = crowd(3, { intent: 'adventure' });
    play.until(() => sizes(play)[0] === 3, 300);
    play.restart();
    const [first] = play.events('INVITE_SENT');
    expect(first.t).toBeGreaterThanOrEqual(20);
    expect(play.engine.inspect(ids[0]).party.leader).toBe(first.actor);
    expect(play.events('INVITE_SENT').map(({ target }) => target)).not.toContain(first.actor);
    expect(play.engine.interaction(ids[0])).toMatchObject({ botLeads: true, capacity: 3 });
  });

  it.each([
    ['instance', 5],
    ['raid', 20],
    ['social', 10],
    ['adventure', 3],
    ['profession', 3],
  ])('for %s recruit up to %d, counting those invited', (intent, capacity) => {
    const { play } = crowd(intent === 'raid' ? 60 : 3 * capacity, { intent });
    let most = 0;
    for (let tick = 0; tick < 6000; tick++) {
      play.step();
      const { parties, invitations } = play.engine.snapshot().realm;
      for (const { leader, members } of parties)
        most = Math.max(most, members.length + invitations.filter(({ from }) => from === leader).length);
    }
    expect(most).toBeLessThanOrEqual(capacity);
    expect(most).toBeGreaterThanOrEqual(Math.min(capacity, 6));
    expect(play.events('PARTY_RAID').length > 0).toBe(capacity > 5);
  });

  it.each([
    ['24.7 yards apart', {}, { x: 32, y: 23 }, true],
    ['25.3 yards apart', {}, { x: 32, y: 24 }, false],
    ['behind a wall', { x: 46, y: 5 }, { x: 50, y: 5 }, false],
    ['five levels apart', {}, { level: 25 }, true],
    ['six levels apart', {}, { level: 26 }, false],
    ['of two factions', {}, { faction: 'dusk' }, false],
    ['of two intents', {}, { intent: 'adventure' }, false],
    ['that do not recruit', { intent: 'leisure' }, { intent: 'leisure' }, false],
    ['of one profession', { intent: 'profession' }, { intent: 'profession', traits: { sociability: 1 } }, true],
    ['of two professions', { intent: 'profession' }, { intent: 'profession', profession: 'alchemist' }, false],
    ['that are both unsociable', { traits: { sociability: 0 } }, { traits: { sociability: 0 } }, false],
  ])('team up if %s: %j', (_, first, second, expected) => expect(teamUp(first, second)).toBe(expected));

  it("do not follow a leader to the castle's hunting ground, which may bar them", () => {
    const play = new Scenario();
    const bots = play.company('Bo', ['knight', 'mage'], {
      intent: 'adventure',
      level: 85,
      traits: { groupLoyalty: 1 },
    });
    play.party(...bots);
    play.send({ type: 'intent', who: bots[0], intent: 'adventure', place: 'crown-chase', seconds: 900 });
    play.wait(120);
    expect(play.groupOf(bots[1])).toEqual(['Bo1']);
  });

  it('do not recruit in a fight', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 20, 17, 32, 2)] }) });
    // At this level they have no talent to choose, which would set their health right.
    for (const name of ['Bo', 'Cy'])
      Object.assign(play.body(play.friend(name, { intent: 'social', level: 4 })), {
        health: 1e7,
        maxHealth: 1e7,
        power: 1,
      });
    // Each has a wolf on it that it cannot wear down.
    for (const [n, wolf] of play.monsters().entries()) {
      Object.assign(wolf, { health: 1e7, maxHealth: 1e7 }).foes.push({ id: n + 1, threat: 1e9, damage: 0 });
    }
    play.wait(300);
    expect(play.events('INVITE_SENT')).toEqual([]);
  });

  it("keep a group's whole spread within five levels", () => {
    const play = new Scenario();
    const bots = [20, 25, 19, 26].map((level, n) => play.friend(`Bo${n}`, { intent: 'social', level }));
    play.party(bots[0], bots[1]);
    play.wait(300);
    expect(play.groupOf(bots[0])).toEqual(['Bo0', 'Bo1']);
  });

  it('wait ten minutes before trying the same one again', () => {
    const play = new Scenario({ settings: { bots: { party: { adjustment: { other: 0 } } } } });
    play.friend('Bo', { intent: 'social' });
    play.bot('Cy', { intent: 'social', traits: { sociability: 0 } });
    play.wait(2400);
    const times = play.events('INVITE_SENT').map(({ t }) => t);
    const gaps = times.slice(1).map((t, index) => t - times[index]);
    expect([gaps.length >= 2, Math.min(...gaps) >= 600, Math.min(...gaps) < 680]).toEqual([true, true, true]);
  });

  it('ask a group that they would like to join, whose leader invites them', () => {
    const play = new Scenario();
    const shy = { intent: 'social', traits: { sociability: 0 } };
    const [bo, cy] = [play.bot('Bo', shy), play.friend('Cy', { intent: 'social' })];
    play.party(bo, cy);
    const di = play.friend('Di', { intent: 'social' });
    play.until(() => play.groupOf(di).length === 3, 200);
    expect(play.events('INVITE_SENT').at(-1)).toMatchObject({ actor: 'Bo', target: 'Di' });
  });
});

describe('a bot-led group', () => {
  it('sheds its newest members when its leader moves to a smaller activity, and the rest take on that activity', () => {
    const { play, ids } = crowd(6, { intent: 'social' }, { settings: NO_RECRUITING });
    for (const id of ids.slice(1)) play.party(ids[0], id);
    play.send({ type: 'intent', who: ids[0], intent: 'adventure', place: 'proving-ground', seconds: 100 });
    play.wait(2);
    expect(play.groupOf(ids[0])).toEqual(['Bo0', 'Bo1', 'Bo2']);
    expect(play.engine.interaction(ids[1])).toMatchObject({ intent: 'adventure', ownIntent: 'social' });
    expect(play.engine.inspect(ids[5]).intent).toBe('social');
  });

  it('sheds those of other professions, and only those, when its leader goes to work', () => {
    const play = new Scenario({ settings: NO_RECRUITING });
    const ids = ['smith', 'alchemist', 'woodwright', 'smith'].map((profession, n) =>
      play.friend(`Bo${n}`, { intent: 'social', profession }),
    );
    for (const id of ids.slice(1)) play.party(ids[0], id);
    play.send({ type: 'intent', who: ids[0], intent: 'profession', place: 'proving-ground', seconds: 100 });
    play.wait(2);
    expect(play.groupOf(ids[0])).toEqual(['Bo0', 'Bo3']);
    expect(play.events('PARTY_LEFT')).toMatchObject([{ reason: 'surplus' }, { reason: 'surplus' }]);
  });

  it('stays by its leader and hunts with it', () => {
    const play = new Scenario();
    const bots = play.company('Bo', ['knight', 'mage', 'priest'], { at: 'hartwood', intent: 'adventure', level: 18 });
    play.party(...bots);
    const gaps = [];
    for (let second = 0; second < 600; second++) {
      play.wait(1);
      const [leader, ...others] = bots.map((id) => play.body(id));
      gaps.push(Math.max(...others.map(({ x, y }) => Math.hypot(x - leader.x, y - leader.y))));
    }
    // One who has stopped to drink trails the leader until the next fight.
    expect(gaps.filter((gap) => gap > 15).length).toBeLessThan(60);
    expect(Math.max(...gaps)).toBeLessThan(35);
    expect(play.events('SHARED_KILL').length).toBeGreaterThan(20);
  });

  it('fights the other faction only when its leader starts it', () => {
    const fightsUnder = (aggression) => {
      const play = new Scenario();
      const leader = play.friend('Bo', { intent: 'pvp', traits: { aggression } });
      play.party(leader, play.friend('Cy', { intent: 'pvp', traits: { aggression: 1 } }));
      for (let n = 0; n < 4; n++) play.human(`Foe${n}`, { faction: 'dusk' });
      play.wait(60);
      return [...new Set(play.cues.filter(({ type }) => type === 'strike').map(({ source }) => source))].sort();
    };
    expect([fightsUnder(0), fightsUnder(1)]).toEqual([[], [1, 2]]);
  });
});

describe('a person who invites a bot of a bot-led group', () => {
  function ask(size, sociability = 1, faction = 'dawn') {
    const play = new Scenario({ settings: NO_RECRUITING });
    const leader = play.bot('Bo', { intent: 'adventure', traits: { sociability } });
    play.party(leader, ...Array.from({ length: size - 1 }, (_, n) => play.friend(`Cy${n}`, { intent: 'adventure' })));
    const ann = play.human('Ann', { faction });
    const outcome = play.as(ann, { type: 'invite', name: 'Cy0' });
    play.wait(1);
    return { play, ann, leader, outcome, accepted: play.as(ann, { type: 'accept', offer: null }) };
  }

  it('is invited by its leader, and then leads', () => {
    const { play, ann, leader } = ask(2);
    play.wait(1);
    expect(play.engine.inspect(ann).party).toMatchObject({ leader: 'Ann', members: ['Bo', 'Cy0', 'Ann'] });
    expect(play.engine.why(leader).concern).toBe('follow');
  });

  it.each([
    ['it is full', [3], 'answer.decline.full'],
    ['its leader is unsociable', [2, 0], 'answer.decline.unwilling'],
  ])('is turned away if %s', (_, args, key) => {
    const { play, leader, accepted } = ask(...args);
    expect(accepted).toBe('no-invitation');
    expect(play.events('CHAT', 'Bo')).toMatchObject([{ target: 'Ann', line: { key } }]);
    expect(play.groupOf(leader)).toHaveLength(args[0]);
  });

  it('is refused across factions', () => expect(ask(2, 1, 'dusk').outcome).toBe('other-faction'));
});
