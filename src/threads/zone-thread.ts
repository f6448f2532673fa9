import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { HostConfig } from '../sim/engine/rules.ts';
import { disconnect, type SyncPort } from './sync-port.ts';

/** What can be sent to another thread. */
export interface SentZoneConfig extends Omit<HostConfig, 'rules'> {
  pluginFiles: string[];
}

export interface ZoneThreadData {
  name: string;
  config: SentZoneConfig;
  syncPort: SyncPort;
}

/** Resolves once the thread answers calls. If it exits, callers get a `HostLost`. */
export async function startZoneThread(data: ZoneThreadData, onError: (error: Error) => void): Promise<Worker> {
  const { syncPort } = data;
  const worker = new Worker(new URL('./zone-worker.js', import.meta.url), {
    workerData: data,
    transferList: [syncPort.port],
    execArgv: [],
  });
  worker.on('error', onError);
  worker.once('exit', () => disconnect(syncPort));
  await once(worker, 'message');
  // A program that is done with its realm may end.
  worker.unref();
  return worker;
}
