import { describe, expect, it } from 'vitest';
import { camp, groundWith, NO_RECRUITING } from '../../game/test-support.ts';
import { SocietyScenario } from '../ties/test-support.ts';

function meadow({ map = {}, settings } = {}) {
  const play = new SocietyScenario({
    content: groundWith({ kind: 'wild', ...map }),
    settings: { bots: { ...NO_RECRUITING.bots, ...settings } },
  });
  const ann = play.human('Ann', { level: 30, x: 20, y: 32 });
  const bot = (name, casting) => play.bot(name, { level: 30, x: 23, y: 32, intent: 'training', ...casting });
  return { play, ann, bot };
}
const healed = (play, id) => play.cues.filter(({ type, target }) => type === 'heal' && target === id);

describe('a stranger', () => {
  it.each([
    ['priest', 'alive'],
    ['knight', 'dead'],
  ])('who is a %s leaves a fallen person %s', (characterClass, life) => {
    const { play, ann, bot } = meadow();
    bot('Bo', { class: characterClass });
    play.stage(ann, { type: 'kill' });
    play.wait(60);
    expect(play.body(ann).life).toBe(life);
    expect(play.tiesOf(ann).map(({ causes }) => causes[0].deed)).toEqual(life === 'alive' ? ['rescued'] : []);
  });

  it('blesses a person who passes, at most once in half an hour', () => {
    const { play, ann, bot } = meadow();
    bot('Bo', { class: 'priest', traits: { sociability: 2 } });
    play.until(() => play.body(ann).auras.length > 0);
    play.wait(30);
    expect(() => play.until(() => play.body(ann).auras.length > 0, 300)).toThrow();
  });

  it('saves a person who is losing a fight, and leaves them the kill', () => {
    const [alone, helped] = [false, true].map((isHelped) => {
      const { play, ann, bot } = meadow({ map: { spawns: [camp('red-wolf', 30, 19, 32)] } });
      if (isHelped) bot('Bo', { class: 'priest', traits: { sociability: 0 } });
      play.as(ann, { type: 'attack', target: play.monsters()[0].id });
      for (let second = 0; second < 60 && play.events('KILL').length === 0; second++) {
        if (healed(play, ann).length === 0) play.body(ann).health = Math.round(0.3 * play.body(ann).maxHealth);
        if (isHelped && healed(play, ann).length === 0) play.monsters()[0].health = play.monsters()[0].maxHealth >> 1;
        play.wait(1);
      }
      return {
        heals: healed(play, ann).length,
        kill: play.events('KILL', 'Ann').map(({ experience }) => experience),
        spoils: play.monsters()[0].spoils.some(({ owner }) => owner === ann),
      };
    });
    expect([alone.heals, helped.heals > 0]).toEqual([0, true]);
    expect([helped.kill, helped.spoils]).toEqual([[alone.kill[0]], true]);
  });

  it('keeps out of a duel', () => {
    const { play, ann, bot } = meadow();
    const cy = play.human('Cy', { level: 30, x: 21, y: 32 });
    play.as(ann, { type: 'duel', target: cy });
    play.as(cy, { type: 'accept', offer: 'duel' });
    play.wait(6);
    bot('Bo', { class: 'priest', traits: { sociability: 2 } });
    for (let second = 0; second < 40; second++) {
      play.body(ann).health = 10;
      play.wait(1);
    }
    expect([play.body(ann).duel?.stage, healed(play, ann), play.body(ann).auras]).toEqual(['on', [], []]);
  });
});

describe('in contested land', () => {
  const struck = (play, by, whom) =>
    play.cues.some(({ type, source, target }) => type === 'damage' && source === by && target === whom);

  it.each([
    [-0.8, true, true],
    [-0.1, true, false],
    [-0.8, false, false],
  ])('a bot with a tie of %d to an enemy, and ties %s, goes for them: %s', (strength, ties, attacks) => {
    const { play, ann, bot } = meadow({ map: { territory: 'contested' }, settings: { ties } });
    const bo = bot('Bo', { faction: 'dusk', traits: { aggression: 1 } });
    play.befriend(bo, ann, strength);
    play.wait(45);
    expect(struck(play, bo, ann)).toBe(attacks);
    expect(play.engine.why(bo).switches.some(({ reason }) => reason === 'it has met Ann, who is an old rival')).toBe(
      attacks,
    );
  });

  it.each([
    [0.8, true],
    [0.2, false],
  ])('a bot with a tie of %d to someone who is attacked defends them: %s', (strength, defends) => {
    const { play, ann, bot } = meadow({ map: { territory: 'contested' } });
    const [bo, foe] = [bot('Bo'), play.human('Foe', { faction: 'dusk', level: 20, x: 19, y: 32 })];
    play.befriend(bo, ann, strength);
    play.as(foe, { type: 'attack', target: ann });
    play.wait(45);
    expect(struck(play, bo, foe)).toBe(defends);
  });
});
