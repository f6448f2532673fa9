import { once } from 'node:events';
import { hostname } from 'node:os';
import type { Command } from 'commander';
import type { GatewayOptions } from '../server/cluster/gateway/start-gateway.ts';
import type { NodeOptions } from '../server/cluster/node/run-node.ts';
import { DEFAULT_BOTS, DEFAULT_REALM, nameSchema } from '../server/options.ts';
import { stopSignal } from './exit.ts';
import {
  configFlag,
  databaseFlag,
  dataFlag,
  matching,
  natsFlag,
  realmFlag,
  withGameFlags,
  withListeningFlags,
} from './flags.ts';

const NATS = 'the NATS server, with JetStream, such as nats://127.0.0.1:4222';

type NodeFlags = Omit<NodeOptions, 'realms' | 'name'> & { name?: string; realm?: string[] };

/** Being stopped while waiting for NATS is no failure. */
async function unlessStopped(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const signal = stopSignal();
  await work(signal).catch((error: unknown) => {
    if (!(signal.aborted && error instanceof Error && error.name === 'AbortError')) throw error;
  });
}

function node({ realm = [DEFAULT_REALM], name: given, ...options }: NodeFlags): Promise<void> {
  const name =
    given ??
    `${hostname()
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')}-${process.pid}`;
  return unlessStopped(async (signal) => {
    const { runNode } = await import('../server/cluster/node/run-node.ts');
    const observer = {
      onReady: (): void => console.log(`The node ${name} is ready.`),
      onHolding(held: string, secret: string | null): void {
        console.log(`The node ${name} holds the realm ${held}.`);
        if (secret)
          console.log(`Create the operator's account on any gateway, at /observatory?realm=${held}#setup=${secret}`);
      },
    };
    await runNode({ ...options, name, realms: [...new Set(realm)] }, observer, signal);
    console.error('The node is drained.');
  });
}

function gateway({ database: _, ...options }: GatewayOptions & { database?: string }): Promise<void> {
  return unlessStopped(async (signal) => {
    const { startGateway } = await import('../server/cluster/gateway/start-gateway.ts');
    const { url, muPort, stop } = await startGateway(options, signal);
    console.log(`Muster is ready at ${url}`);
    if (muPort !== null) console.log(`MU Online clients connect to port ${muPort}`);
    if (!signal.aborted) await once(signal, 'abort');
    await stop();
  });
}

export function addCluster(program: Command): void {
  const nodeCommand = program
    .command('node')
    .description('hold realms and run zones for a cluster; stopping it moves its work to the other nodes')
    .addOption(natsFlag(NATS).makeOptionMandatory())
    .addOption(databaseFlag().makeOptionMandatory())
    .option('--name <NAME>', 'what to call this node (default: its host and process)', matching(nameSchema))
    .option(
      '--realm <NAME>',
      `a realm that it may hold; may be repeated (default: ${DEFAULT_REALM})`,
      (name: string, earlier: string[] = []) => [...earlier, matching(nameSchema)(name)],
    )
    .addOption(dataFlag("for settings.yaml, and for a folder with each realm's catalog and backups"))
    .addOption(configFlag());
  withGameFlags(nodeCommand, DEFAULT_BOTS).action(node);

  withListeningFlags(program.command('gateway'))
    .description("hold players' sockets, and lead them to the cluster's realms")
    .addOption(natsFlag(NATS).makeOptionMandatory())
    .addOption(realmFlag('the realm for players who name none'))
    .addOption(configFlag())
    // So that nodes and gateways can be given the same flags.
    .addOption(databaseFlag().hideHelp())
    .action(gateway);
}
