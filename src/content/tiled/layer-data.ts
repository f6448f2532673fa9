import { gunzipSync, inflateSync } from 'node:zlib';
import { Decompress } from 'fzstd';
import { MAX_MAP_SIDE } from '../world-map.ts';

export const COMPRESSIONS = ['', 'zlib', 'gzip', 'zstd'] as const;

const BYTES_PER_TILE = 4;
const MOST_BYTES = MAX_MAP_SIDE * MAX_MAP_SIDE * BYTES_PER_TILE;

function unzstd(bytes: Buffer): Buffer {
  let whole = Buffer.alloc(0);
  new Decompress((block) => {
    whole = Buffer.concat([whole, block]);
    if (whole.length > MOST_BYTES) throw new RangeError('it is larger than any map');
  }).push(bytes, true);
  return whole;
}

const UNPACKERS: Record<(typeof COMPRESSIONS)[number], (bytes: Buffer) => Buffer> = {
  '': (bytes) => bytes,
  zlib: (bytes) => inflateSync(bytes, { maxOutputLength: MOST_BYTES }),
  gzip: (bytes) => gunzipSync(bytes, { maxOutputLength: MOST_BYTES }),
  zstd: unzstd,
};

/** The tile numbers of a layer that was saved as Base64. Throws if it cannot be unpacked. */
export function unpackLayer(base64: string, compression: (typeof COMPRESSIONS)[number]): number[] {
  const bytes = UNPACKERS[compression](Buffer.from(base64, 'base64'));
  return Array.from({ length: Math.floor(bytes.length / BYTES_PER_TILE) }, (_, tile) =>
    bytes.readUInt32LE(tile * BYTES_PER_TILE),
  );
}
