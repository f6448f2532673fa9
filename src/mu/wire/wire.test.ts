import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { piecesOf } from '../mapping/notices.ts';
import { ObjectIds } from '../mapping/object-ids.ts';
import { clientCipher, serverCipher } from './ciphers.ts';
import { EXTENDED } from './dialect.ts';
import { Framer, stampLength } from './framing.ts';
import { read, write } from './layout.ts';
import { itemBytes } from './looks.ts';
import { EXTENDED_S2C } from './packets/extended.ts';
import { C2S, S2C } from './packets.ts';

const anyPacket = fc
  .tuple(
    fc.constantFrom([0xc1, 0], [0xc2, 0, 0], [0xc3, 0], [0xc4, 0, 0]),
    fc.uint8Array({ minLength: 1, maxLength: 183, size: 'max' }),
  )
  .map(([header, body]) => stampLength(Buffer.from([...header, ...body])));

describe('the stream', () => {
  it.each([
    ['to the server', clientCipher, serverCipher],
    ['to the client', serverCipher, clientCipher],
  ])('carries any packets %s, however it is cut', (_, sender, receiver) => {
    const property = fc.property(
      fc.array(anyPacket),
      fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 }),
      (packets, cuts) => {
        const [sending, receiving, framer] = [sender(), receiver(), new Framer()];
        const stream = Buffer.concat(packets.map((packet) => sending.seal(packet)));
        const opened = [];
        for (let at = 0, turn = 0; at < stream.length; turn++) {
          const chunk = stream.subarray(at, at + cuts[turn % cuts.length]);
          at += chunk.length;
          for (const packet of framer.take(chunk)) opened.push(receiving.open(packet).toString('hex'));
        }
        expect(opened).toEqual(packets.map((packet) => packet.toString('hex')));
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it('counts encrypted packets only, and goes round after 255', () => {
    const [client, server] = [clientCipher(), serverCipher()];
    const [ping, plain] = [write(C2S.Ping, { tickCount: 7 }), write(C2S.PingResponse, {})];
    const sealed = Array.from({ length: 257 }, () => [client.seal(ping), client.seal(plain)]).flat();
    expect(sealed[512]).toEqual(sealed[0]);
    expect(sealed[510]).not.toEqual(sealed[0]);
    for (const packet of sealed) server.open(packet);
    expect(() => server.open(sealed[0])).toThrow('the counter is 0, and should be 1');
  });

  it('refuses a damaged block and a part of one', () => {
    const sealed = clientCipher().seal(write(C2S.Ping, {}));
    expect(() => serverCipher().open(sealed.subarray(0, -1))).toThrow('not whole blocks');
    sealed[12] ^= 1;
    expect(() => serverCipher().open(sealed)).toThrow('wrong checksum');
  });

  it.each([
    ['c0', 'no packet starts with 0xc0'],
    ['c102', 'no room for a code'],
    ['c20003', 'no room for a code'],
    ['c20101', 'above the limit of 256'],
  ])('refuses %s', (hex, reason) => {
    expect(() => [...new Framer(256).take(Buffer.from(hex, 'hex'))]).toThrow(reason);
  });
});

describe('layouts', () => {
  const layouts = [...Object.entries(C2S), ...Object.entries(S2C)].flatMap(([name, layout]) => [
    [name, layout],
    ...(layout.packed ? [[name, layout.packed]] : []),
  ]);

  it('read back what they wrote', () => {
    const sample = (fields) =>
      Object.fromEntries(
        Object.entries(fields).map(([name, field], index) => {
          const zero = field.read(Buffer.alloc(100), 0);
          if (field.item) return [name, [sample(field.item), sample(field.item)]];
          if (Buffer.isBuffer(zero)) return [name, Buffer.alloc(Math.min(zero.length, 32), index + 1)];
          // A flag may lie over the top bit of an id.
          return [name, { string: 'Größe', boolean: true, number: index + 1 }[typeof zero]];
        }),
      );
    for (const [name, layout] of layouts) {
      const bytes = write(layout, sample(layout.fields));
      expect(write(layout, read(layout, bytes)), name).toEqual(bytes);
      expect([...new Framer().take(bytes)], name).toEqual([bytes]);
    }
  });

  it('lay out items of varying size, cut text between characters and cap numbers', () => {
    const characters = [
      { id: 0x201, name: 'Abcdefghiü', effects: [{ id: 14 }, { id: 20 }] },
      { id: 70_000, name: 'Bo' },
    ];
    const bytes = write(S2C.AddCharactersToScope, { characters });
    expect(bytes).toHaveLength(5 + 38 + 36);
    expect(read(S2C.AddCharactersToScope, bytes).characters).toMatchObject([
      { id: 0x201, name: 'Abcdefghi', effects: [{ id: 14 }, { id: 20 }] },
      { id: 0xffff, name: 'Bo', effects: [] },
    ]);
  });

  it('read a packet whatever its header, ignore what follows, and refuse one that is too short', () => {
    expect(read(C2S.HitRequest, Buffer.from('c200091102017803ff', 'hex')).targetId).toBe(0x201);
    expect(() => read(C2S.HitRequest, Buffer.from('c10611020178', 'hex'))).toThrow('it has 6 bytes, and needs 7');
  });

  it('write an item', () => {
    expect(itemBytes({ group: 14, number: 21, level: 3 }, 1).toString('hex')).toBe('1518010000e000ffffffffff');
  });
});

it('cuts long text into pieces that fit, and loses none of it', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' }), (text) => {
    const pieces = piecesOf(text, 20);
    expect(pieces.join('')).toBe(text.replaceAll('\n', ''));
    expect(pieces.filter((piece) => Buffer.byteLength(piece) > 20)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

it('takes back the object id that was used longest ago', () => {
  const ids = new ObjectIds(10, 12);
  expect([1, 2, 3, 1, 4].map((entity) => ids.of(entity))).toEqual([10, 11, 12, 10, 11]);
  expect([10, 11, 0x8000 + 12].map((object) => ids.entity(object))).toEqual([1, 4, 3]);
});

it('writes the amount of a coin in the three bytes that clients read', () => {
  const item = (amount) => write(S2C.MoneyDropped, { amount }).subarray(9);
  const amountIn = (bytes) => (bytes[1] << 16) + (bytes[2] << 8) + bytes[4];
  expect([1, 0x123456, 2 ** 24].map((amount) => amountIn(item(amount)))).toEqual([1, 0x123456, 2 ** 24 - 1]);
  expect(item(0xffffff).subarray(0, 6).toString('hex')).toBe('0fffff00ffe0');
});

describe("MuMain's dialect", () => {
  it('has five bytes for an item and 27 for an appearance', () => {
    const sword = { group: 1, number: 0x123, level: 7 };
    expect(EXTENDED.itemBytes(sword, 300).toString('hex')).toBe('112307ff00');
    const look = write(EXTENDED_S2C.AddCharacterToScope, {
      appearance: EXTENDED.appearanceBytes(4, 2, [sword]),
      effects: [{ id: 14 }],
    });
    expect(look.subarray(26).toString('hex')).toBe(`0402112330${'ffff00'.repeat(6)}ffffffff010e`);
  });

  it('loses no value that is sent or read in the original one', () => {
    const lost = Object.entries({ ...S2C, ItemMoveRequest: C2S.ItemMoveRequest }).flatMap(([name, layout]) =>
      Object.keys(layout.fields).flatMap((field) =>
        field in EXTENDED.layoutOf(layout).fields ? [] : `${name}.${field}`,
      ),
    );
    // Each of these is constant, or never set.
    expect(lost).toEqual([
      'CharacterStatIncreaseResponse.success',
      'CharacterStatIncreaseResponse.updatedDependentMaximumStat',
      'MoneyDropped.itemCount',
      'MoneyDropped.moneyNumber',
      'MoneyDropped.moneyGroup',
      'ItemMoveRequest.itemData',
    ]);
  });
});
