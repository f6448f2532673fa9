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

  it('is scaled by one setting, down to nothing', () => {
    const [none, little, usual] = [0, 0.25, 1].map((chatter) => square({ bots: { chatter } }).length);
    expect(none).toBe(0);
    expect(little).toBeGreaterThan(0);
    expect(little).toBeLessThan(usual / 2);
  });

  it('is not answered when another bot whispers it', () => {
    const play = new Scenario({ settings: { bots: { chatter: 0 } } });
    const bo = play.bot('Bo');
    play.bot('Cy');
    play.as(bo, whisper('Cy', 'hello'));
    play.wait(30);
    expect(play.events('CHAT').map(({ actor }) => actor)).toEqual(['Bo']);
  });
});
