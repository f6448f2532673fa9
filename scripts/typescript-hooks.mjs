// Lets Node import TypeScript. Preload it with `node --import`.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';

// Node runs hooks on a thread of its own, where it imports this file again.
const AS_HOOKS = `${import.meta.url}?hooks`;
if (!import.meta.url.endsWith('?hooks')) register(AS_HOOKS);

// Every test process and worker thread imports the same thousand files.
const CACHE = fileURLToPath(new URL('../node_modules/.cache/typescript-hooks/', import.meta.url));

async function transform(text, file) {
  const { transformWithOxc } = await import('vite');
  const { code, map } = await transformWithOxc(text, file, { sourcemap: true });
  const inlineMap = Buffer.from(JSON.stringify(map)).toString('base64');
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${inlineMap}`;
}

export async function load(url, context, nextLoad) {
  if (!url.startsWith('file:') || !new URL(url).pathname.endsWith('.ts')) return nextLoad(url, context);
  const file = fileURLToPath(url);
  const text = readFileSync(file, 'utf8');
  const cached = CACHE + createHash('sha256').update(`${file}\0${text}`).digest('hex');
  if (!existsSync(cached)) {
    // Another process may be reading it already.
    const draft = CACHE + randomUUID();
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, await transform(text, file));
    renameSync(draft, cached);
  }
  return { format: 'module', source: readFileSync(cached, 'utf8'), shortCircuit: true };
}
