import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { catalogTemplate, loadCatalog } from './load-catalog.ts';
import { loadPack } from './load-pack.ts';
import { complaintsOf, folderWith } from './test-support.ts';
import { TINY_PACK } from './tiny-test-support.ts';

const tinyContent = () => loadPack(folderWith(TINY_PACK));

function weightsWith(text, content = tinyContent()) {
  const catalog = loadCatalog(content, join(folderWith({ 'c.yaml': text }), 'c.yaml'));
  return Object.fromEntries(catalog.map(({ id, weight }) => [id, weight]));
}

function complaintsAbout(text) {
  const dir = folderWith({ 'c.yaml': text });
  return complaintsOf(dir, () => loadCatalog(tinyContent(), join(dir, 'c.yaml')));
}

describe('loadCatalog', () => {
  it("is the pack's catalog without a file", () => {
    const content = tinyContent();
    expect(loadCatalog(content, null)).toEqual(content.catalog);
    expect(loadCatalog(content, join(folderWith({}), 'none.yaml'))).toEqual(content.catalog);
  });

  it('changes weights and adds or replaces entries, leaving the pack as it was', () => {
    const content = tinyContent();
    const text = `weights: { nap: 0 }
entries:
  - { id: chat, intent: social, weight: 5 }
  - { id: spar, intent: training, weight: 2, places: [yard] }`;
    expect(weightsWith(text, content)).toEqual({ nap: 0, chat: 5, spar: 2 });
    expect(content.catalog.map(({ weight }) => weight)).toEqual([3, 1]);
  });

  it('keeps an edited weight through an upgrade, and follows the pack in the others', () => {
    const edited = catalogTemplate(tinyContent()).replace('# nap: 3', 'nap: 7');
    const catalog = '- { id: nap, intent: rest, weight: 4 }\n- { id: chat, intent: social, weight: 9 }\n';
    const upgraded = loadPack(folderWith({ ...TINY_PACK, 'catalog.yaml': catalog }));
    expect(weightsWith(edited, upgraded)).toEqual({ nap: 7, chat: 9 });
  });

  it('names every wrong weight and entry', () => {
    const text = `weights:
  nop: 1
  chat: -2
entries:
  - { id: spar, intent: training, weight: 2, places: [moon], professions: [cook] }`;
    expect(complaintsAbout(text)).toEqual([
      'c.yaml:2: weights.nop: there is no catalog entry "nop"; did you mean "nap"?',
      'c.yaml:3: weights.chat: must be at least 0',
      'c.yaml:5: spar.places[0]: there is no map "moon"; choose from yard',
      'c.yaml:5: spar.professions[0]: there is no profession "cook"; choose from scribe',
    ]);
  });

  it('refuses a weight that is not under its heading', () => {
    expect(complaintsAbout('weights:\nnap: 2\n')).toEqual([
      'c.yaml:2: nap: is not a known field; choose from weights, entries',
    ]);
  });

  it('refuses a catalog whose weights are all 0', () => {
    expect(complaintsAbout('weights: { nap: 0, chat: 0 }')).toEqual([expect.stringMatching(/weights: .* above 0/)]);
  });
});

describe('catalogTemplate', () => {
  it('changes nothing as it is', () => {
    expect(weightsWith(catalogTemplate(tinyContent()))).toEqual({ nap: 3, chat: 1 });
  });

  it('loads with every example switched on', () => {
    const text = catalogTemplate(tinyContent()).replaceAll(/^ {2}# /gm, '  ');
    expect(weightsWith(text)).toEqual({ nap: 3, chat: 1, 'midnight-revels': 20 });
  });
});
