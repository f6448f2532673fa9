import type { Command } from 'commander';
import { loadPack } from '../content/pack/load-pack.ts';
import { JournalMismatch } from '../server/keeping/replay.ts';
import { type Rerun, rerunJournal } from '../server/keeping/verify.ts';
import { DEFAULT_DATA } from '../server/options.ts';
import { DataFolder } from '../storage/data-folder.ts';
import { FAILED } from './exit.ts';
import { dataFlag, packFlag } from './flags.ts';

function agrees({ stateHash, storedHash }: Rerun): boolean {
  return storedHash === null || storedHash === stateHash;
}

function describe(rerun: Rerun): string {
  const { fromTick, toTick, inputs, stateHash, storedHash } = rerun;
  const verdict = agrees(rerun) ? 'which matches the snapshot' : `which DIFFERS from the snapshot's ${storedHash}`;
  return `Ticks ${fromTick} to ${toTick}, with ${inputs} inputs: state hash ${stateHash}, ${storedHash === null ? 'with no later snapshot to compare' : verdict}.`;
}

async function replay({ data, pack, json }: { data: string; pack?: string; json?: boolean }): Promise<void> {
  const reruns = await rerunJournal(new DataFolder(data), loadPack(pack)).catch((error: unknown) => {
    throw error instanceof JournalMismatch ? new Error(`The journal cannot be replayed: ${error.message}.`) : error;
  });
  const ok = reruns.every(agrees);
  console.log(json ? JSON.stringify({ ok, reruns }) : reruns.map(describe).join('\n'));
  if (!ok) process.exitCode = FAILED;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description("run a realm's journal again from a snapshot, and compare state hashes")
    .addOption(dataFlag("the realm's folder").default(DEFAULT_DATA))
    .addOption(packFlag())
    .option('--json', 'print the result as JSON')
    .action(replay);
}
