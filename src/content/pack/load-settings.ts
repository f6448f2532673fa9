import type { Content } from '../content.ts';
import { defaultSettings, type Settings, settingsSchema } from '../settings.ts';
import { ContentError, type Problem, quote } from './problems.ts';
import { readYaml } from './read-yaml.ts';

/** Reads a YAML or JSON file; what it leaves out has its default. With a pack, it must fit that. Throws a `ContentError`. */
export function loadSettings(file?: string, content?: Content): Settings {
  if (file === undefined) return defaultSettings();
  const problems: Problem[] = [];
  const settings = readYaml(file, problems)?.parse(settingsSchema);
  const schedule = settings?.value.siege.schedule;
  const known = content && Object.keys(content.siege?.schedules ?? {});
  if (schedule && known && !known.includes(schedule)) {
    const hint = known.length > 0 ? `; choose from ${known.join(', ')}` : '';
    settings.origin.at('siege', 'schedule').report(`the pack has no schedule ${quote(schedule)}${hint}`);
  }
  if (!settings || problems.length > 0) throw new ContentError(problems);
  return settings.value;
}
