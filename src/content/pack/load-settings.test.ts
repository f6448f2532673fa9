import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { defaultSettings } from '../settings.ts';
import { loadSettingsFile } from './load-settings.ts';
import { complaintsOf, folderWith } from './test-support.ts';

const loadSettings = (...args) => loadSettingsFile(...args).settings;

const TEXT = '# Grüße\nlanguage: de\nbots:\n  chatter: 0.5\n';

function complaintsAbout(contents) {
  const dir = folderWith({ 's.yaml': contents });
  return complaintsOf(dir, () => loadSettings(join(dir, 's.yaml')));
}

describe('loadSettings', () => {
  it('gives the defaults without a file', () => {
    expect(loadSettings()).toEqual(defaultSettings());
  });

  it.each([
    ['YAML', TEXT],
    ['JSON indented with tabs', JSON.stringify({ language: 'de', bots: { chatter: 0.5 } }, null, '\t')],
    ['a byte-order mark', `\uFEFF${TEXT}`],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
    ['UTF-16 with CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ])('reads %s and fills in the rest', (_, contents) => {
    const defaults = defaultSettings();
    const settings = loadSettings(join(folderWith({ settings: contents }), 'settings'));
    expect(settings).toEqual({ ...defaults, language: 'de', bots: { ...defaults.bots, chatter: 0.5 } });
  });

  it('names the line, field and cause of every fault', () => {
    expect(
      complaintsAbout('autosaveSeconds: soon\r\nbots:\r\n  chatter: 9\r\n  chater: 1\r\n  groupLoyalty:\r\n'),
    ).toEqual([
      's.yaml:1: autosaveSeconds: must be a number',
      's.yaml:3: bots.chatter: must be at most 5',
      's.yaml:4: bots.chater: is not a known field; did you mean "chatter"?',
      's.yaml:5: bots.groupLoyalty: is empty, but must be a number',
    ]);
  });

  it.each([
    ['an empty file', '', /^s.yaml:1: the file is empty/],
    ['a list', '- de\n', /^s.yaml:1: must be a set of "key: value" pairs/],
    ['a key given twice', 'language: de\n\nlanguage: en\n', /^s.yaml:3: language: is given twice/],
    ['tabs', 'bots:\n\tchatter: 1\n', /^s.yaml:2: this line is indented with a tab/],
    ['tabs in a list', '- a: 1\n\tb: 2\n', /^s.yaml:2: this line is indented with a tab/],
    ['an unknown alias', 'language: *mine\n', /^s.yaml:1: not valid YAML: .*mine/],
    ['a value that contains itself', 'bots: &a\n  chatter: *a\n', /^s.yaml:2: this alias is part of the value/],
    ['two documents', 'language: de\n---\nlanguage: en\n', /^s.yaml:2: a second document/],
    ['a number in quotes', 'autosaveSeconds: "60"', /^s.yaml:1: autosaveSeconds: must be a number, without quotes/],
    ['a no-break space', 'bots:\n  chatter:\u00A01\n', /^s.yaml:2: this line has a no-break space/],
    ['a Markdown fence', '```yaml\nlanguage: de\n```\n', /^s.yaml:1: remove this Markdown fence/],
    ['a comment in JSON', '{\n  // mine\n  "language": "de"\n}', /^s.yaml:2: a comment starts with "#"/],
    ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le'), /^s.yaml:1: .*nor UTF-16 with a byte-order mark/],
    ['UTF-16 that is cut short', Buffer.from('\uFEFFlanguage: de', 'utf16le').subarray(0, -1), /not UTF-8 text/],
    ['a picture', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), /^s.yaml:1: this is not UTF-8 text/],
    ['another encoding', Buffer.from(`\n${TEXT}`, 'latin1'), /^s.yaml:2: this is not UTF-8 text/],
  ])('refuses %s', (_, contents, complaint) => {
    expect(complaintsAbout(contents)).toEqual([expect.stringMatching(complaint)]);
  });

  it('tells a missing file from a folder', () => {
    const dir = folderWith({ 'folder/file': '' });
    expect(complaintsOf(dir, () => loadSettings(join(dir, 'none')))).toEqual(['none:1: there is no such file']);
    expect(complaintsOf(dir, () => loadSettings(join(dir, 'folder')))).toEqual([
      'folder:1: this is a folder, not a file',
    ]);
  });
});

it('refuses a schedule that the pack does not have', () => {
  const dir = folderWith({ 'settings.yaml': 'siege:\n  schedule: daily\n' });
  const content = { siege: { schedules: { evening: {}, weekly: {} } } };
  expect(complaintsOf(dir, () => loadSettings(join(dir, 'settings.yaml'), content))).toEqual([
    'settings.yaml:2: siege.schedule: the pack has no schedule "daily"; choose from evening, weekly',
  ]);
});
