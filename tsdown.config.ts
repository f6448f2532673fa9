import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { muster: 'src/cli/muster.ts', index: 'src/index.ts', 'sqlite-worker': 'src/storage/sqlite-worker.js' },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  hash: false,
  // dist/client is Vite's.
  clean: ['dist/*.js', 'dist/*.d.ts'],
  dts: false,
});
