import { describe, expect, it } from 'vitest';
import { SiegeScenario as Scenario } from '../siege/test-support.ts';

describe('contacts', () => {
  it('list friends with their places, unless they are of the other faction', () => {
    const play = new Scenario();
    const ann = play.human('Ann');
    play.human('Bo', { account: 'bo' });
    play.bot('Foe', { faction: 'dusk' });
    expect(
      ['friend bo', 'friend Foe', 'friend Ann', 'friend Nobody', 'unignore Bo'].map((line) =>
        play.type(ann, `/${line}`),
      ),
    ).toEqual(['ok', 'ok', 'yourself', 'unknown-character', 'not-listed']);
    play.restart();
    expect(play.engine.view(ann).contacts.friends).toMatchObject([
      { name: 'Bo', online: false, map: 'proving-ground' },
      { name: 'Foe', map: null },
    ]);
    expect(play.engine.who(ann, '').people.map(({ name }) => name)).toEqual(['Ann', 'Foe']);
    expect(play.engine.who(ann, 'FO').total).toBe(1);
    expect(play.engine.card(ann, 'Foe')).toMatchObject({
      doing: '',
      memory: null,
      day: expect.arrayContaining([expect.objectContaining({ place: null })]),
    });
    expect(play.engine.card(ann, 'Bo')).toBe(null);
  });

  it('keep the ignored from whispering and inviting', () => {
    const play = new Scenario();
    const [ann, bo] = [play.human('Ann'), play.member('Pests', 'Bo')];
    const pester = () => ['/w Ann Hello', '/invite Ann', '/guild invite Ann'].map((line) => play.type(bo, line));
    play.type(ann, '/ignore Bo');
    expect(pester()).toEqual(['ignored', 'ignored', 'ignored']);
    play.type(ann, '/unignore Bo');
    expect(pester()).toEqual(['ok', 'ok', 'ok']);
  });
});
