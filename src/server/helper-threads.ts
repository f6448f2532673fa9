import type { Log } from '../play/host.ts';
import { ThreadPool } from '../threads/thread-pool.ts';
import { openLog } from './log.ts';
import type { RealmOptions } from './options.ts';
import type { Setup } from './setup.ts';

/** With one thread, the pool is empty. */
export function startHelperThreads({ threads = 1 }: RealmOptions, setup: Setup, log?: Log): Promise<ThreadPool> {
  return ThreadPool.start(threads, setup, (err) => (log ?? openLog()).error({ err }, 'A thread has crashed.'));
}
