import { afterEach, expect, test } from 'vitest';
import { bilingual, firstSpoken, language } from './language.ts';

afterEach(() => {
  language.value = 'en';
});

test('sections and functions that were kept before a switch follow it', () => {
  const { bags, level } = bilingual(
    { bags: { title: 'Bags', pair: ['one', 'two'] }, level: (value: number): string => `Level ${value}` },
    { bags: { title: 'Taschen', pair: ['eins', 'zwei'] }, level: (value) => `Stufe ${value}` },
  );
  expect([bags.title, level(3)]).toEqual(['Bags', 'Level 3']);
  language.value = 'de';
  expect([...Object.values(bags), level(3)]).toEqual(['Taschen', ['eins', 'zwei'], 'Stufe 3']);
});

test('the first language that the game speaks is taken, or else English', () => {
  expect(firstSpoken([null, 'fr-FR', 'de-AT', 'en'])).toBe('de');
  expect(firstSpoken(['en', 'de'])).toBe('en');
  expect(firstSpoken(['dev', 'fr'])).toBe('en');
});
