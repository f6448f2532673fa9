// A plug-in's files in the pack.
import type { Content } from '../content/content.ts';
import type { FileCheck } from '../content/pack/load-pack.ts';
import { messageOf } from '../kernel/errors.ts';
import type { Plugin } from './api.ts';
import { readOnly } from './read-only.ts';

/** By name. One that the pack lacks has its first value. */
export function ownFiles({ pluginData }: Content, { content = {} }: Plugin): unknown {
  const files = Object.entries(content).map(([name, { initial }]) => [name, pluginData[name] ?? initial()]);
  return readOnly(Object.fromEntries(files));
}

export function fileCheckOf(plugins: readonly Plugin[]): FileCheck {
  return (name, data) =>
    plugins.flatMap(({ content }) => {
      try {
        // An empty file counts as none.
        return (data !== null && data !== undefined && content?.[name]?.check?.(readOnly(data))) || [];
      } catch (error) {
        return `the plug-in cannot read it: ${messageOf(error)}`;
      }
    });
}
