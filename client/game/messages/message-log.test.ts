import { expect, test } from 'vitest';
import { LINES_KEPT, MessageLog } from './message-log.ts';

test('a whisper outlasts a long fight, and is unread until its tab is shown', () => {
  const messages = new MessageLog();
  messages.write({ tone: 'whisper', text: 'psst' });
  for (let kill = 0; kill < 2 * LINES_KEPT; kill++) messages.write({ tone: 'progress', text: 'slain' });
  expect(messages.lines.value).toHaveLength(LINES_KEPT + 1);
  expect(messages.lines.value[0].text).toBe('psst');
  expect(messages.unread.value).toEqual({ whispers: 1 });
  messages.show('whispers');
  messages.write({ tone: 'party', text: 'ready?' });
  expect(messages.unread.value).toEqual({ whispers: 0, party: 1 });
});
