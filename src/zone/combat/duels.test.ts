import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../engine/test-support.ts';

const ACCEPT = { type: 'accept', offer: null };

function challenge(casting = {}) {
  const play = new Rehearsal();
  const ann = play.human('Ann', { class: 'ranger', level: 40, ...casting });
  const bo = play.human('Bo', casting);
  play.as(ann, { type: 'duel', target: bo });
  return { play, ann, bo };
}

describe('a duel', () => {
  it('lets friends fight even in a city, until one has a single point of health', () => {
    const { play, ann, bo } = challenge({ at: 'dawn-capital' });
    expect(play.as(ann, { type: 'attack', target: bo })).toBe('friendly');
    play.as(bo, ACCEPT);
    expect(play.as(play.human('Cy', { at: 'dawn-capital' }), { type: 'attack', target: bo })).toBe('friendly');
    play.as(ann, { type: 'ability', ability: 'adder-arrow', target: bo });
    play.until(() => play.events('DUEL_ENDED').length > 0);
    expect(play.body(bo).health).toBe(1);
    play.wait(10);
    expect(play.events('DUEL_ENDED')).toMatchObject([{ winner: 'Ann' }]);
    expect(play.events('DEATH')).toEqual([]);
    expect(play.as(ann, { type: 'attack', target: bo })).toBe('friendly');
  });

  it.each([
    [29.8, 'ok'],
    [30, 'no-duel'],
  ])('accepted after %d s gives %s', (seconds, outcome) => {
    const { play, bo } = challenge();
    play.wait(seconds);
    expect(play.as(bo, { type: 'accept', offer: 'duel' })).toBe(outcome);
  });

  it.each([
    ['gives up', (play, who) => play.as(who, { type: 'forfeit' })],
    ['walks off', (play, who) => play.as(who, { type: 'walk', x: 60, y: 32 })],
    ['logs out', (play, who) => play.send({ type: 'logout', who })],
  ])('is lost by whoever %s', (_, quit) => {
    const { play, ann, bo } = challenge();
    play.as(bo, { type: 'duel', target: ann });
    quit(play, ann);
    play.wait(12);
    expect(play.events('DUEL_ENDED')).toMatchObject([{ winner: 'Bo' }]);
  });

  it('is fought to the end by a bot, which then bows, and is declined against hopeless odds', () => {
    const play = new Rehearsal();
    const bo = play.bot('Bo');
    play.as(play.human('Giant', { level: 31 }), { type: 'duel', target: bo });
    play.wait(4);
    expect(play.events('CHAT', 'Bo')).toMatchObject([{ target: 'Giant', line: { key: 'answer.decline.outmatched' } }]);
    const ann = play.human('Ann', { level: 30 });
    play.as(ann, { type: 'duel', target: bo });
    play.until(() => play.events('DUEL_STARTED').length > 0, 4);
    play.as(ann, { type: 'attack', target: bo });
    play.until(() => play.events('EMOTE', 'Bo').some(({ emote }) => emote === 'bow'), 90);
    expect(play.body(ann).health).toBeLessThan(play.body(ann).maxHealth);
    expect(play.engine.why(bo).switches.map(({ to }) => to)).not.toContain('flee');
  });
});
