// Realms as each released format stored them. `expected.json` in each is what its console last said.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect } from 'vitest';
import { folderWith } from '../src/content/pack/test-support.ts';
import { createRealm, simulate } from '../src/index.ts';
import { TestClient } from '../src/web/test-support.ts';

const ROOT = join(import.meta.dirname, 'stored');
const LINES = { person: 'inspect Ann', friend: 'inspect Anns', guild: 'guild show Keepers', siege: 'siege status' };

export const FORMATS = readdirSync(ROOT).filter((name) => name.startsWith('format-'));

/** A data folder that lasts as long as the test. */
export function unpacked(format, sample) {
  const dir = join(ROOT, format, sample);
  const files = readdirSync(dir).map((name) => {
    const bytes = readFileSync(join(dir, name));
    return name.endsWith('.br') ? [name.slice(0, -3), brotliDecompressSync(bytes)] : [name, bytes];
  });
  return folderWith(Object.fromEntries(files));
}

function expectedOf(format, sample) {
  const expected = JSON.parse(readFileSync(join(ROOT, format, sample, 'expected.json'), 'utf8'));
  if (sample !== 'crashed') return expected;
  // A recovery runs to the end of the journal's last entry, which is up to a second after the crash.
  const { siege } = expected;
  const { secondsLeft } = siege;
  siege.secondsLeft = expect.toSatisfy((left) => left <= secondsLeft && left >= secondsLeft - 1);
  // Format 1 journalled only inputs, so what bots bought, struck, opened and manned since the last save follows today's rules.
  const about = (figure) => expect.toSatisfy((value) => Math.abs(value - figure) <= figure / 100);
  siege.treasury = about(siege.treasury);
  for (const structure of siege.structures) structure.health = about(structure.health);
  for (const gate of siege.structures) gate.open = expect.any(Boolean);
  siege.machines = siege.machines.map(({ busy: _busy, operator: _operator, ...machine }) => machine);
  return expected;
}

/** A new key is fine, but not a new item. */
function expectBelongings(actual, { zen, items, gear }) {
  expect({ zen: actual.zen, items: actual.items, gear: actual.gear }).toEqual({ zen, items, gear });
}

async function answersOf(realm) {
  const answers = {};
  for (const [key, line] of Object.entries(LINES)) answers[key] = (await realm.console(line)).result;
  return answers;
}

async function closing(realm, work) {
  try {
    return await work(realm);
  } finally {
    await realm.close();
  }
}

/** The realm at `place` is that sample, lets Ann in, runs on, and opens again. */
export async function expectToGoOn(place, format, sample) {
  const expected = expectedOf(format, sample);
  const running = await closing(await createRealm(place), async (realm) => {
    const answers = await answersOf(realm);
    expect(answers).toMatchObject(expected);
    for (const key of ['person', 'friend']) expectBelongings(answers[key], expected[key]);
    return realm.serve({ port: 0 });
  });
  try {
    const ann = await TestClient.connect(running.url);
    expect(await ann.ask({ type: 'login', account: 'Ann', password: 'a-long-password' })).toMatchObject({ ok: true });
    expect(await ann.ask({ type: 'enter', character: expected.person.id })).toMatchObject({ ok: true });
    await ann.next('frame');
  } finally {
    await running.stop();
  }

  const { violations, bots, stateHash } = await simulate({ ...place, seconds: 10 });
  expect(violations).toEqual([]);
  expect(bots).toBeGreaterThan(100);
  await closing(await createRealm(place), async (realm) => {
    expect(realm.hash()).toBe(stateHash);
    const { person, guild } = await answersOf(realm);
    expectBelongings(person, expected.person);
    expect(guild.bank).toEqual(expected.guild.bank);
  });
}
