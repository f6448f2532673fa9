import { describe, expect, it } from 'vitest';
import { PACK, Scenario } from '../../game/test-support.ts';
import { distance } from '../../kernel/geometry.ts';
import { travelGraphOf } from '../../nav/travel-graph.ts';

function atStop(map, link, casting = {}) {
  const play = new Scenario();
  const { from, to } = travelGraphOf(PACK).crossing(map, link);
  const ann = play.human('Ann', { at: map, x: from.stop.x, y: from.stop.y, level: 85, class: 'ranger', ...casting });
  const landed = () => play.body(ann).map === to.map.id && !play.body(ann).ride && play.engine.view(ann);
  return { play, ann, to, landed, travel: () => play.as(ann, { type: 'travel', link }) };
}

describe('travel', () => {
  it('through a portal is at once, from beside it, with the pet', () => {
    const { play, ann, to, landed, travel } = atStop('dawn-capital', 'dawn-capital-larkmead');
    expect(travel()).toBe('ok');
    expect(play.until(landed)).toBe(0.1);
    expect(distance(play.body(ann), to.stop)).toBeLessThanOrEqual(2);
    expect(play.engine.view(ann).entities.filter(({ kind }) => kind === 'pet')).toHaveLength(1);
    play.place(ann, to.map.graveyards[0]);
    expect(travel()).toBe('too-far');
    expect(play.as(ann, { type: 'travel', link: 'rimeholm-ferry' })).toBe('no-link');
  });

  it('by ferry keeps to the timetable', () => {
    const { play, ann, landed, travel } = atStop('free-city', 'rimeholm-ferry');
    play.waitUntilSecond(19.9);
    expect(travel()).toBe('ferry-away');
    play.waitUntilSecond(79.8);
    expect([travel(), travel()]).toEqual(['ferry-away', 'ok']);
    expect(play.as(ann, { type: 'walk', x: 50, y: 50 })).toBe('riding');
    play.until(landed);
    expect(play.now).toBe(120);
  });

  it('by taxi costs the fare, and is for one faction', () => {
    expect(atStop('dawn-capital', 'dawn-flight-hartwood', { zen: 14 }).travel()).toBe('no-zen');
    expect(atStop('dawn-capital', 'dawn-flight-hartwood', { zen: 15, faction: 'dusk' }).travel()).toBe('wrong-faction');
    const { play, ann, landed, travel } = atStop('dawn-capital', 'dawn-flight-hartwood', { zen: 15 });
    expect(travel()).toBe('ok');
    expect(play.until(landed)).toBe(20);
    expect(play.body(ann).zen).toBe(0);
  });

  it('loses nobody to a save or a logout at any moment of a flight', () => {
    const { play, ann, landed, travel } = atStop('dawn-capital', 'dawn-flight-hartwood', { zen: 15 });
    travel();
    play.wait(9.8);
    for (let tick = 0; tick < 4; tick++) {
      play.step();
      play.reload();
      expect(play.engine.violations()).toEqual([]);
    }
    play.send({ type: 'logout', who: ann });
    play.wait(60);
    play.send({ type: 'login', who: ann });
    expect(play.until(landed)).toBeLessThan(1);
    expect(play.engine.violations()).toEqual([]);
  });

  it('answers a command that was sent in the very tick of leaving', () => {
    const { play, ann } = atStop('dawn-capital', 'dawn-capital-larkmead');
    play.engine.submit({ type: 'command', who: ann, command: { type: 'travel', link: 'dawn-capital-larkmead' } });
    expect(play.as(ann, { type: 'pose', pose: 'sit' })).toBe('ok');
    expect(play.body(ann)).toMatchObject({ map: 'larkmead', pose: 'sit' });
  });
});
