import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { camp, groundWith, PACK, Scenario } from './test-support.ts';

const NEARLY_MIDNIGHT = Date.UTC(2027, 0, 4, 23, 58);

function run(setup, pieces = 1) {
  const play = new Scenario({ bots: 120, clock: NEARLY_MIDNIGHT, ...setup });
  for (let piece = 0; piece < pieces; piece++) {
    if (piece > 0) play.reload();
    play.wait(280 / pieces);
  }
  return { hash: play.engine.hash(), log: play.log };
}

describe('a seeded realm', () => {
  const first = run({});

  it('is busy, with people changing maps', () => {
    for (const type of ['KILL', 'MAP_CHANGED', 'CHAT'])
      expect(first.log.some((event) => event.type === type)).toBe(true);
  });

  it('runs the same twice', () => expect(run({})).toEqual(first));
  it('runs the same when saved and loaded along the way', () => expect(run({}, 7)).toEqual(first));
  it('runs the same with messages cloned and zones shuffled', () => expect(run({ scramble: true })).toEqual(first));
  it('runs differently with another seed', () => expect(run({ seed: 2 }).hash).not.toBe(first.hash));

  it('is not changed by being looked at, or by loading', () => {
    const play = new Scenario({ bots: 40 });
    play.wait(30);
    const hash = play.engine.hash();
    for (const { id } of play.engine.residents()) {
      for (const look of ['inspect', 'view', 'why', 'dayPlan', 'personality'])
        expect(play.engine[look](id)).not.toBeUndefined();
    }
    play.reload();
    expect(play.engine.hash()).toBe(hash);
  });
});

describe('a realm whose bots prepare, travel and fight through dungeons', () => {
  function evening(setup, pieces = 1) {
    const play = new Scenario({ bots: 250, clock: Date.UTC(2027, 0, 4, 17, 49), ...setup });
    // Most of the preparation is skipped.
    play.send({ type: 'clock', clock: Date.UTC(2027, 0, 4, 17, 59) });
    play.as(play.human('Ann', { level: 85 }), { type: 'queue', wish: null });
    for (let piece = 0; piece < pieces; piece++) {
      if (piece > 0) play.reload();
      play.wait(240 / pieces);
    }
    return { hash: play.engine.hash(), log: play.log };
  }

  it('runs the same when scrambled, and when saved and loaded along the way', () => {
    const first = evening({});
    for (const type of ['TRAVEL_SHARED_ROUTE', 'QUEUE_OFFER', 'INSTANCE_ENTERED'])
      expect(first.log.some((event) => event.type === type)).toBe(true);
    expect(evening({ scramble: true }, 16)).toEqual(first);
  });
});

describe('the invariants', () => {
  it.each([
    ['5 Zen made without a recorded cause.', (ann) => Object.assign(ann, { zen: 5 })],
    ['1 bread lost without a recorded cause.', (ann) => ann.bag.pop()],
    ['Ann is inside a wall at proving-ground 48,2.', (ann) => Object.assign(ann, { x: 48, y: 2 })],
    ['Ann is alive with 0 of', (ann) => Object.assign(ann, { health: 0 })],
  ])('report: %s', (violation, corrupt) => {
    const play = new Scenario();
    const ann = play.human('Ann');
    play.give(ann, 'bread');
    corrupt(play.body(ann));
    expect(play.engine.violations()).toEqual([expect.stringContaining(violation)]);
  });

  it('hold, and every input is answered once, whatever players and the operator do', () => {
    const content = groundWith({
      spawns: [camp('young-wolf', 20, 20, 32, 3)],
      npcs: [{ npc: 'outfitter', x: 17, y: 32, facing: 0 }],
    });
    const who = fc.integer({ min: 1, max: 5 });
    const target = fc.oneof(who, fc.integer({ min: 100_300_000, max: 100_300_004 }));
    const item = fc.constantFrom('bread', 'healing-potion', 'fine-iron-sword', 'constructor');
    const count = fc.integer({ min: 1, max: 3 });
    const tile = fc.integer({ min: 10, max: 70 });
    const of = (type, fields = {}) => fc.record({ type: fc.constantFrom(...[type].flat()), ...fields });
    const command = fc.oneof(
      of('walk', { x: tile, y: tile }),
      of(['attack', 'loot', 'select'], { target }),
      of('ability', { ability: fc.constantFrom(...PACK.abilities.keys()), target }),
      of(['use', 'equip', 'discard', 'buy', 'sell'], { item, count, vendor: fc.constant(100_000_000) }),
      of(['release', 'stop', 'resurrect'], { at: fc.constantFrom('corpse', 'graveyard') }),
    );
    const staging = fc.oneof(
      of(['kill', 'revive']),
      of('give', { item, count }),
      of('phase', { phase: fc.nat(1) }),
      of('place', { map: fc.constantFrom('proving-ground', 'larkmead'), x: tile, y: tile }),
    );
    const input = fc.oneof(
      { weight: 6, arbitrary: of('command', { who, command }) },
      { weight: 2, arbitrary: of('stage', { who, staging }) },
      { weight: 1, arbitrary: of(['login', 'logout'], { who }) },
    );
    fc.assert(
      fc.property(
        fc.array(fc.array(input, { minLength: 1, maxLength: 4 }), { minLength: 40, maxLength: 60 }),
        (bursts) => {
          const play = new Scenario({ content });
          play.human('Ann', { class: 'ranger', zen: 500 });
          play.human('Bo', { class: 'mage', faction: 'dusk' });
          play.bot('Cy', { class: 'ranger', intent: 'adventure' });
          play.bot('Di', { class: 'priest', faction: 'dusk', intent: 'pvp' });
          for (const [last, ...others] of bursts) {
            for (const other of others) play.engine.submit(other);
            play.send(last);
            play.wait(1);
          }
          expect(play.unanswered()).toEqual([]);
          expect(play.engine.violations()).toEqual([]);
          expect(play.events('BOT_FAULT')).toEqual([]);
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('a stored realm', () => {
  it('opens on a map that has changed, with its people moved out of new walls', () => {
    const play = new Scenario();
    const ann = play.bot('Ann', { class: 'ranger', zen: 7 });
    const flags = PACK.maps.get('proving-ground').flags.map((flag, tile) => (tile % 64 === 16 ? 1 : flag));
    play.reload(groundWith({ flags, spawns: [camp('young-wolf', 1, 40, 40)] }));
    play.wait(5);
    expect(play.engine.violations()).toEqual([]);
    expect([play.body(ann).zen, play.monsters().length, play.pets().length]).toEqual([7, 1, 1]);
  });
});
