import { basename } from 'node:path';

const OWN_FOLDER = new URL('.', import.meta.url).href;

/** The plug-in's file and line at which it was thrown, such as `dice.mjs:12`. */
export function originOf(error: unknown): string | undefined {
  const frames =
    error instanceof Error ? (error.stack ?? '').matchAll(/((?:file:\/\/)?\/[^\s():]+\.[cm]?js):(\d+):\d+/g) : [];
  const [, file, line] =
    [...frames].find(([, path = '']) => !path.startsWith(OWN_FOLDER) && !path.includes('/node_modules/')) ?? [];
  return file && `${basename(file)}:${line}`;
}
