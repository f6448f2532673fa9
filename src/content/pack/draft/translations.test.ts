import { describe, expect, it } from 'vitest';
import { parseTypedCommand, typedCommandHelp } from '../../../game/typed-commands.ts';
import { renderLine } from '../../../rules/speech.ts';
import { translate } from '../../translations.ts';
import { loadPack } from '../load-pack.ts';
import { complaintsOf, folderWith } from '../test-support.ts';
import { textsOf, untranslatedTexts } from '../texts.ts';
import { TINY_PACK } from '../tiny-test-support.ts';

const pack = loadPack();
const german = (text, content = pack) => translate(content.translations, 'de', text);

describe('the default pack', () => {
  it('has German for every text', () => {
    expect(textsOf(pack).length).toBeGreaterThan(1000);
    expect(untranslatedTexts(pack)).toEqual([]);
  });

  it.each(['items', 'abilities', 'monsters', 'maps'])('has no two %s with one German name', (table) => {
    const names = new Set([...pack[table].values()].map(({ name }) => name));
    expect(new Set([...names].map((name) => german(name))).size).toBe(names.size);
  });

  it.each([
    ['Fine Iron Sword', 'Schwert aus Eisen (fein)'],
    ['Iron Ore', 'Eisenerz'],
    ['Barleycross Market', 'Gerstenkreuz, Markt'],
    ['Morning Market', 'Morgenmarkt'],
    ['Castle Gate 3', 'Burgtor 3'],
    ['constructor', 'constructor'],
  ])('has %s as %s', (text, translation) => expect(german(text)).toBe(translation));

  it("puts a place into a bot's German line in German, but not a person who is named like a monster", () => {
    const content = { ...pack, lines: { de: { key: ['{name} in {place}'] } } };
    const line = { key: 'key', variant: 0, values: { name: 'Poacher', place: 'Larkmead' } };
    expect(renderLine(content, 'de', line)).toBe('Poacher in Lerchenau');
  });

  it.each(['/use Krustenbrot', '/use crusty bread', '/use bread'])('takes %s', (text) => {
    expect(parseTypedCommand(text)({ content: pack })).toEqual({ type: 'use', item: 'bread' });
  });
});

it('has every typed command explained in German', () => {
  const [en, de] = ['en', 'de'].map((language) => typedCommandHelp(null, [], language).split('\n'));
  expect(en.filter((line, index) => line.startsWith(' ') && line === de[index])).toEqual([]);
});

describe("a pack's own translations", () => {
  const withGerman = (text) => folderWith({ ...TINY_PACK, 'translations/de.yaml': text });

  it('are used, and what they leave out is listed', () => {
    const content = loadPack(withGerman('Apple: Apfel'));
    expect([german('Apple', content), german('Pebble', content)]).toEqual(['Apfel', 'Pebble']);
    expect(untranslatedTexts(content)).toEqual(textsOf(content).filter((text) => text !== 'Apple'));
  });

  it('replace inherited ones, and a renamed item loses its old one', () => {
    const bread = { ...pack.items.get('bread'), name: 'Rye Bread' };
    const content = loadPack(
      folderWith({
        'pack.yaml': 'name: Mine\nextends: default',
        'items.yaml': JSON.stringify([bread]),
        'translations/de.yaml': 'Sword: Klinge',
      }),
    );
    expect(german('Iron Sword', content)).toBe('Klinge aus Eisen');
    expect(untranslatedTexts(content)).toEqual(['Rye Bread']);
  });

  it.each([
    ['Aple: Apfel', /de.yaml:1: Aple: the pack has no such text; did you mean "Apple"/],
    ['"Red {}": Rot', /must then be in the translation too/],
    ['"{}": "{}!"', /beside other words/],
    ['Apple: ""', /de.yaml:1: Apple/],
  ])('are refused with the cause: %s', (text, cause) => {
    const dir = withGerman(text);
    expect(complaintsOf(dir, () => loadPack(dir))).toEqual([expect.stringMatching(cause)]);
  });
});
