import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { loadSettingsFile } from '../load-settings.ts';
import { complaintsOf, folderWith } from '../test-support.ts';
import { TINY_PACK } from '../tiny-test-support.ts';

const apart = (text) => text.normalize('NFD');

function packWith(change) {
  const files = {
    'bots.yaml': '- { name: Jörg, faction: north, class: monk, level: 3 }',
    'professions.yaml': `- { id: scribe, name: ${'é'.repeat(60)}, description: Café., icon: ore }`,
    'translations/de.yaml': 'Café.: Kaffeehaus.',
  };
  const changed = Object.entries(files).map(([name, text]) => [name, change(text)]);
  return folderWith({ ...TINY_PACK, ...Object.fromEntries(changed) });
}

it('loads the same pack whether accents are composed or apart', () => {
  const content = loadPack(packWith(apart));
  expect(content.namedBots.map(({ name }) => name)).toEqual(['Jörg']);
  expect(content).toEqual(loadPack(packWith((text) => text)));
});

it('takes both spellings of a name or a key for the same one', () => {
  const complaintsAbout = (second) => {
    const dir = packWith((text) => (/^(- . name|Café)/.test(text) ? `${text}\n${second(text)}` : text));
    return complaintsOf(dir, () => loadPack(dir));
  };
  expect(complaintsAbout(apart)).toHaveLength(2);
  expect(complaintsAbout(apart)).toEqual(complaintsAbout((text) => text));
});

it('leaves paths and passwords as they are written', () => {
  const word = apart('Jörg');
  const base = Object.entries(TINY_PACK).map(([name, text]) => [`${word}/${name}`, text]);
  const dir = folderWith({
    ...Object.fromEntries(base),
    'mine/pack.yaml': `name: Mine\nextends: ../${word}`,
    'settings.yaml': `postgres: { password: ${word} }\nnats: { credentialsFile: ${word} }`,
  });
  expect([...loadPack(join(dir, 'mine')).maps.keys()]).toEqual(['yard']);
  expect(loadSettingsFile(join(dir, 'settings.yaml')).connections).toMatchObject({
    postgres: { password: word },
    nats: { credentialsFile: join(dir, word) },
  });
});
