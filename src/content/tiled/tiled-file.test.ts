import { join } from 'node:path';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { folderWith } from '../pack/test-support.ts';
import { TiledFile } from './tiled-file.ts';

const JSON_TEXT = '{\r\n  "name": "Höhle"\r\n}';

function read(contents: string | Buffer): unknown {
  return new TiledFile(join(folderWith({ 'a.tmj': contents }), 'a.tmj')).parse(z.unknown());
}

it.each(['utf8', 'utf16le'] as const)('reads %s with a byte-order mark', (encoding) => {
  expect(read(Buffer.from(`\uFEFF${JSON_TEXT}`, encoding))).toEqual({ name: 'Höhle' });
});

it('tells bytes that are no text from text that is no map', () => {
  expect(() => read(Buffer.from(JSON_TEXT, 'utf16le'))).toThrow('save the file as UTF-8');
  expect(() => read('a map')).toThrow('this is not a Tiled file');
});
