import { defaultSettings, type Settings, settingsSchema } from '../settings.ts';
import { ContentError, type Problem } from './problems.ts';
import { readYaml } from './read-yaml.ts';

/** Reads a YAML or JSON file; what it leaves out has its default. Throws a `ContentError`. */
export function loadSettings(file?: string): Settings {
  if (file === undefined) return defaultSettings();
  const problems: Problem[] = [];
  const settings = readYaml(file, problems)?.parse(settingsSchema);
  if (!settings) throw new ContentError(problems);
  return settings.value;
}
