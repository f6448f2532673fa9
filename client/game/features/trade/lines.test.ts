import { expect, test } from 'vitest';
import { PACK } from '../../../../src/game/test-support.ts';
import { tradeLine } from './lines.ts';

test("a trade reads from each partner's side", () => {
  const read = (event, reader) => tradeLine({ actor: 'Ann', target: 'Bo', ...event }, reader, { codex: PACK })?.text;
  const done = { type: 'BARTER_DONE', gave: { zen: 5, items: [] }, got: { zen: 0, items: [] } };
  expect(read(done, 'Ann')).toBe('You give Bo 5 Zen, and get nothing.');
  expect(read(done, 'Bo')).toBe('You give Ann nothing, and get 5 Zen.');
});
