// A thread that runs some of a realm's zones.

import { parentPort, workerData } from 'node:worker_threads';
import { rulesWith } from '../game/rules.ts';
import { loadPlugins } from '../plugins/load.ts';
import { LocalHost } from '../sim/engine/placement/host.ts';
import { serveCall } from '../sim/engine/placement/remote-host.ts';
import { answerCalls, disconnect } from './sync-port.ts';
import type { ZoneThreadData } from './zone-thread.ts';

const { name, config, syncPort }: ZoneThreadData = workerData;
const { plugins } = await loadPlugins(config.pluginFiles);
const host = new LocalHost(name, { ...config, rules: rulesWith(plugins) });
process.on('exit', () => disconnect(syncPort));
answerCalls(syncPort, (text, reply) => reply(serveCall(host, text)));
parentPort?.postMessage('ready');
