import { describe, expect, it } from 'vitest';
import { PACK, Scenario } from '../../../game/test-support.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';

const RAID = PACK.maps.get('starwell');
const [{ to: DOOR }] = travelGraphOf(PACK).departures(RAID.id);
const EXIT = { type: 'exit' };

/** Two who have walked in, of whom Bea is at the first pack. */
function inside() {
  const play = new Scenario();
  const [ann, bea] = ['Ann', 'Bea'].map((name) => play.human(name, { level: 85 }));
  play.party(ann, bea);
  play.place(ann, RAID.entry, RAID.id);
  play.wait(0.3);
  play.place(bea, play.engine.view(ann).self.nextPack, RAID.id);
  play.until(() => play.body(bea).attackers.length > 0);
  return { play, ann, bea };
}

describe('leaving a dungeon or raid', () => {
  it('leads to its door, but not out of a fight', () => {
    const { play, ann, bea } = inside();
    expect([play.as(bea, EXIT), play.as(ann, EXIT), play.as(ann, EXIT)]).toEqual(['fighting', 'ok', 'not-inside']);
    expect(play.body(ann)).toMatchObject({ map: DOOR.map.id, x: DOOR.stop.x, y: DOOR.stop.y });
  });

  it('brings the dead out alive', () => {
    const { play, bea } = inside();
    play.stage(bea, { type: 'kill' });
    expect(play.as(bea, EXIT)).toBe('ok');
    expect(play.body(bea)).toMatchObject({ map: DOOR.map.id, life: 'alive', corpse: null });
  });

  it('wakes alive at its door someone who logged out dead, and has lost the copy', () => {
    const { play, ann, bea } = inside();
    play.stage(bea, { type: 'kill' });
    play.send({ type: 'logout', who: bea });
    play.as(ann, { type: 'kick', name: 'Bea' });
    play.send({ type: 'login', who: bea });
    expect(play.body(bea)).toMatchObject({ map: DOOR.map.id, life: 'alive', corpse: null });
  });

  it('raises at the entrance someone who has walked in, and leaves the party while dead', () => {
    const { play, bea } = inside();
    play.stage(bea, { type: 'kill' });
    play.as(bea, { type: 'leave' });
    play.wait(0.3);
    expect(play.body(bea)).toMatchObject({ map: RAID.id, ...RAID.entry, life: 'alive' });
  });
});
