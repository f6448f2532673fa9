import { closeSync, openSync, readSync } from 'node:fs';

export const MEGABYTE = 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

class FileTooLarge extends Error {
  override readonly name = 'FileTooLarge';
}

/** Reads a file, or an open descriptor. It counts as it reads, since pipes and devices do not tell their size. */
export function readBounded(source: string | number, mostBytes: number): Buffer {
  const descriptor = typeof source === 'number' ? source : openSync(source, 'r');
  try {
    const chunks: Buffer[] = [];
    const chunk = Buffer.alloc(CHUNK_BYTES);
    for (let total = 0; total <= mostBytes; ) {
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, length)));
      total += length;
    }
    throw new FileTooLarge(`the file is larger than ${mostBytes / MEGABYTE} MB`);
  } finally {
    if (descriptor !== source) closeSync(descriptor);
  }
}
