import type { Command } from 'commander';
import { DEFAULT_DATA, type RealmOptions } from '../server/options.ts';
import { JournalMismatch } from '../server/persistence/replay/replay.ts';
import { type Rerun, rerunJournal } from '../server/persistence/replay/verify.ts';
import { loadSetup } from '../server/setup.ts';
import { FAILED } from './exit.ts';
import { dataFlag, packFlag, pluginFlag, withStorageFlags } from './flags.ts';

function agrees({ stateHash, storedHash }: Rerun): boolean {
  return storedHash === null || storedHash === stateHash;
}

function describe(rerun: Rerun): string {
  const { fromTick, toTick, inputs, stateHash, storedHash } = rerun;
  const verdict = agrees(rerun) ? 'which matches the snapshot' : `which DIFFERS from the snapshot's ${storedHash}`;
  return `Ticks ${fromTick} to ${toTick}, with ${inputs} inputs: state hash ${stateHash}, ${storedHash === null ? 'with no later snapshot to compare' : verdict}.`;
}

async function replay({ json, ...options }: RealmOptions & { json?: boolean }): Promise<void> {
  const reruns = await rerunJournal(await loadSetup(options)).catch((error: unknown) => {
    throw error instanceof JournalMismatch ? new Error(`The journal cannot be replayed: ${error.message}.`) : error;
  });
  const ok = reruns.every(agrees);
  console.log(json ? JSON.stringify({ ok, reruns }) : reruns.map(describe).join('\n'));
  if (!ok) process.exitCode = FAILED;
}

export function addReplay(program: Command): void {
  withStorageFlags(program.command('replay'), dataFlag("the realm's folder").default(DEFAULT_DATA))
    .description("run a realm's journal again from a snapshot, and compare state hashes")
    .addOption(packFlag())
    .addOption(pluginFlag())
    .option('--json', 'print the result as JSON')
    .action(replay);
}
