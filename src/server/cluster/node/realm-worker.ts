// The thread of one realm on a node.
import { parentPort, workerData } from 'node:worker_threads';
import { isBefore } from '../../../cluster/lease.ts';
import { Messaging } from '../../../cluster/messaging.ts';
import { connectToNats } from '../../../cluster/nats.ts';
import { NodePool } from '../../../cluster/zones/node-pool.ts';
import { openLog } from '../../log.ts';
import { buildOf } from '../../persistence/build-id.ts';
import { runRealm } from '../../runtime/run-realm.ts';
import { loadSetup } from '../../setup.ts';
import type { HeldRealmData, HeldRealmEvent } from './held-realm.ts';
import { serveRealm } from './realm-service.ts';

const COUNT_MS = 2000;

const { options, nats, node, subjectPrefix, deadline }: HeldRealmData = workerData;
const tell = (event: HeldRealmEvent): void => parentPort?.postMessage(event);
const log = openLog().child({ realm: options.realm });
const setup = await loadSetup(options, () => isBefore(deadline));
const address = { url: nats, settings: setup.connections.nats };
// The node tells of outages.
const messaging = new Messaging(await connectToNats(address, { tries: 5, log: { warn: () => undefined } }));

let stopServing = (): void => undefined;
const { realm, setupSecret, stop, stopped } = await runRealm(setup, options, {
  log,
  hostName: node,
  origins: [],
  servesMetrics: false,
  startHostPool: async () =>
    new NodePool({ address, build: buildOf(setup.content), settings: setup.settings, ownNode: node }, log),
  async open(live, http): Promise<void> {
    stopServing = serveRealm(messaging, subjectPrefix, live, http);
  },
  onStopping: () => stopServing(),
});
tell({ type: 'ready', setupSecret });
setInterval(() => tell({ type: 'players', count: realm.sessionManager.players }), COUNT_MS);
parentPort?.once('message', () => stop().catch(() => undefined));
await stopped.finally(() => messaging.close());
process.exit();
