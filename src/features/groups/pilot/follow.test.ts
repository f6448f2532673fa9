import { describe, expect, it } from 'vitest';
import { PACK, Scenario } from '../../../game/test-support.ts';
import { distance } from '../../../kernel/geometry.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';

function pair(casting = {}) {
  const play = new Scenario();
  const [ann, bo] = [play.human('Ann', casting), play.friend('Bo', casting)];
  play.party(ann, bo);
  return { play, ann, bo, apart: (other = ann) => distance(play.body(bo), play.body(other)) };
}

const order = (name) => ({ type: 'order', order: name });
const entryOf = (map) => PACK.maps.get(map).entry;

describe('a bot that joins a party', () => {
  it('drops what it was doing, keeps its deadline, and is still a member after a restart', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { at: 'larkmead' });
    const bo = play.friend('Bo', { at: 'larkmead', intent: 'leisure', for: 100 });
    const deadline = play.now + 99.9;
    play.party(ann, bo);
    play.restart();
    play.wait(30);
    expect(play.engine.interaction(bo)).toMatchObject({ leader: 'Ann', suspended: true, intent: 'leisure' });
    expect(distance(play.body(bo), play.body(ann))).toBeLessThanOrEqual(2.5);
    play.as(ann, { type: 'kick', name: 'Bo' });
    play.waitUntilSecond(deadline - 0.1);
    expect(play.engine.why(bo)).toMatchObject({ concern: 'activity', source: 'manual' });
    play.step();
    expect(play.engine.why(bo).source).toBe('plan');
  });
});

describe('a follower', () => {
  it("halts within five yards, and otherwise walks to its leader's back", () => {
    const { play, ann, bo } = pair({ x: 20, y: 20 });
    play.place(ann, { x: 22, y: 21 });
    play.wait(5);
    expect(play.body(bo)).toMatchObject({ x: 20, y: 20 });
    play.as(ann, { type: 'face', x: 22, y: 0 });
    play.place(ann, { x: 22, y: 22 });
    play.wait(5);
    expect(play.body(bo)).toMatchObject({ x: 22, y: 24 });
  });

  it('goes round a wall, and keeps up on a long walk without counting as stuck', () => {
    const { play, ann, apart } = pair({ x: 46, y: 5 });
    play.place(ann, { x: 54, y: 5 });
    expect(play.until(() => apart() <= 2.5 && play.body(2).x > 48)).toBeGreaterThan(7);
    for (let lap = 0; lap < 12; lap++) {
      play.as(ann, { type: 'walk', x: lap % 2 ? 60 : 2, y: 40 });
      play.wait(18);
      expect(apart()).toBeLessThan(7);
    }
    expect(play.events('BOT_STUCK')).toEqual([]);
  });

  it('follows whichever of two people leads now', () => {
    const { play, ann, apart } = pair();
    const cy = play.human('Cy');
    play.party(ann, cy);
    play.as(ann, { type: 'walk', x: 2, y: 2 });
    play.as(cy, { type: 'walk', x: 60, y: 60 });
    play.wait(25);
    expect(apart(ann)).toBeLessThanOrEqual(2.5);
    play.as(ann, { type: 'promote', name: 'Cy' });
    play.wait(35);
    expect(apart(cy)).toBeLessThanOrEqual(2.5);
  });

  it('finishes a trip before it follows again', () => {
    const { play, ann, bo, apart } = pair({ at: 'dawn-capital' });
    play.place(ann, entryOf('larkmead'), 'larkmead');
    play.wait(2);
    play.place(ann, entryOf('dawn-capital'), 'dawn-capital');
    play.until(() => play.body(bo).map === 'larkmead');
    play.until(() => play.body(bo).map === 'dawn-capital' && apart() <= 2.5);
  });

  it('with no route tries again sparingly, and stays with an active leader', () => {
    const { play, ann, bo } = pair();
    play.place(ann, entryOf('free-city'), 'free-city');
    for (let minute = 0; minute < 20; minute++) {
      play.as(ann, { type: 'face', x: minute, y: 0 });
      play.wait(60);
    }
    expect(play.events('TRIP_FAILED').length).toBeLessThan(12);
    expect(play.engine.inspect(bo).party).not.toBeNull();
    play.place(ann, { x: 30, y: 30 }, 'proving-ground');
    play.until(() => distance(play.body(bo), play.body(ann)) <= 2.5, 10);
  });

  it('told to stay does so across a map change and a restart, until told to follow', () => {
    const { play, ann, bo } = pair({ at: 'dawn-capital' });
    play.as(ann, order('stay'));
    play.wait(1);
    const { x, y } = play.body(bo);
    play.place(ann, entryOf('larkmead'), 'larkmead');
    play.restart();
    play.wait(60);
    expect(play.body(bo)).toMatchObject({ map: 'dawn-capital', x, y });
    play.as(ann, order('follow'));
    play.until(() => play.body(bo).map === 'larkmead');
    expect(play.events('CHAT', 'Bo').map(({ line }) => line.key)).toContain('answer.order.follow');
  });
});

describe('four followers', () => {
  const TOUR = [
    'dawn-capital-larkmead',
    'larkmead-hartwood',
    'dawn-flight-hartwood',
    'free-city-dawn-capital',
    'rimeholm-ferry',
    'rimeholm-ferry',
    'free-flight-mournvale',
    'mournvale-starfall-coast',
    'dawn-flight-starfall-coast',
  ];

  it.each([
    ['with the fare', 5000],
    ['with empty purses', 0],
  ])('%s keep with a person for 30 minutes over portals, ferries and taxis, across restarts', (_, zen) => {
    const play = new Scenario();
    const casting = { at: 'dawn-capital', level: 85 };
    const ann = play.human('Ann', { ...casting, zen: 5000 });
    const bots = ['knight', 'priest', 'mage', 'ranger'].map((name) =>
      play.friend(name, { ...casting, class: name, zen }),
    );
    play.party(ann, ...bots);
    const together = () =>
      bots.every((id) => play.body(id).map === play.body(ann).map && distance(play.body(id), play.body(ann)) <= 2.5);
    for (let leg = 0; play.now < 1800 || leg < TOUR.length; leg++) {
      const link = TOUR[leg % TOUR.length];
      const { from, to } = travelGraphOf(PACK).crossing(play.body(ann).map, link);
      play.as(ann, { type: 'walk', x: from.stop.x, y: from.stop.y });
      play.until(() => distance(play.body(ann), from.stop) === 0, 200);
      play.until(() => play.as(ann, { type: 'travel', link }) === 'ok', 100);
      if (leg % 2 === 0) play.restart();
      play.until(() => play.body(ann).map === to.map.id && !play.body(ann).ride, 100);
      // She waits for them only now and then.
      if (leg % 3 === 2) play.until(together, 400);
    }
    play.until(together, 400);
    expect(play.engine.inspect(ann).party.members).toHaveLength(5);
    const kinds = new Set(play.events('MAP_CHANGED', 'mage').map(({ by }) => by));
    expect([...kinds].sort()).toEqual(zen ? ['ferry', 'portal', 'taxi'] : expect.arrayContaining(['ferry', 'portal']));
    expect([...play.events('BOT_STUCK'), ...play.events('BOT_FAULT'), ...play.engine.violations()]).toEqual([]);
  });

  it('that just miss the ferry take the next one', () => {
    const play = new Scenario();
    const { stop } = travelGraphOf(PACK).crossing('free-city', 'rimeholm-ferry').from;
    const ann = play.human('Ann', { at: 'free-city', level: 60, x: stop.x, y: stop.y });
    const bots = ['Bo', 'Cy', 'Di', 'Ed'].map((name) => play.friend(name, { at: 'free-city', level: 60 }));
    play.party(ann, ...bots);
    play.waitUntilSecond(19.7);
    expect(play.as(ann, { type: 'travel', link: 'rimeholm-ferry' })).toBe('ok');
    play.until(
      () => bots.every((id) => play.body(id).map === 'rimeholm' && distance(play.body(id), play.body(ann)) <= 2.5),
      130,
    );
    expect(play.events('MAP_CHANGED', 'Bo')[0].t - play.events('MAP_CHANGED', 'Ann')[0].t).toBeCloseTo(80, 0);
  });
});

it('a bot that is too young for the dungeon that a person has entered says so once, and waits', () => {
  const play = new Scenario();
  const dungeon = [...play.engine.content.maps.values()].find(
    ({ kind, levels }) => kind === 'dungeon' && levels[0] > 10,
  );
  const link = [...play.engine.content.links.values()].find(({ ends }) =>
    ends.some((end) => end.startsWith(dungeon.id)),
  );
  const door = link.ends.find((end) => !end.startsWith(dungeon.id)).split('/');
  const stop = play.engine.content.maps.get(door[0]).stops.find(({ id }) => id === door[1]);
  const at = {
    at: door[0],
    x: stop.x,
    y: stop.y,
    faction: play.engine.content.maps.get(door[0]).territory === 'dusk' ? 'dusk' : 'dawn',
  };
  const ann = play.human('Ann', { level: 85, ...at });
  play.party(ann, play.friend('Tot', { level: dungeon.levels[0] - 1, ...at }));
  expect(play.as(ann, { type: 'travel', link: link.id })).toBe('ok');
  play.wait(200);
  expect(play.events('CHAT', 'Tot').filter(({ line }) => line?.key === 'party.shut-out')).toHaveLength(1);
  expect(play.events('BOT_STUCK')).toEqual([]);
});
