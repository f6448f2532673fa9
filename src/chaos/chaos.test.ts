import { describe, expect, it } from 'vitest';
import { PACK } from '../game/test-support.ts';
import { optionsFor, runSeed } from './run-seed.ts';

const options = optionsFor(PACK);

describe('the fault simulator', () => {
  const hashes = new Map();

  it.each([1, 2])('finds nothing wrong with seed %i', (seed) => {
    const { run, failure } = runSeed(options, seed);
    expect(failure).toBeNull();
    hashes.set(seed, run.engine.hash());
  });

  it('replays a seed exactly', () => {
    expect(runSeed(options, 1).run.engine.hash()).toBe(hashes.get(1));
  });
});
