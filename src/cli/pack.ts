import { join } from 'node:path';
import type { Command } from 'commander';
import { exportMap } from '../content/authoring/export-map.ts';
import { SCHEMA_FOLDER, writeSchemas } from '../content/authoring/json-schemas.ts';
import { newPack } from '../content/authoring/new-pack.ts';
import { importMu } from '../content/mu-import/import-mu.ts';
import { loadPlugins } from '../plugins/load.ts';
import { path, pluginFlag } from './flags.ts';

function tellHowToRun(dir: string): void {
  console.log(`The pack is in ${dir}. Run it with: muster start --pack ${/^[\w./-]+$/.test(dir) ? dir : `"${dir}"`}`);
}

export function addPack(program: Command): void {
  const pack = program.command('pack').description('make a content pack');
  pack
    .command('new')
    .description('write a small pack that extends the default one')
    .argument('<DIR>', 'a new or empty folder for the pack', path)
    .action((dir: string) => {
      console.log(`Wrote ${newPack(dir).join(', ')}.`);
      tellHowToRun(dir);
    });
  pack
    .command('schemas')
    .description('write the JSON Schemas by which editors complete and check packs and settings')
    .argument('<DIR>', 'the folder of a pack or realm', path)
    .action((dir: string) => {
      writeSchemas(dir);
      console.log(`The schemas are in ${join(dir, SCHEMA_FOLDER)}.`);
    });
  pack
    .command('export-map')
    .description('copy an inherited map into a pack, in a form that Tiled opens')
    .argument('<MAP>', "the map's id")
    .argument('<DIR>', "the pack's folder", path)
    .addOption(pluginFlag())
    .action(async (map: string, dir: string, { plugins }: { plugins?: string[] }) => {
      console.log(`Open ${exportMap(map, dir, (await loadPlugins(plugins)).cards)} in Tiled.`);
    });
  pack
    .command('import-mu')
    .description('write a pack from a folder of MU Online terrain files')
    .argument('<SOURCE>', "the folder with a server's Terrain files, or a client's Data folder", path)
    .argument('<DIR>', 'a new or empty folder for the pack', path)
    .action((source: string, dir: string) => {
      for (const { id, name, from } of importMu(source, dir)) console.log(`${name} (${id}) is made from ${from}.`);
      tellHowToRun(dir);
    });
}
