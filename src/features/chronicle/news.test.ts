import { describe, expect, it } from 'vitest';
import { NO_RECRUITING } from '../../game/test-support.ts';
import { clearUndertow, feebleUndertow, SocietyScenario } from '../ties/test-support.ts';
import { record } from './realm/record.ts';

const happening = (who) => ({ kind: 'first-clear', who, values: { name: 'Zed', place: 'The Undertow', count: '5' } });

describe('news', () => {
  function square(settings) {
    const play = new SocietyScenario({ settings: { bots: { ...NO_RECRUITING.bots, ...settings } } });
    const bots = ['Bo', 'Cy'].map((name) => play.bot(name, { at: 'dawn-capital/square', intent: 'social' }));
    play.bot('Far', { at: 'larkmead' });
    play.bot('Foe', { at: 'dawn-capital/square', faction: 'dusk' });
    record(play.realm, happening([bots[0]]));
    play.wait(900);
    return play;
  }

  it('passes by talk, to those of the faction who are there to hear it, once', () => {
    const play = square({ chatter: 3 });
    expect(play.events('NEWS_TOLD')).toMatchObject([{ actor: 'Bo', target: 'Cy', entry: 1 }]);
    expect(
      play
        .events('CHAT')
        .filter(({ meaning }) => meaning === 'tell-news')
        .map(({ text }) => text),
    ).toEqual([expect.stringMatching(/Zed's party.*The Undertow|The Undertow.*Zed's party/)]);
  });

  it('passes to nobody with talk off', () => expect(square({ chatter: 0 }).events('NEWS_TOLD')).toEqual([]));

  it('is told on asking, with its source, by a bot that knows it and by no other', () => {
    const play = new SocietyScenario({ settings: { bots: { chatter: 0 } } });
    const [ann, bo] = [play.human('Ann'), play.bot('Bo'), play.bot('Cy'), play.bot('Di', { at: 'larkmead' })];
    record(play.realm, happening([bo]));
    const answerOf = (name, text) => {
      play.say(ann, text, name);
      return play.events('CHAT', name).at(-1).text;
    };
    expect(answerOf('Cy', 'any news?')).not.toContain('Zed');
    play.say(ann, 'Bo, any news?');
    expect(
      play
        .events('NEWS_TOLD')
        .map(({ target }) => target)
        .sort(),
    ).toEqual(['Ann', 'Cy']);
    expect(answerOf('Cy', 'any news?')).toMatch(/^(?=.*Zed)(?=.*\bBo\b)/);
    expect(answerOf('Cy', 'who told you?')).toBe('Bo told me.');
    expect(answerOf('Bo', 'gibt es Neuigkeiten?')).toMatch(/Zed.*Ich war dabei/);
    expect(answerOf('Di', 'any news?')).not.toContain('Zed');
  });

  it('cannot be planted by someone who does not know it', () => {
    const play = new SocietyScenario({ settings: { bots: { chatter: 0 } } });
    const [ann] = [play.human('Ann'), play.bot('Bo')];
    record(play.realm, happening([]));
    for (const entry of ['1', '2', 'x'])
      play.as(ann, {
        type: 'chat',
        channel: 'say',
        to: null,
        say: { key: 'story.first-clear', variant: 0, values: { entry } },
      });
    play.wait(1);
    expect(play.events('NEWS_TOLD')).toEqual([]);
  });

  it('is kept for the newest entries only', () => {
    const play = new SocietyScenario();
    for (let n = 0; n < 500; n++) record(play.realm, happening([]));
    expect(play.realm.state.chronicle.stories).toHaveLength(120);
    play.skipTo(4 * 24);
    play.wait(600);
    expect(play.realm.state.chronicle.stories).toEqual([]);
  });
});

describe('someone who insults a bot and rolls need on everything', () => {
  function wronged(settings) {
    const play = new SocietyScenario({ content: feebleUndertow(), settings });
    const [ann, bo] = [play.human('Ann', { level: 85 }), play.friend('Bo', { level: 12 })];
    const [pal, stranger] = ['Pal', 'Stranger'].map((name) => play.friend(name, { at: 'dawn-capital' }));
    play.befriend(bo, pal);
    play.give(ann, 'sovereign-helm');
    play.as(ann, { type: 'equip', item: 'sovereign-helm' });
    play.party(ann, bo);
    for (let n = 0; n < 2; n++) play.say(ann, 'you are useless', 'Bo');
    clearUndertow(play, [ann, bo], 'need');
    play.as(ann, { type: 'leave' });
    play.wait(65);
    for (const who of [bo, pal, stranger]) {
      play.as(ann, { type: 'invite', name: String(who) });
      play.wait(5);
    }
    return { play, ann };
  }

  it('is refused by it and by its friend, with the reason, and not by a stranger', () => {
    const { play, ann } = wronged();
    expect(play.groupOf(ann)).toEqual(['Ann', 'Stranger']);
    expect(play.whispersTo('Ann').slice(-2)).toEqual(['answer.no.grudge.greed', 'answer.no.grudge.hearsay']);
    expect(play.events('CHAT', 'Pal').at(-1).text).toContain('Bo');
    const [insult, greed] = [...play.entries('insult'), ...play.entries('greed')];
    expect(greed).toMatchObject({ who: ['Ann', 'Bo'], values: { item: 'Drain Cover' }, causes: [insult.id] });
  });

  it('is not refused by the friend if nobody talks', () => {
    const { play, ann } = wronged({ bots: { chatter: 0 } });
    expect(play.groupOf(ann)).toEqual(['Ann', 'Pal', 'Stranger']);
  });
});

it("a first clear and a person's first dungeon are each recorded once", () => {
  const play = new SocietyScenario({ content: feebleUndertow() });
  const ids = [play.human('Ann', { level: 12 }), play.friend('Bo', { level: 12 })];
  play.party(...ids);
  for (let run = 0; run < 2; run++) clearUndertow(play, ids);
  expect(
    play
      .entries()
      .filter(({ kind }) => kind.startsWith('first-'))
      .map(({ kind, who }) => [kind, who]),
  ).toEqual([
    ['first-clear', ['Ann', 'Bo']],
    ['first-dungeon', ['Ann']],
  ]);
});
