import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PluginCard } from '../content/content.ts';
import { ContentError } from '../content/pack/problems.ts';
import { messageOf } from '../kernel/errors.ts';
import { inLanguage } from '../protocol/windows.ts';
import type { Plugin } from './api.ts';
import { hasPluginShape, shapeFaults } from './schema.ts';
import { faultsOf } from './validate.ts';

export interface LoadedPlugins {
  plugins: Plugin[];
  cards: PluginCard[];
  /** What another thread can load them from. Null if any was given as an object. */
  pluginFiles: string[] | null;
}

function faultOf(file: string, ...messages: string[]): ContentError {
  return new ContentError(messages.map((message) => ({ file, line: 1, field: '', message })));
}

async function defaultExportOf(file: string): Promise<unknown> {
  if (!existsSync(file)) throw faultOf(file, 'there is no such file');
  const module = await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw faultOf(file, `the plug-in cannot be loaded: ${messageOf(error)}`);
  });
  if (!('default' in module)) throw faultOf(file, 'the plug-in must be its default export');
  return module.default;
}

function cardOf(
  {
    name,
    commands = {},
    consoleLines = {},
    intents = {},
    content = {},
    behaviours = {},
    mechanics = {},
    effects = {},
  }: Plugin,
  code: string | Buffer,
): PluginCard {
  return {
    name,
    digest: createHash('sha256').update(code).digest('base64url'),
    commands: Object.entries(commands).map(([word, { usage = '', summary }]) => ({
      usage: `/${word} ${usage}`.trim(),
      summary: { en: inLanguage(summary, 'en'), de: inLanguage(summary, 'de') },
    })),
    consoleLines: Object.entries(consoleLines).map(([word, { usage = '', summary }]) => ({
      name: word,
      usage,
      summary,
    })),
    intents: Object.entries(intents).map(([id, { spots, maps, weight, hours }]) => ({
      id,
      spots,
      ...(maps && { maps }),
      weight,
      hours: hours ?? [0, 23],
    })),
    files: Object.keys(content),
    behaviours: Object.keys(behaviours),
    mechanics: Object.keys(mechanics),
    effects: Object.keys(effects),
  };
}

/** Each is a plug-in, or a module whose default export is one. Throws a `ContentError`. */
export async function loadPlugins(sources: readonly (Plugin | string)[] = []): Promise<LoadedPlugins> {
  const files = sources.flatMap((source) => (typeof source === 'string' ? resolve(source) : []));
  const loaded: LoadedPlugins = { plugins: [], cards: [], pluginFiles: files.length === sources.length ? files : null };
  for (const [index, source] of sources.entries()) {
    const isFile = typeof source === 'string';
    const label = isFile ? source : `plugins[${index}]`;
    const plugin = isFile ? await defaultExportOf(source) : source;
    if (!hasPluginShape(plugin)) throw faultOf(label, ...shapeFaults(plugin));
    const faults = faultsOf(plugin, loaded.plugins);
    if (faults.length > 0) throw faultOf(label, ...faults);
    const asText = (_: string, value: unknown): unknown => (typeof value === 'function' ? String(value) : value);
    loaded.plugins.push(plugin);
    loaded.cards.push(cardOf(plugin, isFile ? readFileSync(source) : JSON.stringify(source, asText)));
  }
  return loaded;
}
