import type { Log } from '../../play/host.ts';
import { ThreadPool } from '../../threads/thread-pool.ts';
import type { ZoneHostPool } from '../../threads/zone-host-pool.ts';
import { openLog } from '../log.ts';
import { OptionError, type RealmOptions } from '../options.ts';
import { buildOf } from '../persistence/build-id.ts';
import type { Setup } from '../setup.ts';

/** With one thread, the pool is empty. */
export function startThreadPool({ threads = 1 }: RealmOptions, setup: Setup, log?: Log): Promise<ThreadPool> {
  const { content, settings, pluginFiles } = setup;
  if (threads > 1 && !pluginFiles)
    throw new OptionError('plugins: must be given as files when there are several threads');
  return ThreadPool.start(threads, { content, settings, pluginFiles: pluginFiles ?? [] }, (err) =>
    (log ?? openLog()).error({ err }, 'A thread has crashed.'),
  );
}

/** For a run with no sockets. It waits for the nodes that are there. */
export async function startNodePool(url: string, { content, settings, connections }: Setup): Promise<ZoneHostPool> {
  const { NodePool } = await import('../../cluster/zones/node-pool.ts');
  const address = { url, settings: connections.nats };
  const pool = new NodePool({ address, build: buildOf(content), settings, ownNode: null }, openLog());
  try {
    await pool.gathered;
    return pool;
  } catch (error) {
    await pool.close();
    throw error;
  }
}
