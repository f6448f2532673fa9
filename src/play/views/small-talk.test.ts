import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultSettings } from '../../content/settings.ts';
import { ticks } from '../../kernel/time.ts';
import { SmallTalkFilter } from './small-talk.ts';

const chat = (key, channel = 'say') => ({
  type: 'CHAT',
  actor: 'Bo',
  channel,
  text: 'Hello',
  ...(key && { line: { key, variant: 0, values: {} } }),
});

function exhausted() {
  const filter = new SmallTalkFilter(defaultSettings().bots.smallTalkPerMinute);
  for (let tick = 0; tick < 6; tick++) expect(filter.admits(chat('talk.square'), tick)).toBe(true);
  return filter;
}

describe('the filter on small talk', () => {
  it('lets a seventh line through only when the first is more than a minute old', () => {
    const filter = exhausted();
    expect(filter.admits(chat('talk.square'), 6)).toBe(false);
    expect(filter.admits(chat('talk.square'), ticks(60))).toBe(false);
    expect(filter.admits(chat('talk.square'), ticks(60) + 1)).toBe(true);
    expect(filter.admits(chat('talk.square'), ticks(60) + 1)).toBe(false);
  });

  it("counts each channel by itself, and never holds back answers, farewells or people's words", () => {
    const filter = exhausted();
    for (const event of [chat('trade.offer', 'trade'), chat('answer.rest'), chat('farewell.party'), chat(null)]) {
      expect(filter.admits(event, 10)).toBe(true);
    }
  });

  it('holds the limit in every minute, wherever it starts', () => {
    fc.assert(
      fc.property(fc.nat(8), fc.array(fc.nat(3000), { size: 'large' }), (limit, moments) => {
        const filter = new SmallTalkFilter(limit);
        const passed = moments.sort((a, b) => a - b).filter((tick) => filter.admits(chat('talk.rest'), tick));
        return passed.every((start) => passed.filter((tick) => tick >= start && tick <= start + 600).length <= limit);
      }),
    );
  });
});
