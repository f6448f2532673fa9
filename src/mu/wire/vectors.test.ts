// Against OpenMU's tables and test vectors, and a third-party client's login. They are not ours to ship.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MuClient, openMuRealm } from '../test-support.ts';
import { clientCipher, PLAIN, serverCipher } from './ciphers.ts';
import { read, write } from './layout.ts';
import { appearanceBytes } from './looks.ts';
import { EXTENDED_C2S, EXTENDED_S2C } from './packets/extended.ts';
import { C2S, S2C } from './packets.ts';
import { tilesOf } from './steps.ts';
import { xor3 } from './xor.ts';

const folder = process.env.MU_TEST_DATA;
const textIn = (name) => readFileSync(join(folder, name), 'utf8');
const bytesOf = (hex) => Buffer.from(hex, 'hex');
const camel = (name) => (name === 'NPCs' ? 'npcs' : name.replace(/^_*./, (start) => start.at(-1).toLowerCase()));
const camelCased = (value) => {
  if (Array.isArray(value)) return value.map(camelCased);
  return value instanceof Object
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [camel(key), camelCased(inner)]))
    : value;
};

describe.skipIf(!folder)('with the outside test data in MU_TEST_DATA', () => {
  const vectors = (kind) => {
    const found = JSON.parse(textIn('mu-vectors.json'))[kind];
    expect(found).not.toHaveLength(0);
    return found;
  };

  it('passes the ciphers’ vectors', () => {
    for (const { test, operation, in: input, out } of vectors('cipher')) {
      expect(
        serverCipher()[operation === 'serverReceive' ? 'open' : 'seal'](bytesOf(input)).toString('hex'),
        test,
      ).toBe(out);
    }
    for (const { test, direction, packet } of vectors('roundTrip')) {
      const [from, to] = direction === 'C2S' ? [clientCipher(), serverCipher()] : [serverCipher(), clientCipher()];
      expect(to.open(from.seal(bytesOf(packet))).toString('hex'), test).toBe(packet);
    }
    for (const { in: input, out } of vectors('xor3')) expect(xor3(bytesOf(input)).toString('hex')).toBe(out);
  });

  it('passes those for walks and appearances', () => {
    for (const { in: input, from, steps, to } of vectors('walk')) {
      const { sourceX: x, sourceY: y, stepCount, directions } = read(C2S.WalkRequest, bytesOf(input));
      const end = tilesOf({ x, y }, stepCount, directions).at(-1);
      expect([[x, y], stepCount, [end.x, end.y]]).toEqual([from, steps, to]);
    }
    for (const { values, hex } of vectors('appearance')) {
      expect(appearanceBytes(values.class, 0, [values.slot0]).toString('hex')).toBe(hex);
    }
  });

  it('passes those for the siege, in both layouts', () => {
    for (const { packet, values, hex, clientHex = hex } of vectors('siege')) {
      const layout = S2C[packet];
      expect(write(layout, camelCased(values)).toString('hex'), packet).toBe(clientHex);
      expect(write(layout.packed ?? layout, camelCased(values)).toString('hex'), packet).toBe(hex);
    }
  });

  it('declares every packet of the table, with each number where the table has it', () => {
    for (const { direction, name, header, code, subCode, ...openMu } of JSON.parse(textIn('mu-packets.json')).packets) {
      const layout = { C2S, S2C }[direction][name];
      const { length, fields } = openMu.clientLayout ?? openMu;
      expect(layout, name).toMatchObject({ head: [header, code, subCode].join(' ').trim(), length });
      // Clients do not read a coin's amount where the table has it.
      const numbers = fields.filter(
        (it) => /^u\d/.test(it.type) && !it.bits && `${name}.${it.name}` !== 'MoneyDropped.Amount',
      );
      for (const field of numbers.filter((it) => camel(it.name) in layout.fields)) {
        const lastByte =
          field.offset + (field.type.endsWith('be') ? Number.parseInt(field.type.slice(1), 10) / 8 - 1 : 0);
        expect(write(layout, { [camel(field.name)]: 77 })[lastByte], `${name}.${field.name}`).toBe(77);
      }
    }
  });

  it("has each of MuMain's packets as the table has it, field by field", () => {
    const SIZES = { Byte: 1, Enum: 1, Boolean: 1, Short: 2, Integer: 4, Long: 8 };
    /** The bytes that the table says a packet has when this field alone is set, from `base` on. */
    function sample({ type, length, leftShifted = 0 }) {
      if (type === 'String')
        return { value: 'abcdefghijklm', bytes: [...Buffer.from('abcdefghijklm'.slice(0, length))] };
      if (type === 'Binary') return { value: Buffer.alloc(length ?? 27, 7), bytes: Array(length ?? 27).fill(7) };
      if (type === 'Boolean') return { value: true, bytes: [1 << leftShifted] };
      const size = SIZES[type.replace(/(Big|Little)Endian/, '')];
      if (size === 1) return { value: 255, bytes: [(2 ** (length ?? 8) - 1) << leftShifted] };
      const digits = [0, 0, 1, 2, 3, 4, 5, 6].slice(-size);
      return {
        value: digits.reduce((sum, digit) => sum * 256 + digit),
        bytes: type.includes('Big') ? digits : digits.toReversed(),
      };
    }
    const { packets } = JSON.parse(textIn('mu-packets-extended.json'));
    expect(packets).toHaveLength(14);
    for (const { name, direction, header, code, subCode, length = null, fields, structures = {} } of packets) {
      const layout = (direction === 'ServerToClient' ? EXTENDED_S2C : EXTENDED_C2S)[name.replace(/Extended$/, '')];
      expect(layout, name).toMatchObject({ head: [header.slice(0, 2), code, subCode].join(' ').trim(), length });
      const zeros = Object.fromEntries(
        Object.keys(layout.fields).flatMap((key) => (layout.fields[key].preset ? [[key, 0]] : [])),
      );
      const expectAt = (field, base, wrap) => {
        const { value, bytes } = sample(field);
        const key = camel(field.name.replace('AndEffects', ''));
        const [packet, blank] = [{ [key]: value }, {}].map((values) => write(layout, { ...zeros, ...wrap(values) }));
        const wanted = Buffer.concat([blank], packet.length);
        wanted.set(bytes, base + field.index);
        expect(packet.subarray(3).toString('hex'), `${name}.${field.name}`).toBe(wanted.subarray(3).toString('hex'));
      };
      for (const field of fields) {
        if (field.type.startsWith('Structure'))
          for (const inner of Object.values(structures).flat())
            expectAt(inner, field.index, (values) => ({ [camel(field.name)]: [values] }));
        else if (field.name === 'CharacterCount') expect(write(layout, { characters: [{}, {}] })[field.index]).toBe(2);
        else if (field.name !== 'HeaderCode') expectAt(field, 0, (values) => values);
      }
    }
  });

  it('takes the recorded client into the world', async () => {
    const recording = textIn('recorded-login.jsonl').trim().split('\n').map(JSON.parse);
    const sentTo = (link) =>
      Buffer.concat(
        recording.filter((line) => line.link === link && line.dir === 'C2S').map(({ hex }) => bytesOf(hex)),
      );
    const realm = await openMuRealm();
    await realm.run('account create test0 test0', 'spawn human test0Dk account=test0', 'place test0Dk castle 138 120');
    const asking = new MuClient(realm.muPort, PLAIN);
    asking.socket.write(sentTo('connect'));
    const { ipAddress, port } = await asking.find(S2C.ConnectionInfo);
    expect([ipAddress, port]).toEqual(['127.0.0.1', realm.muPort + 1]);
    const client = new MuClient(port);
    client.socket.write(sentTo('game'));
    expect(await client.find(S2C.CharacterInformation)).toMatchObject({ mapId: 30 });
    expect(await client.idOf('test0Dk')).toBe(0x200);
    expect(await realm.run('inspect test0Dk')).toMatchObject({ online: true });
  });
});
