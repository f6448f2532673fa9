import { describe, expect, it } from 'vitest';
import { BLOCKED, SAFE } from '../world-map.ts';
import { decodeAtt } from './att.ts';
import { clientFile, serverFile, tilesBy } from './test-support.ts';

const SAMPLES = [0, 1, 2, 4, 5, 8, 0x10, 0x40, 0x41, 0xff];
const TILES = tilesBy((x, y) => (y === 7 ? (SAMPLES[x] ?? 0) : 0));
const samplesOf = (list) => [...list.slice(7 * 256, 7 * 256 + SAMPLES.length)];

describe('a terrain file', () => {
  it('of the server is walkable on the bytes 0 and 1 alone', () => {
    const { flags, chasm } = decodeAtt(serverFile(TILES), 'server', 0);
    expect(samplesOf(flags)).toEqual([0, SAFE, ...Array(8).fill(BLOCKED)]);
    expect(SAMPLES.filter((_, index) => samplesOf(chasm)[index])).toEqual([8, 0xff]);
  });

  it.each([8, 16])('of the client with %i bits a tile is judged by its bits', (bits) => {
    const tiles = bits === 16 ? TILES.map((tile) => tile | 0x100) : TILES;
    const { flags } = decodeAtt(clientFile(tiles, 30, bits), 'client', 30);
    expect(samplesOf(flags)).toEqual([0, SAFE, 0, BLOCKED, BLOCKED, BLOCKED, 0, 0, SAFE, BLOCKED]);
    expect(flags.filter((flag) => flag !== 0)).toHaveLength(6);
  });

  it('is refused for its size, its form or its map', () => {
    expect(() => decodeAtt(serverFile(TILES), 'client', 0)).toThrow('it has 65539 bytes');
    expect(() => decodeAtt(clientFile(TILES, 0, 8), 'server', 0)).toThrow('it has 65540 bytes');
    expect(() => decodeAtt(serverFile(TILES).fill(12, 2, 3), 'server', 0)).toThrow('its header is 00ff0c, not 00ffff');
    expect(() => decodeAtt(clientFile(TILES, 0, 8), 'client', 30)).toThrow('its header is 0001ffff, not 001fffff');
  });
});
