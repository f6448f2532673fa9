import { describe, expect, it } from 'vitest';
import { FIVE, PACK, Scenario } from '../../../game/test-support.ts';
import { distance } from '../../../kernel/geometry.ts';
import { rolesOf } from '../../parties/rules.ts';

const QUEUE = { type: 'queue', wish: null };
const membersOf = (play, id) => play.engine.view(id).self.party.members;

function allInside(play, id) {
  const zone = play.zoneOf(id);
  const members = play.engine.inspect(id).party?.members ?? [];
  return (
    zone.includes('#') &&
    members.every((name) => play.zoneOf(play.engine.find(name).id) === zone) &&
    play.engine.view(id)
  );
}

function queuing(spare = []) {
  const play = new Scenario();
  const ann = play.human('Ann', { class: 'mage', level: 25, at: 'free-city' });
  const bots = play.company('Bo', [...FIVE.slice(0, 4), ...spare], { intent: 'rest', at: 'proving-ground' });
  play.as(ann, QUEUE);
  return { play, ann, bots };
}

describe('the dungeon browser', () => {
  it('finds a group for a person of any level and role, and a raid of ten or 25', () => {
    const play = new Scenario({ bots: 1000 });
    const tries = [
      ...[8, 13, 19, 27, 34, 41, 49, 56, 63, 70, 77, 84, 85].map((level) => ({
        level,
        wish: null,
        roles: { tank: 1, healer: 1, damage: 3 },
      })),
      { level: 85, wish: 'raid', roles: { tank: 2, healer: 2, damage: 6 } },
      { level: 85, wish: 'necropolis-of-kings', roles: { tank: 2, healer: 6, damage: 17 } },
    ].map((attempt, n) => ({
      ...attempt,
      id: play.human(`Ann${n}`, { level: attempt.level, class: FIVE[n % 5], faction: n % 2 ? 'dusk' : 'dawn' }),
    }));
    for (const { id, wish } of tries) expect(play.as(id, { type: 'queue', wish })).toBe('ok');
    play.until(() => tries.every(({ id }) => allInside(play, id)), 120);
    expect(tries.map(({ id }) => rolesOf(PACK, membersOf(play, id)))).toEqual(tries.map(({ roles }) => roles));
    expect(play.engine.violations()).toEqual([]);
  });

  it('refuses someone below the first dungeon', () => {
    const play = new Scenario();
    expect(play.as(play.human('Kid', { level: 7 }), QUEUE)).toBe('level-too-low');
  });

  it('brings everyone back to where it took them from', () => {
    const { play, ann, bots } = queuing();
    const start = { ...play.body(ann) };
    play.until(() => allInside(play, ann));
    expect(play.engine.inspect(ann).party.leader).toBe('Ann');
    const { map } = play.body(ann);
    play.place(ann, PACK.maps.get(map).stops[0]);
    play.as(ann, { type: 'travel', link: map });
    play.until(() => bots.every((id) => play.body(id).map === 'proving-ground'));
    expect([play.body(ann).map, distance(play.body(ann), start)]).toEqual(['free-city', 0]);
  });

  it.each([
    ['dies', (play, who) => play.stage(who, { type: 'kill' })],
    [
      'is attacked',
      (play, target) => play.as(play.human('Foe', { faction: 'dusk', level: 25 }), { type: 'attack', target }),
    ],
  ])('replaces a candidate who %s during the offer', (_, mishap) => {
    const { play, ann, bots } = queuing(['priest']);
    play.until(() => play.events('QUEUE_OFFER').length > 0);
    const [chosen, spare] = play.events('QUEUE_JOINED', 'Bo1').length > 0 ? [bots[1], bots[4]] : [bots[4], bots[1]];
    mishap(play, chosen);
    play.until(() => allInside(play, ann));
    expect(membersOf(play, ann).filter((member) => member.class === 'priest')).toMatchObject([{ id: spare }]);
  });

  it('replaces a member who drops out', () => {
    const { play, ann } = queuing(['priest']);
    play.until(() => allInside(play, ann));
    const healer = membersOf(play, ann).find((member) => member.class === 'priest');
    play.as(ann, { type: 'kick', name: healer.name });
    play.until(() => allInside(play, ann) && membersOf(play, ann).length === 5);
    expect(rolesOf(PACK, membersOf(play, ann)).healer).toBe(1);
  });

  it('does not bring back a bot that was kicked, even if it queues by itself', () => {
    const { play, ann, bots } = queuing();
    play.until(() => allInside(play, ann));
    const { map } = play.body(ann);
    play.as(ann, { type: 'kick', name: 'Bo1' });
    play.wait(30);
    expect(play.events('QUEUE_JOINED', 'Bo1')).toHaveLength(1);
    expect(play.as(bots[1], { type: 'queue', wish: map })).toBe('ok');
    play.wait(30);
    expect(play.groupOf(ann)).not.toContain('Bo1');
  });

  it('replaces a member who stays offline for a minute, who then wakes where it was taken from', () => {
    const { play, ann } = queuing(['priest']);
    play.until(() => allInside(play, ann));
    const { id, name } = membersOf(play, ann).find((member) => member.class === 'priest');
    play.send({ type: 'logout', who: id });
    play.wait(58);
    expect(play.groupOf(ann)).toContain(name);
    play.until(() => allInside(play, ann) && membersOf(play, ann).length === 5, 20);
    expect(play.send({ type: 'login', who: id })).toBe('ok');
    expect([play.zoneOf(id), play.groupOf(id), play.engine.violations()]).toEqual(['proving-ground', [name], []]);
  });

  it.each([
    ['leaves', (play, ann) => play.as(ann, { type: 'leave' })],
    ['leaves while dead', (play, ann) => [play.stage(ann, { type: 'kill' }), play.as(ann, { type: 'leave' })]],
    ['is left alone', (play, ann) => [0, 1, 2, 3].map((n) => play.as(ann, { type: 'kick', name: `Bo${n}` }))],
  ])('brings back a person who %s', (_, part) => {
    const { play, ann } = queuing();
    const start = { ...play.body(ann) };
    play.until(() => allInside(play, ann));
    part(play, ann);
    play.wait(2);
    expect(play.body(ann)).toMatchObject({ map: start.map, x: start.x, y: start.y, returnTo: null, life: 'alive' });
  });

  it('has its bots say goodbye once the leader is out, while a bot that she invited stays', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { class: 'mage', level: 25, at: 'free-city' });
    play.party(ann, play.friend('Pal', { class: 'ranger', level: 25, at: 'free-city' }));
    const bots = play.company('Bo', FIVE.slice(0, 3), { intent: 'rest', at: 'proving-ground' });
    play.as(ann, QUEUE);
    play.until(() => allInside(play, ann));
    play.wait(5);
    expect([play.groupOf(ann).length, play.as(ann, { type: 'exit' })]).toEqual([5, 'ok']);
    play.wait(5);
    expect([play.groupOf(ann), play.body(ann).map]).toEqual([['Ann', 'Pal'], 'free-city']);
    expect(bots.map((id) => play.body(id).map)).toEqual(bots.map(() => 'proving-ground'));
    expect(play.events('PARTY_LEFT').map(({ reason }) => reason)).toEqual(bots.map(() => 'finished'));
    expect(play.events('CHAT').filter(({ line }) => line?.key === 'farewell.finished')).toHaveLength(3);
  });

  it('leaves someone who walked in where she is', () => {
    const play = new Scenario();
    const people = [play.human('Ann'), play.human('Bea')];
    play.party(...people);
    for (const id of people) play.place(id, PACK.maps.get('undertow').entry, 'undertow');
    play.as(people[1], { type: 'leave' });
    play.wait(5);
    expect(people.map((id) => play.body(id).map)).toEqual(['undertow', 'undertow']);
  });

  it('puts someone who walked in, and is kicked from a party that goes on, outside the door', () => {
    const play = new Scenario();
    const people = ['Ann', 'Bea', 'Cy'].map((name) => play.human(name));
    play.party(...people);
    for (const id of people) play.place(id, PACK.maps.get('undertow').entry, 'undertow');
    play.as(people[0], { type: 'kick', name: 'Cy' });
    play.wait(2);
    expect(people.map((id) => play.body(id).map === 'undertow')).toEqual([true, true, false]);
    expect(play.engine.violations()).toEqual([]);
  });

  it('asks a bot that is at a siege only if nobody else can come', () => {
    const healerFor = (spare) => {
      const play = new Scenario();
      const ann = play.human('Ann', { class: 'mage', level: 25 });
      play.company('Bo', ['knight', 'mage', 'ranger']);
      play.company('Sid', ['priest'], { intent: 'siege' });
      play.company('Old', spare, { level: 33, intent: 'adventure' });
      play.as(ann, QUEUE);
      play.until(() => allInside(play, ann));
      return membersOf(play, ann).find((member) => member.class === 'priest').name;
    };
    expect([healerFor(['priest']), healerFor([])]).toEqual(['Old0', 'Sid0']);
  });

  it('asks a mage of level 30 in a realm of 60 bots before it brings others more than eight levels away', () => {
    const play = new Scenario({ bots: 60, seed: 3 });
    const ann = play.human('Ann', { class: 'mage', level: 30, at: 'dawn-capital' });
    play.as(ann, QUEUE);
    play.wait(20);
    expect(play.events('QUEUE_OFFER', 'Ann')).toEqual([]);
    expect(play.events('QUEUE_STALLED', 'Ann')).toMatchObject([{ levels: 8 }]);
    expect(play.engine.view(ann).self.queue.stalled).toBe(true);
    expect(play.as(ann, { ...QUEUE, anyLevel: true })).toBe('ok');
    play.until(() => allInside(play, ann));
    expect(membersOf(play, ann)).toHaveLength(5);
  });

  it.each([
    [[30, 38, 34, 34], true],
    [[30, 39, 34, 34], false],
    [[42, 42, 42, 42], true],
    [[43, 42, 42, 42], false],
  ])('joins a person of level 34 with bots of levels %j: %s', (levels, isMatched) => {
    const play = new Scenario();
    const ann = play.human('Ann', { class: 'mage', level: 34 });
    for (const [n, level] of levels.entries()) play.company(`Bo${n}`, [FIVE[n]], { level });
    play.as(ann, QUEUE);
    play.wait(12);
    expect(play.events('QUEUE_OFFER').length > 0).toBe(isMatched);
  });

  it('passes over the nearest bot if only a range without it fills the group', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { class: 'mage', level: 34 });
    play.company('Low', ['knight'], { level: 32 });
    play.company('High', FIVE.slice(0, 4), { level: 41 });
    play.as(ann, QUEUE);
    play.until(() => allInside(play, ann));
    expect(play.groupOf(ann)).toEqual(['Ann', 'High0', 'High1', 'High2', 'High3']);
  });

  it('tells five damage dealers what is missing, and lets them leave', () => {
    const play = new Scenario();
    const people = FIVE.map((_, n) => play.human(`Ann${n}`, { class: 'mage' }));
    play.company('Bo', FIVE, { level: 20 });
    play.party(...people);
    expect([play.as(people[1], QUEUE), play.as(people[0], QUEUE), play.as(people[0], QUEUE)]).toEqual([
      'not-leader',
      'ok',
      'already-queued',
    ]);
    play.wait(60);
    expect(play.events('QUEUE_WAITING')).toMatchObject([{ missing: { tank: 1, healer: 1, damage: 0 }, full: true }]);
    expect([play.as(people[2], { type: 'unqueue' }), play.as(people[2], { type: 'unqueue' })]).toEqual([
      'ok',
      'not-queued',
    ]);
  });

  it('takes a whole party into one copy while one of them fights and one is dead', () => {
    const play = new Scenario();
    const people = FIVE.map((name, n) => play.human(`Ann${n}`, { class: name }));
    play.party(...people);
    play.stage(people[1], { type: 'kill' });
    play.as(play.human('Foe', { faction: 'dusk' }), { type: 'attack', target: people[2] });
    play.as(people[0], QUEUE);
    play.until(() => allInside(play, people[0]), 6);
    play.as(people[1], { type: 'release' });
    expect(play.as(people[1], { type: 'resurrect', at: 'corpse' })).toBe('ok');
  });

  it('matches queued bots by role and level, and the group manager leaves them be', () => {
    const play = new Scenario();
    const shy = { traits: { sociability: 0 } };
    const bots = [
      ...play.company('Bo', FIVE, shy),
      ...play.company('Cy', ['knight'], shy),
      ...play.company('Old', ['priest'], { ...shy, level: 34 }),
    ];
    for (const who of bots.toReversed())
      play.send({ type: 'intent', who, intent: 'instance', place: 'blackseam-mine', seconds: 3600 });
    play.until(() => play.events('INSTANCE_ENTERED').length === 5, 30);
    const names = play.events('INSTANCE_ENTERED').map(({ actor }) => actor);
    expect([
      names.includes('Old0'),
      rolesOf(
        PACK,
        names.map((name) => play.engine.find(name)),
      ),
    ]).toEqual([false, { tank: 1, healer: 1, damage: 3 }]);
    expect(play.engine.managerPreview().moves).toEqual([]);
    play.until(() => play.events('KILL').length > 0);
  });
});
