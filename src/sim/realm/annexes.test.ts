import { describe, expect, it } from 'vitest';
import { camp, groundWith, NO_RECRUITING, Scenario } from '../../game/test-support.ts';

const TOWN = 'dawn-capital';

function town(names) {
  const play = new Scenario({ settings: { ...NO_RECRUITING, room: { capital: 2 } } });
  return { play, ids: names.map((name) => play.human(name, { at: TOWN })) };
}

describe('a crowded map', () => {
  it('sends newcomers to an annex once it is full, and fills gaps first', () => {
    const { play, ids } = town(['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
    expect(ids.map((id) => play.zoneOf(id))).toEqual([TOWN, TOWN, `${TOWN}~2`, `${TOWN}~2`, `${TOWN}~3`]);
    const seen = play.engine.view(ids[2]).entities.filter(({ kind }) => kind === 'character');
    expect(seen.map(({ name }) => name)).toEqual(['Cy', 'Di']);
    play.send({ type: 'logout', who: ids[0] });
    expect(play.zoneOf(play.human('Flo', { at: TOWN }))).toBe(TOWN);
  });

  it('closes an annex that is empty, and keeps what was won in it on the books', () => {
    const { play, ids } = town(['Ann', 'Bo', 'Cy']);
    play.give(ids[2], 'bread', 3);
    play.restart();
    expect(play.zoneOf(ids[2])).toBe(`${TOWN}~2`);
    play.send({ type: 'logout', who: ids[2] });
    play.wait(60);
    expect(play.engine.placement.ids).not.toContain(`${TOWN}~2`);
    expect(play.engine.violations()).toEqual([]);
  });

  it('brings a party to its leader, on the tiles where they stand, however full that zone is', () => {
    const { play, ids } = town(['Ann', 'Bo', 'Cy']);
    const [ann, , cy] = ids;
    const bot = play.friend('Pal', { at: TOWN });
    const { x, y } = play.body(cy);
    play.party(ann, cy, bot);
    play.until(() => [cy, bot].every((id) => play.zoneOf(id) === TOWN), 3);
    play.wait(5);
    expect(play.body(cy)).toMatchObject({ x, y });
    expect([play.events('TRIP_FAILED'), play.events('MAP_CHANGED'), play.engine.violations()]).toEqual([[], [], []]);
  });

  it('lets a member arrive where its party is', () => {
    const { play, ids } = town(['Ann', 'Bo']);
    const cy = play.human('Cy');
    play.party(ids[0], cy);
    play.place(cy, play.body(ids[0]), TOWN);
    expect(play.zoneOf(cy)).toBe(TOWN);
  });
});

describe('a hunting ground', () => {
  function secondsToRespawn(hunters) {
    const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 1, 18, 32)] }) });
    const [first] = Array.from({ length: hunters }, (_, index) => play.human(`Hunter${index}`, { level: 85 }));
    const [wolf] = play.monsters();
    play.as(first, { type: 'attack', target: wolf.id });
    play.until(() => wolf.life === 'dead');
    return (wolf.respawnAt - play.engine.tick) / 10;
  }

  it('fills up faster for a crowd', () => {
    const usual = secondsToRespawn(1);
    expect([secondsToRespawn(12), secondsToRespawn(24)]).toEqual([usual, usual / 2]);
  });
});
