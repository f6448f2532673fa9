import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { ContentError } from '../problems.ts';

/**
 * The name of a file that was meant to be this missing one, such as `Settings.yml` or Notepad's `settings.yaml.txt`.
 */
export function lookalikeOf(file: string): string | undefined {
  const dir = dirname(file);
  if (existsSync(file) || !existsSync(dir) || !statSync(dir).isDirectory()) return undefined;
  const pattern = new RegExp(`^${basename(file, '.yaml')}\\.(ya?ml|json)(\\.txt)?$`, 'i');
  return readdirSync(dir).find((name) => pattern.test(name));
}

/** For a file that need not be there. One that is nearly there must not be passed over in silence. */
export function optionalFileExists(file: string): boolean {
  const lookalike = lookalikeOf(file);
  if (lookalike === undefined) return existsSync(file);
  throw new ContentError([
    { file: dirname(file), line: 1, field: lookalike, message: `is not read; rename it to ${basename(file)}` },
  ]);
}
