// MU Online's terrain files, in the server's plain form and the client's encrypted one.
import { BLOCKED, SAFE, type Terrain } from '../world-map.ts';

const MU_MAP_SIDE = 256;
const TILES = MU_MAP_SIDE * MU_MAP_SIDE;
const LAST_TILE = MU_MAP_SIDE - 1;

export type AttForm = 'server' | 'client';

/** The client's tiles have one byte each, or two. */
const ATT_SIZES: Record<AttForm, readonly number[]> = {
  server: [3 + TILES],
  client: [4 + TILES, 4 + 2 * TILES],
};

const SAFE_BIT = 0x01;
const BLOCKED_BIT = 0x04;
const NO_GROUND_BIT = 0x08;

const FILE_KEY = Buffer.from('d17352f6d29acb273eaf593137b3e7a2', 'hex');
const TILE_KEY = Buffer.from('fccfab', 'hex');
const FIRST_CARRY = 0x5e;
const CARRY_STEP = 0x3d;

/** Its flags are `BLOCKED` and `SAFE` alone. */
export interface MuTerrain extends Terrain {
  /** The blocked tiles that have no ground at all. */
  chasm: boolean[];
}

export function requireSize(form: AttForm, size: number): void {
  if (ATT_SIZES[form].includes(size)) return;
  throw new Error(`it has ${size} bytes, but a terrain file of the ${form} has ${ATT_SIZES[form].join(' or ')}`);
}

function decrypted(file: Uint8Array): Uint8Array {
  let carry = FIRST_CARRY;
  return file.map((byte, index) => {
    const plain =
      ((byte ^ (FILE_KEY[index % FILE_KEY.length] ?? 0)) - carry) ^ (TILE_KEY[index % TILE_KEY.length] ?? 0);
    carry = byte + CARRY_STEP;
    return plain;
  });
}

/** One byte a tile. The high byte of a wide tile says nothing about walking or safety. */
function tilesAfter(header: readonly number[], bytes: Uint8Array): Uint8Array {
  const [expected, found] = [Buffer.from(header), Buffer.from(bytes.subarray(0, header.length))];
  if (!expected.equals(found))
    throw new Error(
      `its header is ${found.toString('hex')}, not ${expected.toString('hex')}, so it is of another form or another map`,
    );
  const bytesPerTile = (bytes.length - header.length) / TILES;
  return bytes.subarray(header.length).filter((_, index) => index % bytesPerTile === 0);
}

/** Servers walk only on the bytes 0 and 1. The client tests bits, and its files set others on open ground. */
function isWalkable(form: AttForm, tile: number): boolean {
  return form === 'server' ? tile <= SAFE_BIT : (tile & (BLOCKED_BIT | NO_GROUND_BIT)) === 0;
}

/** Throws if the file is not what its name says. */
export function decodeAtt(file: Uint8Array, form: AttForm, mapNumber: number): MuTerrain {
  requireSize(form, file.length);
  const tiles =
    form === 'server'
      ? tilesAfter([0, LAST_TILE, LAST_TILE], file)
      : tilesAfter([0, mapNumber + 1, LAST_TILE, LAST_TILE], decrypted(file));
  return {
    width: MU_MAP_SIDE,
    height: MU_MAP_SIDE,
    flags: tiles.map((tile) => (!isWalkable(form, tile) ? BLOCKED : tile & SAFE_BIT ? SAFE : 0)),
    chasm: Array.from(tiles, (tile) => (tile & NO_GROUND_BIT) !== 0),
  };
}
