import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { icons } from '@iconify-json/game-icons';
import { defineConfig, type Plugin } from 'vite';
import { ICON_NAMES } from './game/widgets/icon-names.ts';

function outlineOf(name: string): string {
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`game-icons has no icon "${name}".`);
  return [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join('');
}

/** Bundles the few icons in use, out of the set's four thousand. */
function iconOutlines(): Plugin {
  const id = 'virtual:icon-outlines';
  const outlines = Object.fromEntries(ICON_NAMES.map((name) => [name, outlineOf(name)]));
  return {
    name: 'icon-outlines',
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load: (source) => (source === `\0${id}` ? `export default ${JSON.stringify(outlines)};` : null),
  };
}

/** Puts a .br and a .gz beside each script and style sheet, for the server to send as they are. */
function precompressed(): Plugin {
  // The best quality would slow every build down.
  const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
  return {
    name: 'precompressed',
    writeBundle({ dir = '' }, bundle): void {
      for (const file of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))) {
        const path = join(dir, file);
        const bytes = readFileSync(path);
        writeFileSync(`${path}.br`, brotliCompressSync(bytes, brotli));
        writeFileSync(`${path}.gz`, gzipSync(bytes));
      }
    },
  };
}

export default defineConfig({
  root: 'client',
  plugins: [iconOutlines(), precompressed()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: { index: 'client/index.html', observatory: 'client/observatory/index.html' } },
  },
});
