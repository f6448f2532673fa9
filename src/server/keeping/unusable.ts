import { FolderInUse } from '../../storage/data-folder.ts';
import { Fenced } from '../../storage/depot.ts';
import { messageOf, OptionError } from '../options.ts';

/** Whatever goes wrong in the work is put down to this file or folder. */
export async function blaming<T>(path: string, work: () => T | Promise<T>, flag = '--data'): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof FolderInUse || cause instanceof OptionError || cause instanceof Fenced) throw cause;
    throw new OptionError(`${flag}: cannot use ${path}: ${messageOf(cause)}`, { cause });
  }
}
