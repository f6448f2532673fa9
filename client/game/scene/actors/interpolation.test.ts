import { expect, test } from 'vitest';
import { Interpolation } from './interpolation.ts';

test('steps that take three or four ticks blend into a walk that never halts', () => {
  const glide = new Interpolation({ x: 0, y: 0 });
  const strides: number[] = [];
  for (const [step, ms] of [300, 400, 300, 300, 400, 300].entries()) {
    glide.aim({ x: step + 1, y: 0 }, ms);
    for (let passed = 0; passed < ms; passed += 20) {
      const before = glide.x;
      glide.advance(20);
      if (step > 0) strides.push(glide.x - before);
    }
  }
  expect(Math.max(...strides) / Math.min(...strides)).toBeLessThan(1.35);
  glide.advance(1000);
  expect(glide).toMatchObject({ x: 6, y: 0, moving: false });
});

test('someone who is put far away is there at once', () => {
  const glide = new Interpolation({ x: 0, y: 0 });
  glide.aim({ x: 30, y: 4 }, -5000);
  expect(glide).toMatchObject({ x: 30, y: 4, moving: false });
});

test('a leap is seen on its way, even if the next step comes at once', () => {
  const glide = new Interpolation({ x: 0, y: 0 });
  glide.leap({ x: 12, y: 0 });
  glide.advance(100);
  glide.aim({ x: 13, y: 0 }, 300);
  expect(glide.x).toBeGreaterThan(3);
  expect(glide.x).toBeLessThan(6);
  glide.advance(500);
  expect(glide).toMatchObject({ x: 13, moving: false });
});
