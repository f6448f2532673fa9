const SIDE = 256;
const FILE_KEY = [0xd1, 0x73, 0x52, 0xf6, 0xd2, 0x9a, 0xcb, 0x27, 0x3e, 0xaf, 0x59, 0x31, 0x37, 0xb3, 0xe7, 0xa2];
const TILE_KEY = [0xfc, 0xcf, 0xab];

export function tilesBy(tileAt: (x: number, y: number) => number): number[] {
  return Array.from({ length: SIDE * SIDE }, (_, index) => tileAt(index % SIDE, Math.floor(index / SIDE)));
}

export function serverFile(tiles: readonly number[]): Uint8Array {
  return Uint8Array.from([0, 255, 255, ...tiles]);
}

export function clientFile(tiles: readonly number[], mapNumber: number, bits: 8 | 16): Uint8Array {
  const body = bits === 8 ? tiles : tiles.flatMap((tile) => [tile & 0xff, tile >> 8]);
  let carry = 0x5e;
  return Uint8Array.from([0, mapNumber + 1, 255, 255, ...body], (plain, index) => {
    const byte = (((plain ^ (TILE_KEY[index % 3] ?? 0)) + carry) & 0xff) ^ (FILE_KEY[index % 16] ?? 0);
    carry = (byte + 0x3d) & 0xff;
    return byte;
  });
}
