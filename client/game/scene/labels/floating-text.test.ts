import { expect, test } from 'vitest';
import { FloatingText } from './floating-text.ts';

const [RED, GREEN] = ['#f00', '#0f0'];

function shown(floating: FloatingText, now: number): string[] {
  const texts: string[] = [];
  const layer = { draw: (text: string) => texts.push(text) };
  floating.draw(layer, { text: (text: string) => text }, { toScreen: (point) => point }, now);
  return texts;
}

test('quick blows on one head add up, apart from heals, other heads and later blows', () => {
  const [ann, bo] = [{ head: { x: 0, y: 0 } }, { head: { x: 50, y: 0 } }];
  const floating = new FloatingText();
  floating.tally(ann, -10, 'number', RED, 0);
  floating.tally(ann, 7, 'number', GREEN, 100);
  floating.tally(bo, -1, 'number', RED, 200);
  floating.tally(ann, -5, 'number', RED, 300);
  floating.tally(ann, -2, 'number', RED, 900);
  expect(shown(floating, 1000)).toEqual(['-15', '+7', '-1', '-2']);
});
