import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PluginCard } from '../content/content.ts';
import { ContentError, describeIssues, TELLING } from '../content/pack/problems.ts';
import { FITTING_BEHAVIOURS, STRUCTURE_BEHAVIOURS } from '../content/schema/siege.ts';
import type { Plugin } from './api.ts';
import { pluginSchema } from './schema.ts';
import { isBuiltInCommand } from '../game/typed-commands.ts';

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
    throw faultOf(file, `the plug-in cannot be loaded: ${error instanceof Error ? error.message : error}`);
  });
  if (!('default' in module)) throw faultOf(file, 'the plug-in must be its default export');
  return module.default;
}

function cardOf({ name, commands = {}, behaviours = {}, mechanics = {} }: Plugin, code: string | Buffer): PluginCard {
  return {
    name,
    digest: createHash('sha256').update(code).digest('base64url'),
    commands: Object.entries(commands).map(([word, { usage, summary }]) => ({
      usage: `/${word} ${usage ?? ''}`.trim(),
      summary,
    })),
    behaviours: Object.keys(behaviours),
    mechanics: Object.keys(mechanics),
  };
}

function clashesOf({ commands = {}, behaviours = {} }: Plugin): string[] {
  const reserved: readonly string[] = [...STRUCTURE_BEHAVIOURS, ...FITTING_BEHAVIOURS];
  return [
    ...Object.keys(commands).flatMap((word) => (isBuiltInCommand(`/${word}`) ? `commands.${word}` : [])),
    ...Object.keys(behaviours).flatMap((name) => (reserved.includes(name) ? `behaviours.${name}` : [])),
  ].map((field) => `${field}: is built in; choose another name`);
}

/** Each is a plug-in, or a module whose default export is one. Throws a `ContentError`. */
export async function loadPlugins(sources: readonly (Plugin | string)[] = []): Promise<LoadedPlugins> {
  const files = sources.flatMap((source) => (typeof source === 'string' ? resolve(source) : []));
  const loaded: LoadedPlugins = { plugins: [], cards: [], pluginFiles: files.length === sources.length ? files : null };
  for (const [index, source] of sources.entries()) {
    const isFile = typeof source === 'string';
    const label = isFile ? source : `plugins[${index}]`;
    const checked = pluginSchema.safeParse(isFile ? await defaultExportOf(source) : source, TELLING);
    const faults = checked.success ? clashesOf(checked.data) : describeIssues(checked.error);
    if (!checked.success || faults.length > 0) throw faultOf(label, ...faults);
    const asText = (_: string, value: unknown): unknown => (typeof value === 'function' ? String(value) : value);
    loaded.plugins.push(checked.data);
    loaded.cards.push(cardOf(checked.data, isFile ? readFileSync(source) : JSON.stringify(source, asText)));
  }
  return loaded;
}
