import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { levelsWithoutQuests } from '../content/pack/checks/check-quests.ts';
import { loadCatalog } from '../content/pack/load-catalog.ts';
import { loadPack } from '../content/pack/load-pack.ts';
import { loadSettingsFile } from '../content/pack/load-settings.ts';
import { ContentError, type Problem } from '../content/pack/problems.ts';
import { untranslatedTexts } from '../content/pack/texts.ts';
import { fileCheckOf } from '../plugins/files.ts';
import { loadPlugins } from '../plugins/load.ts';
import { OptionError, type RealmOptions } from '../server/options.ts';
import { chooseConfig, choosePack } from '../server/persistence/sources.ts';
import { findStorage, settingsFileOf, storedSources } from '../server/setup.ts';
import { DataFolder } from '../storage/data-folder.ts';
import { configFlag, dataFlag, packFlag, path, pluginFlag } from './flags.ts';

async function check(named: string | undefined, options: RealmOptions): Promise<void> {
  const { data, pack: given = named } = options;
  if (named !== undefined && named !== given) throw new OptionError('--pack: name the pack once, not twice');
  if (data !== undefined && !existsSync(data)) throw new OptionError(`--data: there is no folder ${data}`);
  const stored = await storedSources(await findStorage({ data }));
  const [pack, config] = [choosePack({ data, pack: given }, stored), chooseConfig(options, stored)];

  const problems: Problem[] = [];
  const attempt = <T>(load: () => T): T | null => {
    try {
      return load();
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      problems.push(...error.problems);
      return null;
    }
  };
  const { cards, plugins } = await loadPlugins(options.plugins);
  const content = attempt(() => loadPack(pack, cards, fileCheckOf(plugins)));
  const settingsFile = attempt(() => settingsFileOf({ data, config })) ?? undefined;
  attempt(() => loadSettingsFile(settingsFile, content ?? undefined));
  const catalog =
    content && attempt(() => loadCatalog(content, data === undefined ? null : new DataFolder(data).catalog));
  if (!content || !catalog || problems.length > 0) throw new ContentError(problems);

  const { maps, classes, monsters, items } = content;
  const counts = `${maps.size} maps, ${classes.size} classes, ${monsters.size} monsters, ${items.size} items`;
  console.log(`${pack ?? 'The default pack'} is valid: ${counts}, ${catalog.length} catalog entries.`);
  for (const faction of content.quests.size > 0 ? content.factions.keys() : [])
    for (const [lowest, highest] of levelsWithoutQuests(content.quests, faction))
      console.log(`The faction "${faction}" has no quest for levels ${lowest} to ${highest}.`);
  const untranslated = untranslatedTexts(content).map((text) => `  ${JSON.stringify(text)}`);
  if (untranslated.length > 0)
    console.log(['These texts have no translation in translations/de.yaml or en.yaml:', ...untranslated].join('\n'));
  if (settingsFile !== undefined) console.log(`${settingsFile} is valid.`);
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('validate a content pack and the settings')
    .argument('[PACK]', "the pack's folder (default: the default pack)", path)
    .addOption(packFlag())
    .addOption(pluginFlag())
    .addOption(configFlag())
    .addOption(dataFlag('also check the settings and the catalog in this folder'))
    .action(check);
}
