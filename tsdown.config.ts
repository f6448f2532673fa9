import { execFileSync } from 'node:child_process';
import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    muster: 'src/cli/muster.ts',
    index: 'src/index.ts',
    'sqlite-worker': 'src/storage/sqlite/sqlite-worker.js',
    'zone-worker': 'src/threads/zone-worker.ts',
    'relay-worker': 'src/cluster/zones/relay-worker.ts',
    'realm-worker': 'src/server/cluster/node/realm-worker.ts',
    prebuild: 'src/cli/prebuild.ts',
  },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  hash: false,
  // dist/client is Vite's.
  clean: ['dist/*.js', 'dist/*.bin'],
  dts: false,
  hooks: { 'build:done': () => void execFileSync(process.execPath, ['dist/prebuild.js'], { stdio: 'inherit' }) },
});
