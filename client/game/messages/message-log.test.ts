import { expect, test } from 'vitest';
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
