import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { CREATURES, FIGURES, PROP_SHAPES, RESOURCE_LOOKS, STRUCTURE_LOOKS, THEMES } from '../../src/content/looks.ts';
import { CASTLE_FRAMES, CREATURE_ANIMATIONS, FIGURE_ANIMATIONS } from './animations.ts';
import { bakeSubject } from './bake-subject.ts';
import { drawnVariant, JOINING_PROPS, MOST_WEAR, PERSONS, PORTRAIT_SIZE, subjectKey } from './subjects.ts';

const count = (length) => Array.from({ length }, (_, index) => index);
const figure = (changes) => ({
  kind: 'figure',
  figure: 'knight',
  colour: '#3a7bd5',
  seed: 0,
  gearTier: 1,
  animation: 'idle',
  frame: 0,
  facing: 1,
  ...changes,
});
const creature = (changes) => ({
  kind: 'creature',
  colour: '#8a5a3c',
  size: 1,
  animation: 'idle',
  frame: 0,
  facing: 2,
  ...changes,
});
const prop = (changes) => ({
  kind: 'prop',
  variant: 0,
  turned: false,
  theme: 'meadow',
  owner: '#c8423b',
  neighbours: 0,
  ...changes,
});

const digest = ({ image }) => createHash('sha1').update(image.data).digest('hex');
const looks = (subjects) => new Set(subjects.map((subject) => digest(bakeSubject(subject).body)));

function opaquePixels({ data }) {
  let opaque = 0;
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] > 200) opaque++;
  return opaque;
}

/** Checks that it shows, and stays within so many pixels of its anchor. Returns the picture's digest. */
function expectDrawn(subject, { aside, above, below }) {
  const { body, shadow } = bakeSubject(subject);
  const key = subjectKey(subject);
  expect(opaquePixels(body.image), key).toBeGreaterThan(60);
  expect(shadow.image.width, key).toBeGreaterThan(8);
  expect(Math.max(-body.x, body.x + body.image.width), key).toBeLessThanOrEqual(aside);
  expect(-body.y, key).toBeLessThanOrEqual(above);
  expect(body.y + body.image.height, key).toBeLessThanOrEqual(below);
  return digest(body);
}

describe('figures', () => {
  it.each(FIGURES)('draws each frame of the %s, and no two of an animation alike', (name) => {
    for (const [animation, { frames }] of Object.entries(FIGURE_ANIMATIONS)) {
      const bounds = { aside: 110, above: animation === 'ride' ? 210 : 125, below: 50 };
      const drawn = count(frames).map((frame) => expectDrawn(figure({ figure: name, animation, frame }), bounds));
      expect(new Set(drawn).size, animation).toBe(frames);
    }
  });

  it.each(['knight', 'priest', 'mage', 'ranger'])('tells apart the people and the gear of the %s', (name) => {
    const subjects = count(PERSONS).flatMap((seed) =>
      count(4).map((gearTier) => figure({ figure: name, seed, gearTier })),
    );
    expect(looks(subjects).size).toBe(subjects.length);
  });

  it('turns to eight facings', () => {
    expect(looks(count(8).map((facing) => figure({ facing }))).size).toBe(8);
  });
});

it.each(CREATURES)('draws each frame of the %s', (name) => {
  for (const [animation, { frames }] of Object.entries(CREATURE_ANIMATIONS)) {
    const drawn = count(frames).map((frame) =>
      expectDrawn(creature({ creature: name, animation, frame }), { aside: 90, above: 140, below: 50 }),
    );
    expect(new Set(drawn).size, animation).toBeGreaterThanOrEqual(Math.min(2, frames));
  }
});

describe('props', () => {
  it.each(Object.entries(PROP_SHAPES))('draws each variant of the %s about its footprint', (kind, { width, depth }) => {
    const bounds = { aside: (width + depth) * 16 + 64, above: 320, below: (width + depth) * 8 + 10 };
    for (const variant of new Set(count(8).map((each) => drawnVariant(kind, each)))) {
      expectDrawn(
        prop({
          prop: kind,
          variant,
          turned: variant % 2 === 1,
          theme: THEMES[(variant + kind.length) % THEMES.length],
        }),
        bounds,
      );
    }
  });

  it.each([...JOINING_PROPS])('joins a %s to its neighbours', (kind) => {
    expect(looks([1, 2, 3, 5, 10, 15].map((neighbours) => prop({ prop: kind, neighbours }))).size).toBe(6);
  });

  it('gives each theme its own trees', () => {
    expect(looks(THEMES.map((theme) => prop({ prop: 'oak', theme }))).size).toBe(THEMES.length);
  });

  it('marks where a lamp shines', () => {
    const { body, emitters } = bakeSubject(prop({ prop: 'lamp' }));
    expect(emitters.map(({ kind }) => kind)).toEqual(['lamp']);
    expect(emitters[0].y).toBeGreaterThan(body.y);
    expect(emitters[0].y).toBeLessThan(body.y / 2);
  });
});

describe('the castle', () => {
  const piece = (changes) => ({
    kind: 'castle',
    frame: 0,
    wear: 0,
    facing: 0,
    theme: 'highland',
    owner: '#3a7bd5',
    ...changes,
  });

  it.each(Object.entries(CASTLE_FRAMES))('draws each frame of the %s, and no two alike', (name, frames) => {
    const drawn = count(frames).map((frame) =>
      expectDrawn(piece({ piece: name, frame }), { aside: 200, above: 220, below: 80 }),
    );
    expect(new Set(drawn).size).toBe(frames);
  });

  it.each(['gate-arch', 'left-leaf', 'right-leaf', 'statue'])('shows each stage of wear on the %s', (name) => {
    expect(looks(count(MOST_WEAR + 1).map((wear) => piece({ piece: name, wear }))).size).toBe(MOST_WEAR + 1);
  });
});

it('draws nodes, the ferry and the showcase', () => {
  for (const look of RESOURCE_LOOKS)
    expectDrawn({ kind: 'node', look, colour: '#c47a45' }, { aside: 40, above: 60, below: 20 });
  for (const facing of count(8)) expectDrawn({ kind: 'ferry', facing }, { aside: 140, above: 215, below: 70 });
  expectDrawn(figure({ kind: 'showcase' }), { aside: 140, above: 320, below: 40 });
});

it('fills the frame of every portrait', () => {
  for (const of of [
    ...FIGURES.map((name) => figure({ figure: name })),
    ...CREATURES.map((name) => creature({ creature: name, size: 3 })),
    ...STRUCTURE_LOOKS.map((structure) => ({ structure, theme: 'highland', owner: '#3a7bd5' })),
  ]) {
    const { image } = bakeSubject({ kind: 'portrait', of }).body;
    expect([image.width, image.height]).toEqual([PORTRAIT_SIZE, PORTRAIT_SIZE]);
    expect(opaquePixels(image) / PORTRAIT_SIZE ** 2, subjectKey(of)).toBeGreaterThan(0.2);
  }
});

it('gives the same pixels for the same key, whatever was baked before', () => {
  const before = bakeSubject(figure({ seed: 1 }));
  bakeSubject(prop({ prop: 'inn' }));
  const after = bakeSubject(figure({ seed: 1 + PERSONS }));
  expect([digest(after.body), digest(after.shadow)]).toEqual([digest(before.body), digest(before.shadow)]);
});
