import { expect, test } from 'vitest';
import { PACK } from '../../../src/game/test-support.ts';
import { dealingNews } from '../world/dealing-news.ts';
import { Journal, LINES_KEPT } from './message-log.ts';

test('a whisper outlasts a long fight, and is unread until its tab is shown', () => {
  const journal = new Journal();
  journal.write({ tone: 'whisper', text: 'psst' });
  for (let kill = 0; kill < 2 * LINES_KEPT; kill++) journal.write({ tone: 'progress', text: 'slain' });
  expect(journal.lines.value).toHaveLength(LINES_KEPT + 1);
  expect(journal.lines.value[0].text).toBe('psst');
  expect(journal.unread.value).toEqual({ whispers: 1 });
  journal.show('whispers');
  journal.write({ tone: 'party', text: 'ready?' });
  expect(journal.unread.value).toEqual({ whispers: 0, party: 1 });
});

test("a trade reads from each partner's side", () => {
  const read = (event, reader) =>
    dealingNews({ codex: PACK, maps: PACK.maps }, { actor: 'Ann', target: 'Bo', ...event }, reader)?.text;
  const done = { type: 'BARTER_DONE', gave: { zen: 5, items: [] }, got: { zen: 0, items: [] } };
  expect(read(done, 'Ann')).toBe('You give Bo 5 Zen, and get nothing.');
  expect(read(done, 'Bo')).toBe('You give Ann nothing, and get 5 Zen.');
});
