import { describe, expect, it } from 'vitest';
import { Scenario } from '../../game/test-support.ts';

const SHEET = { faction: 'dawn', class: 'mage', profession: null, level: 1, zen: 0, place: null, starterKit: false };
const choose = (play, name) =>
  play.send({ type: 'create', sheet: { ...SHEET, name, account: 'eve' }, bot: null, byPlayer: true });

function realmWith(...names) {
  const play = new Scenario();
  return { play, ids: names.map((name) => play.human(name)) };
}

describe("a character's name that a player chooses", () => {
  const { play } = realmWith('Alice', 'Tom', 'Lia', 'Jorg', 'Bo');

  it.each([
    ['name-too-similar', 'AIice A1ice ALlCE aIice Alíce Alıce Alicé T0m Torn TØM B0'],
    ['name-reserved', 'Admin ADM1N Adrnin Admin7 AdminBo GM gm GMAlice System Systern Spielleiter Operat0r'],
    ['name-taken', 'ALICE'],
    ['bad-name', 'Аlice Ali\u200bce A×B Ĳsbrand'],
    ['ok', 'Jörg Ila Alina Badminton Systema Gmork Zoë Łukasz Straße Čapek'],
  ])('is %s: %s', (outcome, names) => {
    expect(names.split(' ').map((name) => [name, choose(play, name)])).toEqual(
      names.split(' ').map((name) => [name, outcome]),
    );
  });

  it('is the same whether an accent is typed with its letter or apart', () => {
    expect([choose(play, 'Bjo\u0308rn'), choose(play, 'BJÖRN')]).toEqual(['ok', 'name-taken']);
    expect(play.engine.find('bjo\u0308rn').name).toBe('Björn');
  });

  it('is free again once its look-alike is deleted', () => {
    const { play } = realmWith();
    choose(play, 'Alice');
    play.send({ type: 'delete', who: play.engine.find('Alice').id });
    expect(choose(play, 'AIice')).toBe('ok');
  });
});

it("leaves the operator's names, and stored ones, alone", () => {
  const { play } = realmWith('Alice', 'AIice', 'GM');
  play.restart();
  expect(play.engine.residents().map(({ name }) => name)).toEqual(['Alice', 'AIice', 'GM']);
  expect(choose(play, 'A1ice')).toBe('name-too-similar');
});

it("holds a guild's name to the same", () => {
  const { play, ids } = realmWith('Ann', 'Bo');
  const found = (who, name) => play.as(who, { type: 'guild-found', name });
  expect(found(ids[0], 'Ironvow')).toBe('ok');
  expect(['lronvow', 'Iron vow', 'Ir0nv0w'].map((name) => found(ids[1], name))).toEqual(
    Array(3).fill('name-too-similar'),
  );
  expect(['Game Master', 'GM Team'].map((name) => found(ids[1], name))).toEqual(Array(2).fill('name-reserved'));
  expect(found(ids[1], 'Gru\u0308ne Wacht')).toBe('ok');
  expect(play.events('GUILD_FOUNDED').at(-1).guild).toBe('Grüne Wacht');
});

describe('a line of chat', () => {
  const { play, ids } = realmWith('Ann', 'Bo');
  const say = (text, channel = 'say') => play.as(ids[0], { type: 'chat', channel, to: 'Bo', say: text });

  it.each(['\u200b\u200d', '\u3164', '\u2800 \u2800', '\ufeff\u00ad', '\u{e0041}', '\u0301', '\u115f\u00a0'])(
    'is empty if nothing of it can be seen: %#',
    (text) => expect([say(text), say(text, 'whisper')]).toEqual(['empty-message', 'empty-message']),
  );

  it.each([`a${'\u0301'.repeat(239)}`, `a${'\u0301\u200d'.repeat(8)}`, `ก${'\u0e49'.repeat(8)}`])(
    'is refused for a pile of marks: %#',
    (text) => expect(say(text)).toBe('too-many-marks'),
  );

  it.each(['Tiếng Việt'.normalize('NFD'), 'नमस्ते', 'ကျွှော်', '👩‍👩‍👧 ❤️ 1️⃣', 'می‌خواهم', '?'])(
    'is said as typed: %s',
    (text) => {
      expect([say(text), play.events('CHAT').at(-1).text]).toEqual(['ok', text]);
    },
  );
});
