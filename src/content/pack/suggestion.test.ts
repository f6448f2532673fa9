import { describe, expect, it } from 'vitest';
import { loadPack } from './load-pack.ts';
import { nearestTo } from './suggestion.ts';
import { complaintsOf, folderWith } from './test-support.ts';
import { TINY_PACK } from './tiny-test-support.ts';

function complaintsWith(files: Record<string, string>): string {
  const dir = folderWith({ ...TINY_PACK, ...files });
  return complaintsOf(dir, () => loadPack(dir)).join('\n');
}

describe('a near miss', () => {
  it.each([
    ['DE', 'de'],
    ['nop', 'nap'],
    ['wlof', 'wolf'],
    ['ability', 'abilities'],
    ['respawn_seconds', 'respawnSeconds'],
    ['chattar', 'chatter'],
    ['larkmiid', 'larkmead'],
  ])('%s is one of %s', (word, choice) => {
    expect(nearestTo(word, ['other', choice])).toBe(choice);
  });

  it.each([
    ['da', 'de'],
    ['mage', 'name'],
    ['shattar', 'chatter'],
    ['barkmiid', 'larkmead'],
    ['frost-wolf', 'moss-wolf'],
    ['', 'id'],
  ])('"%s" is none of %s', (word, choice) => {
    expect(nearestTo(word, [choice])).toBeUndefined();
  });

  it('is taken for the nearer of two choices', () => {
    expect(nearestTo('larkmeed', ['darkmead', 'larkmead'])).toBe('larkmead');
  });
});

describe('an unknown file', () => {
  it.each([
    ['itmes.yaml', 'items.yaml'],
    ['class.yaml', 'classes.yaml'],
    ['Monsters.yml', 'monsters.yaml'],
    ['gear.yaml.txt', 'gear.yaml'],
    ['map/glade.yaml', 'maps/glade.yaml'],
    ['monsters/cellar.yml', 'monsters/cellar.yaml'],
    ['translation/de.yaml', 'translations/de.yaml'],
  ])('%s is told to become %s', (name, meant) => {
    expect(complaintsWith({ [name]: '[]' })).toBe(`${name}:1: a pack has no file of this name; rename it to ${meant}`);
  });

  it.each(['spells.yaml', 'pets.yaml', 'boss.yaml', 'lines.yaml', 'lines/fr.yaml', 'pets/items.yaml'])(
    '%s is told which files there are',
    (name) => {
      expect(complaintsWith({ [name]: '[]' })).toContain(`${name}:1: a pack has no file of this name; it may have`);
    },
  );
});

describe.each([
  ['key', (word: string) => `{ name: Al, ${word}: 1 }`, 'levle', 'label'],
  ['value', (word: string) => `{ name: Al, language: ${word} }`, 'DE', 'da'],
  ['id', (word: string) => `{ name: Al, faction: dawn, level: 1, class: ${word} }`, 'mgae', 'monk'],
])('an unknown %s', (_, bot, near, far) => {
  const complaintsOn = (word: string): string =>
    complaintsOf('', () =>
      loadPack(folderWith({ 'pack.yaml': 'name: Mine\nextends: default', 'bots.yaml': `- ${bot(word)}` })),
    ).join('\n');

  it('gets a suggestion only for a near miss', () => {
    expect(complaintsOn(near)).toContain('did you mean');
    expect(complaintsOn(far)).not.toContain('did you mean');
  });
});
