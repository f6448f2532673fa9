import { describe, expect, it } from 'vitest';
import { camp, groundWith, Scenario } from '../../../game/test-support.ts';

const leave = (play, who) => play.send({ type: 'logout', who, afterFight: true });
const isGone = (play, who) => () => !play.engine.find(who).online;

function ambushed(level = 20) {
  const play = new Scenario();
  const runa = play.human('Runa', { level });
  const korg = play.human('Korg', { faction: 'dusk', level: 24 });
  play.as(korg, { type: 'attack', target: runa });
  play.until(() => play.body(runa).attackers.length > 0);
  return { play, runa, korg };
}

describe("a player's character that logs out", () => {
  it('goes at once in peace, and when the operator says so', () => {
    const { play, runa } = ambushed();
    const idle = play.human('Idle');
    leave(play, idle);
    play.send({ type: 'logout', who: runa });
    expect([idle, runa].map((who) => play.engine.find(who).online)).toEqual([false, false]);
  });

  it('loses the fight that it was losing', () => {
    const { play, runa } = ambushed();
    play.body(runa).health = 74;
    leave(play, runa);
    play.until(isGone(play, runa), 10);
    play.send({ type: 'login', who: runa });
    expect(play.body(runa).life).toBe('dead');
  });

  it('stays for 30 s at most, also through a save, and however often it is asked', () => {
    const { play, runa } = ambushed(85);
    leave(play, runa);
    play.wait(10);
    play.reload();
    leave(play, runa);
    expect(play.until(isGone(play, runa))).toBeCloseTo(20, 0);
  });

  it('goes when the fight is over', () => {
    const { play, runa, korg } = ambushed(85);
    leave(play, runa);
    play.as(korg, { type: 'stop' });
    expect(play.until(isGone(play, runa))).toBeCloseTo(6.25, 0);
  });

  it('stays while a monster runs at it', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 30, 21, 32)] }) });
    const ann = play.human('Ann', { x: 17, y: 32 });
    play.until(() => play.monsters()[0].mode === 'chase');
    leave(play, ann);
    play.until(() => play.body(ann).attackers.length > 0, 5);
  });

  it.each([1, 29.8, 29.9, 30, 30.1])('is played on by whoever logs in %d s later', (seconds) => {
    const { play, runa } = ambushed(85);
    leave(play, runa);
    play.wait(seconds - 0.1);
    expect(play.send({ type: 'login', who: runa })).toBe('ok');
    play.wait(31);
    expect(play.send({ type: 'login', who: runa })).toBe('online');
    expect(play.engine.violations()).toEqual([]);
  });

  it('comes back with its pet as hurt as it was', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { class: 'ranger' });
    play.pets()[0].health = 10;
    leave(play, ann);
    play.send({ type: 'login', who: ann });
    expect(play.pets()[0].health).toBeLessThanOrEqual(11);
  });
});
