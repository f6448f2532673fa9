import { type Draft, endOf, type Fields, readFields, type Values, writeFields } from './fields.ts';
import { headerSizeOf, stampLength } from './framing.ts';

/** How one packet is laid out, for reading and for writing. */
export interface Layout<F extends Fields = Fields> {
  /** The first byte, the code and any subcode in hex, as in `C1 F3 00`. */
  readonly head: string;
  readonly type: number;
  readonly code: number;
  readonly subCode: number | null;
  /** Null if it varies. */
  readonly length: number | null;
  readonly fields: F;
  /** OpenMU's layout, where that lacks the padding that the game client expects. */
  readonly packed?: Layout<F>;
}

export function packet<F extends Fields>(head: string, length: number | null, fields: F): Layout<F> {
  const [type = 0, code = 0, subCode = null] = Buffer.from(head.replaceAll(' ', ''), 'hex');
  return { head, type, code, subCode, length, fields };
}

export function orPacked<F extends Fields>(padded: Layout<F>, packed: Layout<F>): Layout<F> {
  return { ...padded, packed };
}

/** By its codes alone: a client may send any packet encrypted or not. */
export function isOf({ code, subCode }: Layout, bytes: Buffer): boolean {
  const at = headerSizeOf(bytes);
  return bytes[at] === code && (subCode === null || bytes[at + 1] === subCode);
}

/** Throws `Malformed` if the packet is too short for its fields. Bytes beyond them are ignored. */
export function read<F extends Fields>({ type, fields }: Layout<F>, bytes: Buffer): Values<F> {
  return readFields(fields, bytes, headerSizeOf(bytes) - headerSizeOf(Buffer.of(type)));
}

export function write<F extends Fields>(layout: Layout<F>, values: Draft<F>): Buffer {
  const { type, code, subCode, length, fields } = layout;
  const codes = subCode === null ? [code] : [code, subCode];
  const at = headerSizeOf(Buffer.of(type));
  const bytes = Buffer.alloc(Math.max(length ?? 0, at + codes.length, endOf(fields, values)));
  bytes[0] = type;
  bytes.set(codes, at);
  writeFields(fields, bytes, 0, values);
  return stampLength(bytes);
}
