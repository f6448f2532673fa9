// The tileset that Tiled shows a drawing with: a row of plain colours.
import { crc32, deflateSync } from 'node:zlib';
import type { Ground } from '../looks.ts';

export const SWATCH_FILE = 'swatches.png';
export const SWATCH_PIXELS = 16;

const COLOURS = {
  grass: '7ab04e',
  lush: '4e8c3c',
  dirt: '9c7a4e',
  road: 'c4a46c',
  cobble: 'a09c94',
  sand: 'e0cc90',
  mud: '66543c',
  snow: 'eef2f8',
  ash: '54504e',
  rock: '80807c',
  field: 'c8b048',
  planks: 'a86c38',
  shallows: '78c0d0',
  water: '3878b0',
  lava: 'e85820',
  darkness: '101014',
  blocked: 'd02030',
  safe: 'ffe860',
} satisfies Record<Ground | 'blocked' | 'safe', string>;
export type Swatch = keyof typeof COLOURS;

/** From left to right. */
export const SWATCHES = Object.keys(COLOURS).filter((key): key is Swatch => key in COLOURS);

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits for each of red, green and blue, not interlaced. */
const PNG_FORMAT = Buffer.of(8, 2, 0, 0, 0);
const UNFILTERED_ROW = '00';

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

export function swatchImage(): Buffer {
  const row = UNFILTERED_ROW + SWATCHES.map((swatch) => COLOURS[swatch].repeat(SWATCH_PIXELS)).join('');
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.concat([bigEndian(SWATCHES.length * SWATCH_PIXELS), bigEndian(SWATCH_PIXELS), PNG_FORMAT])),
    chunk('IDAT', deflateSync(Buffer.from(row.repeat(SWATCH_PIXELS), 'hex'))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
