import { join } from 'node:path';
import { defaultPackDir } from '../../content/pack/layers.ts';

/** Where the built browser client is. */
export function clientDir(): string {
  return join(defaultPackDir(), '..', '..', 'dist', 'client');
}
