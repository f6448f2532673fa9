import { existsSync, readdirSync, statSync } from 'node:fs';
import { ContentError } from '../pack/problems.ts';

export function refusalOf(file: string, message: string): ContentError {
  return new ContentError([{ file, line: 1, field: '', message }]);
}

export function requireEmpty(dir: string): void {
  if (existsSync(dir) && (!statSync(dir).isDirectory() || readdirSync(dir).length > 0))
    throw refusalOf(dir, 'this is not an empty folder, and nothing is overwritten');
}
