import { defineConfig } from 'tsdown';

// These reach below the public API, so they are bundled apart from what is published.
export default defineConfig({
  entry: {
    adventure: 'adventure.ts',
    agents: 'agents.ts',
    chaos: 'chaos.ts',
    market: 'market.ts',
    society: 'society.ts',
    soak: 'soak.ts',
    tactics: 'tactics.ts',
    talk: 'talk.ts',
    'sqlite-worker': '../src/storage/sqlite/sqlite-worker.js',
  },
  cwd: import.meta.dirname,
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  hash: false,
  dts: false,
});
