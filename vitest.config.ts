import { defineConfig } from 'vitest/config';
import { V8_FLAGS } from './src/cli/v8-flags.ts';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: ['{src,client}/**/*.test.ts', 'e2e/*.test.ts'] } },
      // These wait out leases, kill servers and install packages, which takes many minutes.
      {
        extends: true,
        test: {
          name: 'servers',
          include: ['e2e/servers/*.test.ts'],
          testTimeout: 600_000,
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      // These play whole scenes in Chromium, which draws in software and needs the machine to itself.
      {
        extends: true,
        test: {
          name: 'system',
          include: ['e2e/system/*.test.ts'],
          testTimeout: 600_000,
          maxWorkers: 1,
          sequence: { groupOrder: 2 },
        },
      },
    ],
    // Under Vite's module runner every use of an import is a call, which slows the engine down severalfold.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: [
      ...['--import', new URL('scripts/typescript-hooks.mjs', import.meta.url).href, '--enable-source-maps'],
      // Most realms in tests die young.
      ...['--max-semi-space-size=64', ...V8_FLAGS],
    ],
    // Files that share a worker load the default pack once.
    isolate: false,
    // One more than two cores have, as browser and socket tests spend much of their time waiting.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
