// A backup ends with a checksum of all its other bytes. SQLite reads no further than its last page, and so ignores that.
import { createHash } from 'node:crypto';
import { appendFile, readFile } from 'node:fs/promises';

const MARK = '\nmuster-sha256 ';
const TRAILER_BYTES = MARK.length + 64;

function trailerOf(database: Buffer): string {
  return MARK + createHash('sha256').update(database).digest('hex');
}

export async function appendChecksum(file: string): Promise<void> {
  await appendFile(file, trailerOf(await readFile(file)));
}

/** Gives the database's own bytes. Throws if there is a checksum and it is wrong. */
export async function readChecked(file: string): Promise<{ database: Buffer; hasChecksum: boolean }> {
  const bytes = await readFile(file);
  const [database, trailer] = [bytes.subarray(0, -TRAILER_BYTES), bytes.subarray(-TRAILER_BYTES).toString('latin1')];
  if (!trailer.startsWith(MARK)) return { database: bytes, hasChecksum: false };
  if (trailer !== trailerOf(database)) throw new Error('it is damaged: its checksum does not match');
  return { database, hasChecksum: true };
}
