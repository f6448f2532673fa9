import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'client/**/*.test.ts', 'e2e/**/*.test.ts'],
    // Files that share a worker load the default pack once.
    isolate: false,
    // One more than two cores have, as browser and socket tests spend much of their time waiting.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
