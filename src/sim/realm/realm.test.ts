import { describe, expect, it } from 'vitest';
import { Scenario } from '../../game/test-support.ts';

const chat = (channel, say, to = null) => ({ type: 'chat', channel, to, say });

describe('characters', () => {
  it('have names that are well-formed, and unique in any letter case', () => {
    const play = new Scenario();
    play.human('Ann');
    expect(() => play.human('aNN')).toThrow('name-taken');
    for (const name of ['A', '1st', 'Thirteenchars', 'An n']) expect(() => play.human(name)).toThrow('bad-name');
    expect(() => play.human('Bo', { class: 'bard' })).toThrow('unknown-class');
    expect(play.engine.residents()).toHaveLength(1);
  });

  it('can be staged while offline, and take no commands', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { account: 'ann' });
    expect(play.as(ann, { type: 'stop' })).toBe('offline');
    play.give(ann, 'bread', 3);
    play.place(ann, { x: 48, y: 3 });
    play.stage(ann, { type: 'kill' });
    expect([play.send({ type: 'login', who: ann }), play.send({ type: 'login', who: ann })]).toEqual(['ok', 'online']);
    expect(play.engine.inspect(ann)).toMatchObject({ alive: false, items: { bread: 3 }, online: true });
    expect(play.engine.violations()).toEqual([]);
  });

  it('with an account are logged out by a restart, and others are not', () => {
    const play = new Scenario();
    play.send({ type: 'login', who: play.human('Ann', { account: 'ann' }) });
    play.human('Bo');
    play.restart();
    play.wait(1);
    expect(play.engine.residents().map(({ online }) => online)).toEqual([false, true]);
  });
});

describe('chat', () => {
  it('carries a whisper across maps, and says when nobody is there to hear it', () => {
    const play = new Scenario();
    const ann = play.human('Ann');
    play.human('Bo', { at: 'free-city' });
    play.human('Cy', { account: 'cy' });
    expect(play.as(ann, chat('whisper', 'hi', 'bo'))).toBe('ok');
    expect(play.as(ann, chat('whisper', 'hi', 'Cy'))).toBe('offline');
    expect(play.as(ann, chat('whisper', 'hi', 'Di'))).toBe('unknown-character');
    expect(play.events('CHAT')).toMatchObject([{ actor: 'Ann', target: 'Bo', channel: 'whisper', text: 'hi' }]);
  });

  it('keeps text to one line, and refuses blanks and floods', () => {
    const play = new Scenario();
    const ann = play.human('Ann');
    expect(play.as(ann, chat('say', ' \n '))).toBe('empty-message');
    const outcomes = Array.from({ length: 30 }, () => play.as(ann, chat('say', '<b>a\n\u001bb')));
    expect(play.events('CHAT')[0].text).toBe('<b>a b');
    expect(outcomes.indexOf('too-fast')).toBe(22);
  });
});
