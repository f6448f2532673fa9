// What it costs to spread a realm over two nodes. It needs NATS and PostgreSQL, so it runs only when it is named.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, muster, simulate, ticksText } from './support.mjs';

const LAUNCHER = fileURLToPath(new URL('../scripts/cluster.mjs', import.meta.url));
const NODES_START_MS = 15_000;

async function natsAddressOf(launcher) {
  for await (const line of createInterface(launcher.stdout)) {
    const [address] = line.match(/nats:\/\/[\d.:]+/) ?? [];
    if (address) return address;
  }
  throw new Error('The cluster did not start.');
}

export async function cluster() {
  const launcher = spawn(process.execPath, [LAUNCHER, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(launcher, 'exit');
  try {
    const nats = await natsAddressOf(launcher);
    launcher.stdout.resume();
    await sleep(NODES_START_MS);
    // The cluster's own realm must not compete for the cores.
    muster(['console', '--nats', nats, 'pause']);
    for (const bots of [1000, 5000]) {
      const span = ['--bots', bots, '--from', '2027-01-04T19:57Z', '--for', '6m'];
      const [alone, spread] = [simulate(...span), simulate(...span, '--nats', nats)];
      console.log(`${bots.toLocaleString('en')} bots in one process: ${ticksText(alone.cost.tickMs)}`);
      console.log(`  With zones on ${Object.keys(spread.zonesByHost).join(', ')}: ${ticksText(spread.cost.tickMs)}`);
      expect(spread.stateHash === alone.stateHash, 'the same state hash');
    }
  } finally {
    launcher.kill();
    await ended;
  }
}
