import { describe, expect, it } from 'vitest';
import { camp, groundWith, Scenario } from '../../game/test-support.ts';

const ACCEPT = { type: 'accept', offer: null };

function challenge(casting = {}) {
  const play = new Scenario();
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
    const play = new Scenario();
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

describe('outsiders', () => {
  const cast = (ability, target) => ({ type: 'ability', ability, target });
  const isOver = (play) => () => play.events('DUEL_ENDED').length > 0;

  function begin(play, one, other) {
    play.as(one, { type: 'duel', target: other });
    expect(play.as(other, ACCEPT)).toBe('ok');
  }

  it('neither heal nor shield a duellist, and are not healed by one', () => {
    const play = new Scenario();
    const [dov, eli, fay] = ['Dov', 'Eli', 'Fay'].map((name) => play.human(name, { class: 'priest', level: 40 }));
    play.as(fay, cast('lingering-grace', dov));
    play.wait(2);
    expect(play.body(dov).auras).toHaveLength(1);
    play.body(dov).health = 100;
    expect(play.as(fay, cast('mend', dov))).toBe('ok');
    begin(play, dov, eli);
    expect(play.body(dov).auras).toEqual([]);
    play.wait(3);
    expect(play.cues.filter(({ type, source }) => type === 'heal' && source === fay)).toEqual([]);
    for (const spell of ['mend', 'veil-of-light']) expect(play.as(fay, cast(spell, dov))).toBe('in-duel');
    expect(play.as(dov, cast('mend', fay))).toBe('in-duel');
    expect(play.as(dov, cast('mend', dov))).toBe('ok');
  });

  it("stay out of a duel across factions, also a duellist's bots, and nobody dies of it", () => {
    const play = new Scenario();
    const ada = play.human('Ada', { level: 30 });
    const bots = ['mage', 'ranger'].map((calling) => play.friend(`Bot${calling}`, { class: calling, level: 30 }));
    play.party(ada, ...bots);
    const [oren, cy] = [play.human('Oren', { level: 30, faction: 'dusk' }), play.human('Cy')];
    begin(play, ada, oren);
    expect(play.as(cy, { type: 'attack', target: oren })).toBe('in-duel');
    expect(play.as(oren, { type: 'attack', target: cy })).toBe('in-duel');
    play.as(ada, { type: 'attack', target: oren });
    play.as(oren, { type: 'attack', target: ada });
    play.until(isOver(play), 100);
    play.wait(30);
    const sources = play.cues.flatMap(({ type, source }) => (type === 'damage' ? source : []));
    expect(new Set(sources)).toEqual(new Set([ada, oren]));
    expect(play.events('DEATH')).toEqual([]);
  });

  it("spare the loser, as do the winner's pet and poison, until it has its health back", () => {
    const play = new Scenario();
    const ann = play.human('Ann', { class: 'ranger', level: 40 });
    const bo = play.human('Bo', { faction: 'dusk', level: 40 });
    begin(play, ann, bo);
    play.as(ann, { type: 'attack', target: bo });
    play.as(bo, { type: 'attack', target: play.body(ann).pet });
    play.wait(3);
    play.body(bo).health = 2;
    play.as(ann, cast('adder-arrow', bo));
    play.until(isOver(play));
    expect(play.body(bo)).toMatchObject({ health: 1, auras: [] });
    expect(play.as(ann, { type: 'attack', target: bo })).toBe('after-duel');
    play.wait(10.1);
    expect(play.body(bo).health).toBe(play.body(bo).maxHealth);
    expect(play.as(ann, { type: 'attack', target: bo })).toBe('ok');
  });

  it('that are monsters leave a duel alone, and find the loser as it was before', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 20, 28, 32)] }) });
    const [ann, bo] = [play.human('Ann', { level: 60 }), play.human('Bo')];
    const [wolf] = play.monsters();
    play.body(bo).health -= 200;
    begin(play, ann, bo);
    play.as(bo, { type: 'walk', x: 27, y: 32 });
    play.wait(6);
    expect(play.as(bo, { type: 'attack', target: wolf.id })).toBe('in-duel');
    play.as(ann, { type: 'attack', target: bo });
    play.until(isOver(play));
    expect(wolf.mode).toBe('idle');
    play.until(() => wolf.mode === 'chase');
    expect(play.body(bo).health).toBeGreaterThanOrEqual(play.body(bo).maxHealth - 200);
  });

  it('can hit back at once if a duellist attacks them afterwards', () => {
    const play = new Scenario();
    const [ann, bo, cy] = [play.human('Ann'), play.human('Bo'), play.human('Cy', { faction: 'dusk' })];
    begin(play, ann, bo);
    play.as(ann, { type: 'forfeit' });
    play.as(ann, { type: 'attack', target: cy });
    play.until(() => play.body(cy).attackers.length > 0, 5);
    expect(play.as(cy, { type: 'attack', target: ann })).toBe('ok');
  });

  it('are not shaken off by a challenge that is accepted in the middle of their attack', () => {
    const { play, ann, bo } = challenge();
    play.as(play.human('Cy', { faction: 'dusk' }), { type: 'attack', target: ann });
    play.until(() => play.body(ann).attackers.length > 0, 5);
    expect(play.as(bo, ACCEPT)).toBe('opponent-busy');
  });
});
