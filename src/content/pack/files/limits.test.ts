import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadSettingsFile } from '../load-settings.ts';
import { complaintsOf, folderWith } from '../test-support.ts';
import { DEEPEST_YAML, MOST_ANCHORS_AND_ALIASES, MOST_KEYS } from './bounded-yaml.ts';
import { MOST_YAML_BYTES, readYaml } from './read-yaml.ts';

const loadSettings = (...args) => loadSettingsFile(...args).settings;

function problemsWith(text) {
  const problems = [];
  readYaml(join(folderWith({ 'a.yaml': text }), 'a.yaml'), problems);
  return problems.map(({ message }) => message);
}

const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('\n');
const tenOf = (word) => Array(10).fill(word).join(', ');

it.each([
  ['bytes', MOST_YAML_BYTES, (count) => 'a: 1 #'.padEnd(count, '.'), /larger than 1 MB/],
  ['brackets', DEEPEST_YAML, (count) => `${'['.repeat(count)}1${']'.repeat(count)}`, /nested more than 32/],
  ['indents', DEEPEST_YAML, (count) => `${lines(count, (n) => `${' '.repeat(n)}a:`)} 1`, /nested more than 32/],
  ['levels by alias', DEEPEST_YAML, (count) => lines(count, (n) => `- &a${n} ${n ? `[*a${n - 1}]` : 1}`), /nested/],
  ['keys', MOST_KEYS, (count) => lines(count, (n) => `k${n}: 1`), /more than 5000 keys/],
  ['aliases', MOST_ANCHORS_AND_ALIASES, (count) => lines(count, (n) => (n ? '- *a' : '- &a 1')), /2000 anchors/],
])('takes as many %s as the limit allows, and no more', (_, limit, textWith, complaint) => {
  expect(problemsWith(textWith(limit))).toEqual([]);
  expect(problemsWith(textWith(limit + 1))).toEqual([expect.stringMatching(complaint)]);
});

it.each([
  ['an alias bomb', lines(12, (n) => `a${n}: &a${n} [${tenOf(n ? `*a${n - 1}` : 'x')}]`), /250000 values/],
  ['a bomb of merges', lines(12, (n) => `a${n}: &a${n} { ${n ? `<<: [${tenOf(`*a${n - 1}`)}]` : 'x: 1'} }`), /values/],
  ['brackets without end', '['.repeat(500_000), /nested/],
  ['lists without end', '- '.repeat(250_000), /nested/],
])('refuses %s', (_, text, complaint) => {
  expect(problemsWith(text)).toEqual([expect.stringMatching(complaint)]);
});

it('still merges by alias, and names the line that goes too far', () => {
  const dir = folderWith({
    good: 'party: &both { capacity: 7 }\nguilds: { <<: *both }',
    bad: 'language: de\nbots: &bots\n  party: *bots',
  });
  expect(loadSettings(join(dir, 'good')).guilds.capacity).toBe(7);
  expect(complaintsOf(dir, () => loadSettings(join(dir, 'bad')))).toEqual([
    expect.stringMatching(/^bad:3: this alias/),
  ]);
});
