import { expect, test } from 'vitest';
import { distance, type Point } from '../../../src/kernel/geometry.ts';
import { TICK_MS } from '../../../src/kernel/time.ts';
import { WALK_TILES_PER_SECOND } from '../../../src/rules/ranges.ts';
import { Prediction, type Walker } from './prediction.ts';

const FRAME_MS = 10;
const PACE = (WALK_TILES_PER_SECOND * FRAME_MS) / 1000;

function stepToward(from: Point, goal: Point): Point {
  return { x: from.x + Math.sign(goal.x - from.x), y: from.y + Math.sign(goal.y - from.y) };
}

function pathOf(from: Point, goal: Point): Point[] {
  const next = stepToward(from, goal);
  return distance(from, goal) === 0 ? [] : [...pathOf(next, goal), next];
}

/** A client and a server that walks as the zones do, `lagMs` apart each way. */
class Line {
  server: Walker = { x: 0, y: 0, facing: 0, arrives: 0, life: 'alive', riding: null, auras: [], task: null };
  goal: Point | null = null;
  step = stepToward;
  readonly shown = new Prediction(this.server);
  /** Where it was shown in each frame. */
  readonly trail: Point[] = [{ x: 0, y: 0 }];
  readonly #lagMs: number;
  #now = 0;
  #strideEnds = 0;
  #toServer: { at: number; take: () => () => void }[] = [];
  #toClient: { at: number; take: () => void }[] = [];

  constructor(lagMs: number) {
    this.#lagMs = lagMs;
  }

  /** How far it moved in each frame, in walking paces. */
  get paces(): number[] {
    return this.trail.slice(1).map((point, index) => distance(point, this.trail[index] ?? point) / PACE);
  }

  walk(goal: Point, accepted = true): void {
    const answered = this.shown.follow((from) => pathOf(from, goal), this.#now);
    const take = (): (() => void) => {
      if (accepted) this.goal = goal;
      return () => answered(accepted, this.#now);
    };
    this.#toServer.push({ at: this.#now + this.#lagMs, take });
  }

  pass(ms: number): void {
    for (const end = this.#now + ms; this.#now < end; ) {
      this.#now += FRAME_MS;
      if (this.#now % TICK_MS === 0) this.#tick();
      while ((this.#toClient[0]?.at ?? Number.POSITIVE_INFINITY) <= this.#now) this.#toClient.shift()?.take();
      this.shown.advance(this.#now);
      this.trail.push({ x: this.shown.x, y: this.shown.y });
    }
  }

  #tick(): void {
    const now = this.#now;
    const replies = this.#toServer.filter(({ at }) => at <= now).map(({ take }) => take());
    this.#toServer = this.#toServer.slice(replies.length);
    const { auras } = this.server;
    if (this.goal && distance(this.server, this.goal) > 0 && now >= this.#strideEnds && !auras.includes('root')) {
      const next = this.step(this.server, this.goal);
      const speed = WALK_TILES_PER_SECOND * (auras.includes('slow') ? 0.5 : 1) * (this.server.pace ?? 1);
      const starts = now - this.#strideEnds < TICK_MS ? this.#strideEnds : now;
      this.#strideEnds = starts + (distance(this.server, next) * 1000) / speed;
      this.server = { ...this.server, ...next, arrives: Math.ceil(this.#strideEnds / TICK_MS) };
    }
    const { server } = this;
    const frame = (): void => this.shown.applyFrame(server, now / TICK_MS, this.#now);
    this.#toClient.push(...[frame, ...replies].map((take) => ({ at: now + this.#lagMs, take })));
  }
}

function expectSettled(line: Line, tile: Point): void {
  line.pass(6000);
  expect(line.server).toMatchObject(tile);
  expect(distance(line.shown, tile)).toBeLessThan(0.01);
  expect(line.shown.moving).toBe(false);
  expect(Math.max(...line.paces)).toBeLessThan(1.51);
}

test.each([0, 75, 150])('with %i ms of lag each way, a walk starts at once and keeps an even pace', (lagMs) => {
  const line = new Line(lagMs);
  line.walk({ x: 9, y: 0 });
  line.pass(9000 / WALK_TILES_PER_SECOND - FRAME_MS);
  for (const pace of line.paces) expect(pace).toBeCloseTo(1);
  expectSettled(line, { x: 9, y: 0 });
});

test('whenever the player turns, it ends up where the server has it', () => {
  for (let ms = 500; ms < 900; ms += 30) {
    const line = new Line(150);
    line.walk({ x: 9, y: 0 });
    line.pass(ms);
    line.walk({ x: 2, y: 6 });
    expectSettled(line, { x: 2, y: 6 });
  }
});

test('whenever a key is let go, it halts without stepping back', () => {
  for (let ms = 500; ms < 900; ms += 30) {
    const line = new Line(150);
    line.walk({ x: 9, y: 0 });
    line.pass(ms);
    const { tile } = line.shown;
    line.walk(tile);
    expectSettled(line, tile);
    expect(Math.max(...line.trail.map(({ x }) => x))).toBeCloseTo(tile.x);
  }
});

test('a refusal puts it back', () => {
  const line = new Line(150);
  line.walk({ x: 9, y: 0 }, false);
  line.pass(300);
  expect(line.shown.x).toBeGreaterThan(0.5);
  expectSettled(line, { x: 0, y: 0 });
});

test('a root puts it back and holds it, and the walk goes on afterwards', () => {
  const line = new Line(150);
  line.walk({ x: 9, y: 0 });
  line.pass(1100);
  line.server = { ...line.server, auras: ['root'] };
  line.pass(1500);
  expect(distance(line.shown, line.server)).toBeLessThan(0.01);
  line.server = { ...line.server, auras: [] };
  expectSettled(line, { x: 9, y: 0 });
});

test('slowed, it stays near the server and never steps back', () => {
  const line = new Line(150);
  line.server = { ...line.server, auras: ['slow'] };
  line.walk({ x: 9, y: 0 });
  line.pass(3000);
  expect(distance(line.shown, line.server)).toBeLessThan(1.5);
  expectSettled(line, { x: 9, y: 0 });
  const xs = line.trail.map(({ x }) => x);
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
});

test('hastened, it keeps the faster pace evenly', () => {
  const line = new Line(75);
  line.server = { ...line.server, pace: 1.4 };
  line.pass(200);
  line.walk({ x: 9, y: 0 });
  line.pass(2000);
  for (const pace of line.paces.slice(20)) expect(pace).toBeCloseTo(1.4);
  expectSettled(line, { x: 9, y: 0 });
});

test.each([3, 12])('a leap of %i tiles is seen on its way, and is soon over', (x) => {
  const line = new Line(60_000);
  line.shown.applyFrame({ ...line.server, x, hasLeapt: true }, 0, 0);
  line.pass(130);
  expect(line.shown.x).toBeCloseTo(x / 2);
  line.pass(200);
  expect(line.shown).toMatchObject({ x, moving: false });
});

test('it follows a server that takes another way, or halts unasked', () => {
  const line = new Line(150);
  line.step = (from, goal) => stepToward(from, from.x < 5 ? { x: 5, y: 3 } : goal);
  line.walk({ x: 9, y: 0 });
  expectSettled(line, { x: 9, y: 0 });
  expect(Math.max(...line.trail.map(({ y }) => y))).toBeGreaterThan(2.5);

  line.walk({ x: 20, y: 0 });
  line.pass(1000);
  line.goal = null;
  expectSettled(line, { x: line.server.x, y: 0 });
});

test('it waits for a silent server, and leaps with one that sends it far off', () => {
  const line = new Line(60_000);
  line.walk({ x: 20, y: 0 });
  line.pass(5000);
  expect(line.shown.x).toBeLessThan(4);
  line.shown.applyFrame({ ...line.server, x: 40, y: 40 }, 50, 5000);
  expect(line.shown).toMatchObject({ x: 40, y: 40, moving: false });
});
