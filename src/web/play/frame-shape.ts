// Checks a MessagePack frame before it is decoded. msgpackr refuses false lengths by itself. But it recurses until the
// stack overflows, and no option turns off its extensions, which build regular expressions, sets, errors and more.

/** The deepest message has four levels. */
export const DEEPEST_MESSAGE = 8;

export const NOT_ONE_VALUE = 'must be exactly one MessagePack value';

/** What follows a value's first byte: `width` bytes of a count, or else `count` itself, and then that many units. */
interface Format {
  width: number;
  count: number;
  unit: 'bytes' | 'values' | 'pairs';
}

const fixed = (count: number, unit: Format['unit'] = 'bytes'): Format => ({ width: 0, count, unit });
const counted = (width: number, unit: Format['unit'] = 'bytes'): Format => ({ width, count: 0, unit });

const FORMATS = new Map<number, Format>([
  // Nil, false and true
  [0xc0, fixed(0)],
  [0xc2, fixed(0)],
  [0xc3, fixed(0)],
  // Floats, and integers without and with a sign
  ...[4, 8, 1, 2, 4, 8, 1, 2, 4, 8].map((bytes, index): [number, Format] => [0xca + index, fixed(bytes)]),
  // Text
  [0xd9, counted(1)],
  [0xda, counted(2)],
  [0xdb, counted(4)],
  [0xdc, counted(2, 'values')],
  [0xdd, counted(4, 'values')],
  [0xde, counted(2, 'pairs')],
  [0xdf, counted(4, 'pairs')],
]);

/** Undefined for binary data and extensions, which no message holds. */
function formatAt(bytes: Buffer, offset: number): Format | undefined {
  const first = bytes.readUInt8(offset);
  if (first < 0x80 || first >= 0xe0) return fixed(0);
  if (first < 0x90) return fixed(first - 0x80, 'pairs');
  if (first < 0xa0) return fixed(first - 0x90, 'values');
  if (first < 0xc0) return fixed(first - 0xa0);
  // This extension is how JavaScript's encoders write a field that is undefined.
  if (first === 0xd4 && bytes[offset + 1] === 0) return fixed(2);
  return FORMATS.get(first);
}

/** Why the frame is not to be decoded, or null. */
export function faultOfFrame(bytes: Buffer): string | null {
  /** How many values each open list or map still lacks. */
  const lacking = [1];
  let offset = 0;
  for (let left = lacking.pop(); left !== undefined; left = lacking.pop()) {
    if (left === 0) continue;
    lacking.push(left - 1);
    if (offset >= bytes.length) return NOT_ONE_VALUE;
    const format = formatAt(bytes, offset++);
    if (!format) return 'must hold no binary data and no extension';
    if (offset + format.width > bytes.length) return NOT_ONE_VALUE;
    const count = format.width === 0 ? format.count : bytes.readUIntBE(offset, format.width);
    offset += format.width;
    if (format.unit === 'bytes') offset += count;
    else if (lacking.length > DEEPEST_MESSAGE) return `must be nested at most ${DEEPEST_MESSAGE} deep`;
    else lacking.push(format.unit === 'pairs' ? 2 * count : count);
  }
  return offset === bytes.length ? null : NOT_ONE_VALUE;
}
