import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { Scenario } from './test-support.ts';
import { copyOf, parseSnapshot, schemaFaults, withHeader } from './format.ts';
import { SLICES, VERSIONS } from './slices.ts';

describe('the schema of a slice', () => {
  const recorded = JSON.parse(readFileSync(new URL('fingerprints.json', import.meta.url), 'utf8'));
  // In a registry, a slice only refers to those that it holds, so their changes are not its own.
  const registry = z.registry();
  for (const { name, schema } of SLICES) registry.add(schema, { id: name });
  const { schemas } = z.toJSONSchema(registry, { io: 'input' });
  const inOrder = (key, value) => {
    if (['enum', 'required', 'oneOf'].includes(key) && Array.isArray(value))
      return value.map((each) => JSON.stringify(each, inOrder)).sort();
    return value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  };

  it.each(SLICES)('changes only with a step: $name', ({ name, steps }) => {
    const fingerprint = createHash('sha256').update(JSON.stringify(schemas[name], inOrder)).digest('hex').slice(0, 12);
    const advice = `Add a step to "${name}" in slices.ts, and append "${fingerprint}" to its list in fingerprints.json.`;
    expect(recorded[name]?.at(-1), advice).toBe(fingerprint);
    expect(recorded[name], 'There is one fingerprint for each version.').toHaveLength(steps.length + 1);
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
