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

export default defineConfig({
  root: 'client',
  plugins: [iconOutlines()],
  worker: { format: 'es' },
  build: { outDir: '../dist/client', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
});
