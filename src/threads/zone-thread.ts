import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { HostConfig } from '../sim/engine/rules.ts';
import { cut, type Plug } from './wire.ts';

/** What can be sent to another thread. */
export interface SentZoneConfig extends Omit<HostConfig, 'rules'> {
  pluginFiles: string[];
}

export interface ZoneThreadData {
  name: string;
  config: SentZoneConfig;
  plug: Plug;
}

/** Resolves once the thread serves the wire. Terminating it cuts the wire. */
export async function startZoneThread(data: ZoneThreadData, onError: (error: Error) => void): Promise<Worker> {
  const { plug } = data;
  const worker = new Worker(new URL('./zone-worker.js', import.meta.url), {
    workerData: data,
    transferList: [plug.port],
    execArgv: [],
  });
  worker.on('error', onError);
  worker.once('exit', () => cut(plug));
  await once(worker, 'message');
  // A program that is done with its realm may end.
  worker.unref();
  return worker;
}
