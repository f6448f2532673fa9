// A thread that runs some of a realm's zones.

import { parentPort, workerData } from 'node:worker_threads';
import { LocalHost } from '../engine/placement/host.ts';
import { serveCall } from '../engine/placement/remote-host.ts';
import { loadPlugins } from './load-plugins.ts';
import type { SiteThreadData } from './site-thread.ts';
import { cut, serveWire } from './wire.ts';

const { name, grounds, plug }: SiteThreadData = workerData;
const { plugins } = await loadPlugins(grounds.pluginFiles);
const host = new LocalHost(name, { ...grounds, plugins });
process.on('exit', () => cut(plug));
serveWire(plug, (text, reply) => reply(serveCall(host, text)));
parentPort?.postMessage('ready');
