import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLOCKED } from '../../../content/world-map.ts';
import { PACK } from '../../../game/test-support.ts';
import { contains } from '../../../kernel/geometry.ts';
import { barred } from '../../../nav/barriers.ts';
import { isOpen } from '../../../nav/grid.ts';
import { reopenZone } from '../../../sim/zone/opening.ts';
import { isInsideCastle, wardAt } from '../rules/sides.ts';
import { priceOf } from '../rules/works.ts';
import { BEFORE_GATE_5, CASTLE, JEWEL, LEVER_5, SiegeScenario } from '../test-support.ts';

const MAP = PACK.maps.get(CASTLE);
const { siege: SIEGE } = PACK;
const GATES = [
  [93, 204],
  [81, 161],
  [107, 161],
  [67, 114],
  [93, 114],
  [119, 114],
];
const blockOf = ([x, y]) => ({ x1: x - 3, y1: y, x2: x + 2, y2: y + 1 });

/** The terrain that the castle's zone walks on, as it is stored. */
function terrainIn(play) {
  const { zone } = play.engine.snapshot().zones.find((runtime) => runtime.zone.id === CASTLE);
  const { content, settings, world } = play.engine;
  return reopenZone({ content, settings, rules: world.rules.zone }, structuredClone(zone), 1, play.engine.tick).map;
}

function flood(map, start) {
  const reached = new Set([start.y * map.width + start.x]);
  const tiles = [start];
  for (const { x, y } of tiles) {
    // Diagonals too, which is more than anyone may walk.
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      const index = (y + dy) * map.width + x + dx;
      if (reached.has(index) || !isOpen(map, x + dx, y + dy)) continue;
      reached.add(index);
      tiles.push({ x: x + dx, y: y + dy });
    }
  }
  return tiles;
}

const wardsOf = (tiles) => [...new Set(tiles.map((tile) => wardAt(SIEGE, tile)))].sort();

describe("the castle's map", () => {
  it('has each ward sealed by closed gates, and joined to the next by any one open gate', () => {
    const closed = terrainIn(new SiegeScenario());
    const starts = [MAP.entry, { x: 93, y: 147 }, { x: 93, y: 194 }, { x: 93, y: 232 }];
    expect(starts.map((start) => wardsOf(flood(closed, start)))).toEqual([[-1], [0], [1], [2]]);
    expect(flood(closed, MAP.entry).some((tile) => isInsideCastle(SIEGE, tile))).toBe(false);
    for (const [index, gate] of GATES.entries()) {
      const ward = wardAt(SIEGE, { x: gate[0], y: gate[1] });
      const ajar = barred(MAP, GATES.filter((_, other) => other !== index).map(blockOf));
      expect(wardsOf(flood(ajar, starts[ward + 1]))).toEqual([ward - 1, ward]);
    }
  });

  it('has no door to the throne room, even with every gate open', () => {
    expect(flood(MAP, { x: 176, y: 212 }).every((tile) => contains(SIEGE.throneRoom, tile))).toBe(true);
  });

  it('has open ground for six tiles around each gate, lever, switch and the crown, but for walls', () => {
    const { lever, switch: switches, crown } = SIEGE.fittings;
    const posts = [...SIEGE.gate.posts, ...[lever, switches, crown].flatMap((kind) => kind.posts.map(({ at }) => at))];
    const isWall = (x, y) => GATES.some(([, row]) => x < 140 && (y === row || y === row + 1));
    for (const post of posts) {
      for (let y = post.y - 6; y <= post.y + 6; y++) {
        for (let x = post.x - 6; x <= post.x + 6; x++)
          expect(isOpen(MAP, x, y) || isWall(x, y), `${x},${y}`).toBe(true);
      }
    }
  });

  it('keeps fliers out of every ward', () => {
    const play = new SiegeScenario();
    const ann = play.fighter('Ann', { x: 93, y: 100 });
    for (const item of ['flying-licence', 'sky-drake']) play.give(ann, item);
    expect(play.type(ann, '/mount')).toBe('ok');
    expect([147, 194, 232].map((y) => play.type(ann, `/walk 93 ${y}`))).toEqual(['no-fly', 'no-fly', 'no-fly']);
  });
});

describe('a closed gate', () => {
  it('blocks six by two tiles, and opening or destroying it lifts that block alone', () => {
    const play = new SiegeScenario();
    const lord = play.lord(LEVER_5);
    const changed = () => [...terrainIn(play).flags].flatMap((flags, tile) => (flags === MAP.flags[tile] ? [] : tile));
    const tilesOf = (gates) =>
      gates
        .flatMap(([x, y]) => [0, 1].flatMap((dy) => [-3, -2, -1, 0, 1, 2].map((dx) => (y + dy) * 256 + x + dx)))
        .sort((a, b) => a - b);
    expect(changed()).toEqual(tilesOf(GATES));
    play.type(lord, '/lever');
    play.damage('gate', 1);
    expect(changed()).toEqual(tilesOf([1, 2, 3, 5].map((index) => GATES[index])));
  });

  it('leaves walls as walls, and a tile that another gate covers blocked', () => {
    const gate = {
      ...SIEGE.gate,
      posts: [
        { x: 91, y: 114 },
        { x: 95, y: 114 },
      ],
    };
    const play = new SiegeScenario({ content: { ...PACK, siege: { ...SIEGE, gate } } });
    play.damage('gate', 1);
    const terrain = terrainIn(play);
    expect([88, 89, 90, 91, 92, 93].map((x) => isOpen(terrain, x, 114))).toEqual([
      false,
      false,
      true,
      true,
      false,
      false,
    ]);
  });

  it('stops a walk that was planned before it closed', () => {
    const play = new SiegeScenario();
    const lord = play.lord(LEVER_5);
    const ann = play.fighter('Ann', { x: 93, y: 105 });
    play.type(lord, '/lever');
    expect(play.type(ann, '/walk 93 130')).toBe('ok');
    play.wait(1);
    play.type(lord, '/lever');
    play.wait(15);
    expect(play.body(ann).y).toBeLessThan(114);
    expect(play.type(ann, '/walk 93 130')).toBe('unreachable');
  });

  it('sends a walker round by another gate that is open', () => {
    const play = new SiegeScenario();
    play.hold('Idle1');
    const lord = play.lord(LEVER_5);
    const ann = play.fighter('Ann', { x: 93, y: 105 });
    play.type(ann, '/walk 93 130');
    play.type(lord, '/lever');
    play.until(() => {
      expect(contains(blockOf(GATES[4]), play.body(ann))).toBe(false);
      return play.body(ann).y === 130 && play.body(ann).x === 93;
    });
  });

  it('moves whoever stands there, logs in there, or lies there, to the nearest free tile', () => {
    const play = new SiegeScenario();
    const lord = play.lord(LEVER_5);
    play.type(lord, '/lever');
    const [ann, bo, cy] = [
      ['Ann', 114],
      ['Bo', 115],
      ['Cy', 114],
    ].map(([name, y]) => play.fighter(name, { x: 92, y, class: 'ranger' }));
    play.stage(bo, { type: 'kill' });
    play.send({ type: 'logout', who: cy });
    play.type(lord, '/lever');
    play.send({ type: 'login', who: cy });
    expect([ann, bo, cy].map((who) => play.body(who))).toMatchObject([
      { x: 92, y: 113 },
      { y: 116, corpse: { x: 92, y: 116 } },
      { x: 92, y: 113 },
    ]);
    expect(play.pets().some((pet) => contains(blockOf(GATES[4]), pet))).toBe(false);
    expect(play.engine.violations()).toEqual([]);
  });

  it('is not walked through by bots whose leader is on the other side', () => {
    const play = new SiegeScenario();
    const [lord, ann] = [play.lord(LEVER_5), play.fighter('Ann', { x: 93, y: 108 })];
    const bots = play.company('Bot', ['knight', 'mage'], { at: CASTLE, x: 93, y: 95, level: 85 });
    play.party(ann, ...bots);
    play.type(lord, '/lever');
    play.place(ann, { x: 93, y: 124 });
    play.until(() => play.body(bots[0]).y > 105);
    play.type(lord, '/lever');
    for (let second = 0; second < 30; second++) {
      play.wait(1);
      for (const bot of bots) expect(play.body(bot).y).toBeLessThan(114);
    }
    play.type(lord, '/lever');
    play.until(() => bots.every((bot) => play.body(bot).y > 115));
  });

  it('stops arrows and spells between its two sides', () => {
    const play = new SiegeScenario();
    const lord = play.lord(LEVER_5);
    const ann = play.onSide('Attack1', 'Ann', { class: 'mage', x: 93, y: 112 });
    play.hold('Start');
    expect(play.type(ann, '/cast frost-bolt Lord')).toBe('no-line-of-sight');
    play.type(lord, '/lever');
    expect(play.type(ann, '/cast frost-bolt Lord')).toBe('ok');
  });
});

describe('a lever', () => {
  it('toggles its own gate from within three tiles', () => {
    const play = new SiegeScenario();
    const lord = play.lord();
    for (const [index, [x, y]] of GATES.entries()) {
      play.place(lord, { x: x + 4, y: y + 4 });
      expect(play.type(lord, '/lever')).toBe('too-far');
      play.place(lord, { x: x + 3, y: y + 7 });
      expect(play.type(lord, '/lever')).toBe('ok');
      expect(play.status.structures.filter(({ open }) => open).map(({ number }) => number)).toEqual([index + 1]);
      play.type(lord, '/lever');
      expect(play.work('gate', index + 1).open).toBe(false);
    }
    expect(play.events('GATE_MOVED').slice(0, 2)).toMatchObject([
      { actor: 'Lord', number: 1, open: true },
      { open: false },
    ]);
    expect(play.type(play.human('Far'), '/lever')).toBe('too-far');
  });

  it('obeys the owner and its allies outside the battle, and the Defense side in it', () => {
    const play = new SiegeScenario();
    const lord = play.lord(LEVER_5);
    const ally = play.member('Friends', 'Ally', LEVER_5);
    play.guilds({ type: 'ally', guild: 'Keep', ally: 'Friends' });
    const cast = [
      lord,
      ally,
      play.onSide('Defense', 'Hired', LEVER_5),
      play.onSide('Attack1', 'Foe', LEVER_5),
      play.fighter('Nobody', LEVER_5),
    ];
    const pulls = () => cast.map((who) => play.type(who, '/lever'));
    expect(pulls()).toEqual(['ok', 'ok', 'not-owner', 'not-owner', 'not-owner']);
    play.hold('Start');
    expect(pulls()).toEqual(['ok', 'ok', 'ok', 'not-defender', 'not-defender']);
    play.siege({ type: 'side', guild: 'Keep', side: 'Attack2' });
    play.place(lord, LEVER_5);
    expect(play.type(lord, '/lever')).toBe('not-defender');
    play.stage(cast[2], { type: 'kill' });
    expect(play.type(cast[2], '/lever')).toBe('dead');
  });

  it('does nothing for a destroyed gate, and works at once when that is bought again', () => {
    const play = new SiegeScenario();
    const lord = play.lord({ ...LEVER_5, zen: 9_500_000 });
    play.damage('gate', 5);
    expect(play.type(lord, '/lever')).toBe('destroyed');
    expect(play.canWalk(lord, BEFORE_GATE_5)).toBe(true);
    play.type(lord, '/castle buy gate 5');
    expect(play.canWalk(lord, BEFORE_GATE_5)).toBe(false);
    expect(play.type(lord, '/lever')).toBe('ok');
    expect(play.canWalk(lord, BEFORE_GATE_5)).toBe(true);
  });
});

describe('levers, damage, purchases and restarts in any order', () => {
  const number = fc.integer({ min: 1, max: 6 });
  const kind = fc.constantFrom('gate', 'gate', 'statue');
  const action = fc.oneof(
    fc.record({ type: fc.constant('lever'), kind: fc.constant('gate'), number }),
    fc.record({ type: fc.constant('damage'), kind, number, amount: fc.constantFrom(1, 700_000, 9_000_000) }),
    fc.record({ type: fc.constantFrom('castle-buy', 'castle-repair'), kind, number }),
    fc.record({
      type: fc.constant('castle-upgrade'),
      kind,
      number,
      upgrade: fc.constantFrom('defense', 'life', 'regen'),
    }),
    fc.record({ type: fc.constant('restart') }),
  );
  const LIFE = {
    gate: [1_900_000, 2_500_000, 3_500_000, 5_200_000],
    statue: [1_500_000, 2_200_000, 3_400_000, 5_000_000],
  };

  it('keep terrain, health and Zen right', () => {
    const run = (actions) => {
      const play = new SiegeScenario();
      play.hold('Ready');
      const purse = { zen: 40_000_000, jewels: 20 };
      const lord = play.lord({ zen: purse.zen });
      play.give(lord, JEWEL, purse.jewels);
      const model = structuredClone(play.status.structures);
      for (const { type, amount, ...which } of actions) {
        const work = model.find((other) => other.kind === which.kind && other.number === which.number);
        if (type === 'restart') play.restart();
        else if (type === 'lever') {
          const [x, y] = GATES[which.number - 1];
          play.place(lord, { x, y: y + 4 });
          expect(play.type(lord, '/lever')).toBe(work.alive ? 'ok' : 'destroyed');
          work.open = !work.open || !work.alive;
        } else if (type === 'damage') {
          play.damage(which.kind, which.number, amount);
          if (work) work.health = Math.max(0, work.health - amount);
          if (work?.health === 0) Object.assign(work, { alive: false, open: work.kind === 'gate' });
        } else {
          const price = work ? priceOf(SIEGE, work, { type, ...which }) : 'unknown-structure';
          const pays = price.zen <= purse.zen && price.jewels <= purse.jewels;
          expect(play.as(lord, { type, ...which }) === 'ok').toBe(pays);
          if (pays) {
            purse.zen -= price.zen;
            purse.jewels -= price.jewels;
            const missing = type === 'castle-upgrade' ? work.maxHealth - work.health : 0;
            if (type === 'castle-buy')
              Object.assign(work, { alive: true, open: false, defenseLevel: 0, lifeLevel: 0, regenLevel: 0 });
            if (type === 'castle-upgrade') work[`${which.upgrade}Level`]++;
            work.maxHealth = LIFE[work.kind][work.lifeLevel];
            work.health = work.maxHealth - missing;
          }
        }
        expect(play.status.structures).toMatchObject(model.map(({ defense: _, ...record }) => record));
        expect({ zen: play.body(lord).zen, jewels: play.carried(lord, JEWEL) }).toEqual(purse);
      }
      const { flags } = terrainIn(play);
      for (const [index, [x, y]] of GATES.entries()) {
        expect((flags[y * 256 + x] & BLOCKED) === 0).toBe(model[index].open);
        play.place(lord, { x, y: y + 2 });
        expect(play.canWalk(lord, { x, y })).toBe(model[index].open);
      }
      expect(play.engine.violations()).toEqual([]);
    };
    fc.assert(fc.property(fc.array(action, { minLength: 10, maxLength: 30 }), run), { seed: 5, numRuns: 8 });
  });
});
