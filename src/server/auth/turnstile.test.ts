import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Turnstile } from './turnstile.ts';

it('runs two jobs at once and the rest in order, also after failures', async () => {
  const turnstile = new Turnstile(2);
  const started = [];
  let working = 0;
  const job = (n) => async () => {
    started.push([n, ++working]);
    await setImmediate();
    working--;
    if (n < 2) throw new Error('It failed.');
  };
  await Promise.allSettled([0, 1, 2, 3].map((n) => turnstile.pass(job(n))));
  await Promise.all([4, 5].map((n) => turnstile.pass(job(n))));
  expect(started.join(' ')).toBe('0,1 1,2 2,2 3,2 4,1 5,2');
});
