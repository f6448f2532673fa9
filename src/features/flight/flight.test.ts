import { describe, expect, it } from 'vitest';
import { NO_FLY } from '../../content/world-map.ts';
import { groundWith, NO_RECRUITING, PACK, Scenario } from '../../game/test-support.ts';
import { distance } from '../../kernel/geometry.ts';
import { flagsAt } from '../../nav/grid.ts';

const MOUNT = { type: 'mount' };
const equip = (play, id) => ['flying-licence', 'sky-drake'].map((item) => play.give(id, item));

describe('free flight', () => {
  it('needs a licence, a mount, the level for them and open sky', () => {
    const play = new Scenario();
    const [ann, kid] = [play.human('Ann', { level: 60 }), play.human('Kid', { level: 59 })];
    const tries = [
      play.as(ann, MOUNT),
      play.give(ann, 'flying-licence'),
      play.as(ann, MOUNT),
      play.give(ann, 'sky-drake'),
    ];
    equip(play, kid);
    play.place(ann, PACK.maps.get('free-city').entry, 'free-city');
    expect([...tries, play.as(kid, MOUNT), play.as(ann, MOUNT)]).toEqual([
      'no-licence',
      'ok',
      'no-mount',
      'ok',
      'no-licence',
      'no-fly',
    ]);
  });

  it('crosses water, keeps a tile from no-fly ground, is out of reach, and lands only on ground', () => {
    const flags = PACK.maps
      .get('proving-ground')
      .flags.map((flag, tile) => (tile % 64 >= 24 && tile % 64 < 32 ? 17 : flag));
    const play = new Scenario({ content: groundWith({ flags, entry: { x: 16, y: 32 } }) });
    const ann = play.human('Ann', { level: 60, x: 20, y: 5 });
    equip(play, ann);
    play.as(ann, MOUNT);
    expect(play.as(play.human('Foe', { faction: 'dusk', x: 20, y: 6 }), { type: 'attack', target: ann })).toBe(
      'no-target',
    );
    expect(play.as(ann, { type: 'walk', x: 47, y: 5 })).toBe('no-fly');
    play.as(ann, { type: 'walk', x: 28, y: 5 });
    play.wait(3);
    expect(play.as(ann, { type: 'land' })).toBe('no-landing');
    play.as(ann, { type: 'walk', x: 55, y: 5 });
    let lowest = 0;
    const took = play.until(() => {
      lowest = Math.max(lowest, play.body(ann).y);
      return play.body(ann).x === 55 && play.body(ann).y === 5;
    });
    expect([lowest, took < 8]).toEqual([17, true]);
  });
});

describe('a bot-led group on a trip', () => {
  /** From Starfall Coast's far side to the free city, with a long flight to the portal. */
  function setOut(followers = [{}, {}]) {
    const play = new Scenario({ settings: NO_RECRUITING });
    const coast = PACK.maps.get('starfall-coast');
    const door = coast.stops.find(({ id }) => id === 'free-city');
    const start = coast.stops.toSorted((a, b) => distance(b, door) - distance(a, door))[0];
    const casting = { at: coast.id, level: 85, intent: 'rest', traits: { sociability: 1, groupLoyalty: 1 } };
    const bots = [{}, ...followers].map((own, n) =>
      play.bot(`Bo${n}`, { ...casting, intent: 'instance', x: start.x, y: start.y, ...own }),
    );
    play.send({ type: 'intent', who: bots[0], intent: 'training', place: coast.id, seconds: 3600 });
    for (const id of bots.slice(1))
      play.send({ type: 'intent', who: id, intent: 'training', place: coast.id, seconds: 3600 });
    for (const [n, id] of bots.entries()) if (!followers[n - 1]?.walks) equip(play, id);
    play.party(...bots);
    const go = (place = 'dawn-capital') =>
      play.send({ type: 'intent', who: bots[0], intent: 'rest', place, seconds: 3600 });
    const arrived = (ids = bots) => ids.every((id) => play.body(id).map === 'dawn-capital');
    return { play, bots, go, arrived, start, coast };
  }

  it("copies its leader's route, and those who can fly take its trail, which outlives the leader's arrival", () => {
    const { play, bots, go, arrived, coast } = setOut([{}, {}, { walks: true }]);
    go();
    play.until(() => {
      for (const id of bots)
        if (play.body(id).flying) expect(flagsAt(coast, play.body(id).x, play.body(id).y) & NO_FLY).toBe(0);
      return arrived();
    }, 300);
    const sharers = (type) =>
      play
        .events(type)
        .map(({ actor, leader }) => `${actor} ${leader}`)
        .sort();
    expect(sharers('TRAVEL_SHARED_ROUTE')).toEqual(['Bo1 Bo0', 'Bo2 Bo0', 'Bo3 Bo0']);
    expect(sharers('FLIGHT_SHARED_TRAIL')).toEqual(['Bo1 Bo0', 'Bo2 Bo0']);
    expect(play.engine.snapshot().zones.flatMap(({ shared }) => shared.trails)).toMatchObject([{ finished: true }]);
  });

  it('hovers when the trail runs out, and flies back along its own track when it is abandoned', () => {
    const { play, bots, go, start } = setOut([{}]);
    const follower = () => play.body(bots[1]);
    go();
    play.until(() => follower().flying && distance(follower(), start) > 25);
    play.send({ type: 'logout', who: bots[0] });
    play.wait(7);
    const hover = { x: follower().x, y: follower().y };
    play.wait(2);
    expect(follower()).toMatchObject({ ...hover, flying: true });
    play.until(() => !follower().flying);
    expect(distance(follower(), start)).toBeLessThan(8);
  });

  it('has a latecomer make for the last map that the leader reached, and take the rest', () => {
    const { play, bots, go, arrived } = setOut([{ at: 'glass-sands', x: undefined }]);
    play.stage(bots[1], { type: 'kill' });
    go();
    play.until(arrived, 400);
    expect(
      play
        .events('MAP_CHANGED', 'Bo1')
        .map(({ map }) => map)
        .slice(-2),
    ).toEqual(['free-city', 'dawn-capital']);
    expect(play.events('TRAVEL_SHARED_ROUTE')).toHaveLength(1);
  });

  it('waits 15 s for a leader who does not plan, and then goes its own way', () => {
    const { play, bots, go, arrived } = setOut([{ walks: true }]);
    // The leader is kept from planning by being kept dead.
    play.stage(bots[0], { type: 'kill' });
    const keepDown = (seconds) => {
      for (let left = seconds; left > 0; left--) {
        for (const type of ['revive', 'kill']) play.engine.submit({ type: 'stage', who: bots[0], staging: { type } });
        play.wait(1);
      }
    };
    go();
    const { x, y } = play.body(bots[1]);
    keepDown(14);
    expect(play.body(bots[1])).toMatchObject({ x, y });
    keepDown(4);
    expect(distance(play.body(bots[1]), { x, y })).toBeGreaterThan(2);
    play.send({ type: 'logout', who: bots[0] });
    play.until(() => arrived([bots[1]]), 300);
    expect(play.events('TRAVEL_SHARED_ROUTE')).toEqual([]);
  });

  it("goes its own way if it cannot pay its leader's fare", () => {
    const play = new Scenario();
    const [rich, poor] = [500, 0].map((zen, n) =>
      play.friend(`Bo${n}`, { at: 'dawn-capital', zen, traits: { groupLoyalty: 1 } }),
    );
    play.party(rich, poor);
    play.send({ type: 'intent', who: rich, intent: 'rest', place: 'hartwood', seconds: 3600 });
    play.until(() => play.body(poor).map === 'hartwood' && distance(play.body(poor), play.body(rich)) < 4, 400);
    expect(
      play
        .events('MAP_CHANGED')
        .map(({ actor, by }) => `${actor} ${by}`)
        .sort(),
    ).toEqual(['Bo0 taxi', 'Bo1 portal', 'Bo1 portal']);
  });
});

describe('bots with a person who flies', () => {
  it('fly beside her if they can, walk if they cannot, and land when she does', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { level: 70, x: 4, y: 40 });
    const [flier, walker] = ['Bo', 'Cy'].map((name) => play.friend(name, { level: 70, x: 4, y: 40 }));
    for (const id of [ann, flier]) equip(play, id);
    play.party(ann, flier, walker);
    play.as(ann, MOUNT);
    play.as(ann, { type: 'walk', x: 60, y: 40 });
    play.wait(11);
    expect([play.body(flier).flying, distance(play.body(flier), play.body(ann)) < 5, play.body(walker).flying]).toEqual(
      [true, true, false],
    );
    play.as(ann, { type: 'land' });
    play.until(
      () => [flier, walker].every((id) => !play.body(id).flying && distance(play.body(id), play.body(ann)) <= 2.5),
      20,
    );
  });
});
