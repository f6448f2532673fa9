import type { Command } from 'commander';
import { importMu } from '../content/mu-import/import-mu.ts';
import { path } from './flags.ts';

function importTerrain(source: string, dir: string): void {
  for (const { id, name, from } of importMu(source, dir)) console.log(`${name} (${id}) is made from ${from}.`);
  console.log(`The pack is in ${dir}. Run it with: muster start --pack ${dir}`);
}

export function addPack(program: Command): void {
  program
    .command('pack')
    .description('make a content pack')
    .command('import-mu')
    .description('write a pack from a folder of MU Online terrain files')
    .argument('<SOURCE>', "the folder with a server's Terrain files, or a client's Data folder", path)
    .argument('<DIR>', 'a new or empty folder for the pack', path)
    .action(importTerrain);
}
