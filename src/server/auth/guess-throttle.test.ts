import { expect, it } from 'vitest';
import { GUESSES_FROM_ALL, GUESSES_FROM_ONE, GuessThrottle } from './guess-throttle.ts';

it('never lets one address use up the tries of an account', () => {
  const throttle = new GuessThrottle();
  let guesses = 0;
  for (let second = 0; second < 3600; second++) {
    if (throttle.take('ann', 'stranger', second * 1000)) guesses++;
    const takeBack = throttle.take('ann', `owner ${second}`, second * 1000);
    expect(takeBack).not.toBeNull();
    takeBack();
  }
  expect(guesses).toBe(GUESSES_FROM_ONE.burst + 119);
});

it('stops a crowd of addresses for a few seconds, but not one that the account has used', () => {
  const throttle = new GuessThrottle();
  throttle.trust('ann', 'home');
  const passed = Array.from({ length: 100 }, (_, n) => throttle.take('ann', `stranger ${n}`, 0)).filter(Boolean);
  expect(passed).toHaveLength(GUESSES_FROM_ALL.burst);
  expect(throttle.take('ann', 'home', 0)).not.toBeNull();
  expect(throttle.take('bo', 'stranger 1', 0)).not.toBeNull();
  expect(throttle.take('ann', 'hotel', 5999)).toBeNull();
  expect(throttle.take('ann', 'hotel', 6000)).not.toBeNull();
});
