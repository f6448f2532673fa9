import { describe, expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { within } from '../../kernel/geometry.ts';
import { SiegeScenario as Scenario } from '../siege/test-support.ts';

describe('going home', () => {
  it('takes ten undisturbed seconds, ends at the inn, and is ready again after ten minutes', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { faction: 'dusk', class: 'ranger' });
    play.type(ann, '/home');
    play.wait(9);
    play.type(ann, '/walk 17 32');
    play.wait(2);
    play.type(ann, '/home');
    play.wait(9.9);
    expect(play.body(ann).map).toBe('proving-ground');
    play.wait(0.3);
    expect(play.body(ann).map).toBe('dusk-capital');
    expect(
      within(
        play.body(ann),
        PACK.maps.get('dusk-capital').spots.find(({ kind }) => kind === 'inn'),
        3,
      ),
    ).toBe(true);
    play.wait(599.6);
    expect([play.type(ann, '/home'), play.type(ann, '/home')]).toEqual(['not-ready', 'ok']);
    expect(play.engine.violations()).toEqual([]);
  });
});
