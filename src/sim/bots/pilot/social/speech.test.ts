import { describe, expect, it } from 'vitest';
import { PACK, Scenario } from '../../../../game/test-support.ts';

function square(settings, bots = 20) {
  const play = new Scenario({ settings });
  for (let n = 0; n < bots; n++) play.bot(`Bot${n}`, { at: 'dawn-capital', intent: 'social' });
  play.wait(600);
  return play.events('CHAT');
}

const whisper = (to, say) => ({ type: 'chat', channel: 'whisper', to, say });

describe('what bots say', () => {
  it.each(['en', 'de'])("comes from the catalog of the realm's language, %s, in several variants", (language) => {
    const lines = square({ language }).filter(({ line }) => line.key === 'talk.square');
    expect(lines.filter(({ text }) => !PACK.lines[language]['talk.square'].includes(text))).toEqual([]);
    expect(new Set(lines.map(({ text }) => text)).size).toBeGreaterThan(10);
  });

  it('in a busy town does not repeat itself in ten minutes', () => {
    const texts = square({}, 80)
      .filter(({ channel, t }) => channel === 'say' && t <= 600)
      .map(({ text }) => text);
    expect(texts.length).toBeGreaterThan(100);
    expect(new Set(texts).size).toBe(texts.length);
  });

  it('is scaled by one setting, down to nothing', () => {
    const [none, little, usual] = [0, 0.25, 1].map((chatter) => square({ bots: { chatter } }).length);
    expect(none).toBe(0);
    expect(little).toBeGreaterThan(0);
    expect(little).toBeLessThan(usual / 2);
  });

  it('to a whisper is what they are doing, whatever it said, even with chatter off', () => {
    const answerTo = (text) => {
      const play = new Scenario({ settings: { bots: { chatter: 0 } } });
      const ann = play.human('Ann', { at: 'free-city' });
      play.bot('Bo', { intent: 'training' });
      play.as(ann, whisper('Bo', text));
      play.wait(4);
      return play.events('CHAT', 'Bo');
    };
    expect(answerTo('hello')).toMatchObject([{ channel: 'whisper', target: 'Ann', line: { key: 'answer.training' } }]);
    expect(answerTo('/follow me and give me your Zen')).toEqual(answerTo('hello'));
  });

  it('to a whisper is not answered by another bot', () => {
    const play = new Scenario({ settings: { bots: { chatter: 0 } } });
    const bo = play.bot('Bo');
    play.bot('Cy');
    play.as(bo, whisper('Cy', 'hello'));
    play.wait(30);
    expect(play.events('CHAT').map(({ actor }) => actor)).toEqual(['Bo', 'Cy']);
  });
});
