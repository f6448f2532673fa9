// A plug-in's files in the pack.
import { z } from 'zod';
import type { Content } from '../content/content.ts';
import type { FileCheck } from '../content/pack/load-pack.ts';
import { nearestTo } from '../content/pack/suggestion.ts';
import { messageOf } from '../kernel/errors.ts';
import type { Plugin } from './api.ts';
import { readOnly } from './read-only.ts';

const fieldsSchema = z.record(z.string(), z.unknown());

/** An empty file counts as none. */
function laidOver(initial: unknown, data: unknown): unknown {
  const [base, own] = [fieldsSchema.safeParse(initial).data, fieldsSchema.safeParse(data).data];
  return base && own ? { ...base, ...own } : (data ?? initial);
}

/** A file may have keys of its own, such as ids. So only those that are nearly a known one count as slips. */
function slipsIn(initial: unknown, data: unknown): string[] {
  const keysOf = (value: unknown): string[] => Object.keys(fieldsSchema.safeParse(value).data ?? {});
  const [known, given] = [keysOf(initial), keysOf(data)];
  return given.flatMap((key) => {
    const meant =
      !known.includes(key) &&
      nearestTo(
        key,
        known.filter((each) => !given.includes(each)),
      );
    return meant ? `${key}: is not a known field; did you mean "${meant}"?` : [];
  });
}

/** By name. */
export function ownFiles({ pluginData }: Content, { content = {} }: Plugin): unknown {
  const files = Object.entries(content).map(([name, { initial }]) => [name, laidOver(initial(), pluginData[name])]);
  return readOnly(Object.fromEntries(files));
}

export function fileCheckOf(plugins: readonly Plugin[]): FileCheck {
  return (name, data, ids) =>
    plugins.flatMap(({ content }) => {
      const file = content?.[name];
      if (!file) return [];
      try {
        const fault = file.check?.(readOnly(laidOver(file.initial(), data)), ids);
        return [...slipsIn(file.initial(), data), ...(fault ? [fault] : [])];
      } catch (error) {
        return `the plug-in cannot read it: ${messageOf(error)}`;
      }
    });
}
