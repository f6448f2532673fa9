import { dirname, resolve } from 'node:path';
import type { z } from 'zod';
import { type ConnectionSettings, connectionSettingsSchema } from '../connection-settings.ts';
import type { Content } from '../content.ts';
import { type Settings, settingsSchema } from '../settings.ts';
import { Origin } from './files/origin.ts';
import { readYaml } from './files/read-yaml.ts';
import { ContentError, type Problem, quote } from './problems.ts';

export const settingsFileSchema = settingsSchema.extend(connectionSettingsSchema.shape);

export type SettingsInput = z.input<typeof settingsFileSchema>;

export interface SettingsFile {
  settings: Settings;
  connections: ConnectionSettings;
}

/** The files that it names are found from its own folder. */
function split(all: Settings & ConnectionSettings, folder: string): SettingsFile {
  const { nats, postgres, trustedProxies, metricsToken, ...settings } = all;
  if (nats.credentialsFile) nats.credentialsFile = resolve(folder, nats.credentialsFile);
  for (const tls of [nats.tls, postgres.tls]) {
    for (const key of ['caFile', 'certFile', 'keyFile'] as const) if (tls?.[key]) tls[key] = resolve(folder, tls[key]);
  }
  return { settings, connections: { nats, postgres, trustedProxies, metricsToken } };
}

/**
 * Reads a YAML or JSON file, with a program's own `changes` laid over it. What both leave out has its default.
 * With a pack, they must fit that. Throws a `ContentError`.
 */
export function loadSettingsFile(file?: string, content?: Content, changes?: object): SettingsFile {
  const problems: Problem[] = [];
  const given = new Origin({ name: 'the option "settings"', lineOf: () => 1, problems }, changes ?? {});
  const read = file === undefined ? given : readYaml(file, problems);
  const own = read?.parse(settingsFileSchema);
  const settings = own && changes && file !== undefined ? given.over(own.origin).parse(settingsFileSchema) : own;
  const schedule = settings?.value.siege.schedule;
  const known = content && Object.keys(content.siege?.schedules ?? {});
  if (schedule && known && !known.includes(schedule)) {
    const hint = known.length > 0 ? `; choose from ${known.join(', ')}` : '';
    settings.origin.at('siege', 'schedule').report(`the pack has no schedule ${quote(schedule)}${hint}`);
  }
  if (!settings || problems.length > 0) throw new ContentError(problems);
  return split(settings.value, dirname(file ?? '.'));
}
