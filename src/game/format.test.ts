import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { FEATURES } from '../features/index.ts';
import { coreOf } from '../kernel/extensible.ts';
import { copyOf, parseSnapshot, schemaFaults, withHeader } from './format.ts';
import { CORE_SLICES, VERSIONS } from './slices.ts';
import { Scenario } from './test-support.ts';

describe('the schema of a slice', () => {
  const recorded = JSON.parse(readFileSync(new URL('fingerprints.json', import.meta.url), 'utf8'));
  // A feature's part is not in the core's schemas, and a slice that another holds is not in that one's.
  const schemas = new Map([
    ...CORE_SLICES.map(({ name, schema }) => [name, [coreOf(schema) ?? schema]]),
    ...FEATURES.map(({ name, state = {}, schemas = {} }) => [
      name,
      [...Object.values(state).map(({ schema }) => schema), ...Object.values(schemas)],
    ]),
  ]);
  const inOrder = (key, value) => {
    // A description is for authors, and changes nothing that is stored.
    if (key === 'description' && typeof value === 'string') return undefined;
    if (['enum', 'required', 'oneOf'].includes(key) && Array.isArray(value))
      return value.map((each) => JSON.stringify(each, inOrder)).sort();
    return value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  };

  it.each([...schemas])('changes only with a new version: %s', (name, parts) => {
    const described = parts.map((part) => z.toJSONSchema(part, { io: 'input', unrepresentable: 'any' }));
    const fingerprint = createHash('sha256').update(JSON.stringify(described, inOrder)).digest('hex').slice(0, 12);
    const advice = `Give "${name}" a migration, and record it in fingerprints.json as "${VERSIONS[name]} ${fingerprint}".`;
    expect(`${VERSIONS[name]} ${fingerprint}`, advice).toBe(recorded[name]);
  });

  it.each(FEATURES)('has a migration for each version after the first: $name', ({ name, version }) => {
    expect(VERSIONS[name]).toBe(version);
  });

  it('belongs to the core or to a feature, never to both', () => {
    expect(CORE_SLICES.filter(({ name }) => FEATURES.some((feature) => feature.name === name))).toEqual([]);
  });

  it('is never dropped, as a realm that names it would count as newer', () => {
    expect(Object.keys(VERSIONS).sort()).toEqual(Object.keys(recorded).sort());
  });
});

describe('a stored snapshot', () => {
  const stored = (change) => {
    const play = new Scenario();
    play.human('Ann');
    const data = structuredClone(withHeader(play.engine.snapshot()));
    change(data, data.zones.flatMap(({ zone }) => zone.characters)[0]);
    return JSON.stringify(data);
  };

  it.each([
    [(data) => delete data.realm.members, 'damaged at "realm.members"'],
    [(_, ann) => (ann.bag = [{ item: 'bread' }]), /damaged at "zones.\d+.zone.characters.0.bag.0.count"/],
    [(data) => data.mail.push({ type: 'parcel', who: 1 }), /damaged at "mail.\d+.goods"/],
    [(data) => delete data.format, 'does not say its format'],
    [(data) => (data.format = 99), 'format 99 by a newer Muster'],
    [(data) => data.versions.mail++, `newer Muster, with version ${VERSIONS.mail + 1} of "mail"`],
    [(data) => (data.versions.fishing = 1), 'newer Muster, with version 1 of "fishing"'],
  ])('that is damaged or newer is refused with the cause: %#', (change, cause) => {
    expect(() => parseSnapshot(stored(change))).toThrow(cause);
  });

  it('that is cut short is refused', () => {
    expect(() => parseSnapshot(stored(() => undefined).slice(0, 500))).toThrow('it is not JSON');
  });

  it('keeps a field that a plug-in wrote, though our own code may write none', () => {
    const { snapshot } = parseSnapshot(stored((_, ann) => (ann.score = 1)));
    expect(copyOf(snapshot).zones.flatMap(({ zone }) => zone.characters)).toMatchObject([{ score: 1 }]);
    expect(schemaFaults(snapshot)).toEqual([expect.stringContaining('"score"')]);
  });
});
