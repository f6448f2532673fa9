// The kinds of field that packets are made of. Offsets count from the start of the packet, or of an item in a list.
import { Malformed } from './malformed.ts';

export interface Field<T> {
  /** Where it ends when it is empty. */
  readonly least: number;
  /** What is written if no value is given. Without one, the bytes stay zero. */
  readonly preset?: T;
  read(packet: Buffer, base: number): T;
  write(packet: Buffer, base: number, value: T): void;
  /** Where it ends with this value. */
  end(value: T): number;
}

export type Fields = Record<string, Field<unknown>>;
export type Values<F extends Fields> = { [Name in keyof F]: F[Name] extends Field<infer T> ? T : never };
/** As `Values`, but anything may be left out, also within lists. */
export type Draft<F extends Fields> = {
  [Name in keyof F]?: F[Name] extends List<infer Item> ? readonly Draft<Item>[] : Values<F>[Name];
};

export interface List<Item extends Fields> extends Field<Values<Item>[]> {
  readonly item: Item;
}

function leastOf(fields: Fields): number {
  return Math.max(0, ...Object.values(fields).map(({ least }) => least));
}

export function endOf(fields: Fields, values: Record<string, unknown>): number {
  const ends = Object.entries(fields).map(([name, field]) =>
    values[name] === undefined ? field.least : field.end(values[name]),
  );
  return Math.max(0, ...ends);
}

export function readFields<F extends Fields>(fields: F, packet: Buffer, base: number): Values<F>;
export function readFields(fields: Fields, packet: Buffer, base: number): Record<string, unknown> {
  const needed = base + leastOf(fields);
  if (packet.length < needed) throw new Malformed(`it has ${packet.length} bytes, and needs ${needed}`);
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.read(packet, base)]));
}

export function writeFields(fields: Fields, packet: Buffer, base: number, values: Record<string, unknown>): void {
  for (const [name, field] of Object.entries(fields)) {
    const value = values[name] ?? field.preset;
    if (value !== undefined) field.write(packet, base, value);
  }
}

function sized<T>(end: number, access: Pick<Field<T>, 'read' | 'write'>): Field<T> {
  return { least: end, end: () => end, ...access };
}

/** A number that is too large for its field is written as the largest that fits. */
function fitted(value: number, most: number): number {
  return Math.max(0, Math.min(most, Math.round(value)));
}

function unsigned(size: number, order: 'LE' | 'BE'): (offset: number) => Field<number> {
  return (offset) =>
    sized(offset + size, {
      read: (packet, base) => packet[`readUInt${order}`](base + offset, size),
      write: (packet, base, value) => packet[`writeUInt${order}`](fitted(value, 256 ** size - 1), base + offset, size),
    });
}

export const u8 = unsigned(1, 'BE');
export const u16le = unsigned(2, 'LE');
export const u16be = unsigned(2, 'BE');
export const u32le = unsigned(4, 'LE');
export const u32be = unsigned(4, 'BE');

function unsigned64(order: 'LE' | 'BE'): (offset: number) => Field<number> {
  return (offset) =>
    sized(offset + 8, {
      read: (packet, base) => Number(packet[`readBigUInt64${order}`](base + offset)),
      write: (packet, base, value) =>
        packet[`writeBigUInt64${order}`](BigInt(fitted(value, Number.MAX_SAFE_INTEGER)), base + offset),
    });
}

export const u64be = unsigned64('BE');
export const u64le = unsigned64('LE');

/** One number in single bytes that do not lie together, the highest first. */
export function scattered(...offsets: number[]): Field<number> {
  return sized(Math.max(...offsets) + 1, {
    read: (packet, base) => offsets.reduce((value, offset) => value * 256 + packet.readUInt8(base + offset), 0),
    write(packet, base, value) {
      const whole = fitted(value, 256 ** offsets.length - 1);
      for (const [index, offset] of offsets.toReversed().entries())
        packet.writeUInt8((whole >> (8 * index)) & 0xff, base + offset);
    },
  });
}

export function f32le(offset: number): Field<number> {
  return sized(offset + 4, {
    read: (packet, base) => packet.readFloatLE(base + offset),
    write: (packet, base, value) => packet.writeFloatLE(value, base + offset),
  });
}

/** It is ORed in, so it may lie over a field that is declared before it. */
export function bits(offset: number, shift: number, width: number): Field<number> {
  const mask = 2 ** width - 1;
  return sized(offset + 1, {
    read: (packet, base) => (packet.readUInt8(base + offset) >> shift) & mask,
    write: (packet, base, value) =>
      packet.writeUInt8(packet.readUInt8(base + offset) | (fitted(value, mask) << shift), base + offset),
  });
}

export function flag(offset: number, shift = 0): Field<boolean> {
  const bit = bits(offset, shift, 1);
  return sized(bit.least, {
    read: (packet, base) => bit.read(packet, base) === 1,
    write: (packet, base, value) => bit.write(packet, base, Number(value)),
  });
}

/** With no length, it runs to the end of the packet. */
export function bytes(offset: number, length?: number): Field<Buffer> {
  return {
    least: offset + (length ?? 0),
    end: (value) => offset + (length ?? value.length),
    read: (packet, base) => Buffer.from(packet.subarray(base + offset).subarray(0, length)),
    write: (packet, base, value) => value.copy(packet, base + offset, 0, length),
  };
}

export function textOf(padded: Buffer): string {
  const end = padded.indexOf(0);
  return padded.toString('utf8', 0, end < 0 ? undefined : end);
}

/** Longer text is cut between two characters. With no length, it runs to the end of the packet and a closing zero. */
export function text(offset: number, length?: number): Field<string> {
  const padded = bytes(offset, length);
  return {
    least: padded.least,
    end: (value) => offset + (length ?? Buffer.byteLength(value) + 1),
    read: (packet, base) => textOf(padded.read(packet, base)),
    write: (packet, base, value) => packet.write(value, base + offset, length ?? Buffer.byteLength(value)),
  };
}

export function preset<T>(field: Field<T>, value: T): Field<T> {
  return { ...field, preset: value };
}

/** An item takes `size` bytes, or more if it ends in a list of its own. */
export function list<Item extends Fields>(count: Field<number>, offset: number, size: number, item: Item): List<Item> {
  const sizeOf = (values: Values<Item>): number => Math.max(size, endOf(item, values));
  return {
    item,
    least: offset,
    end: (items) => items.reduce((end, values) => end + sizeOf(values), offset),
    read(packet, base) {
      const items: Values<Item>[] = [];
      for (let at = base + offset; items.length < count.read(packet, base); ) {
        const values = readFields(item, packet, at);
        items.push(values);
        at += sizeOf(values);
      }
      return items;
    },
    write(packet, base, items) {
      count.write(packet, base, items.length);
      let at = base + offset;
      for (const values of items) {
        writeFields(item, packet, at, values);
        at += sizeOf(values);
      }
    },
  };
}
