import { distance, facingToward, type Point, within } from '../../../src/kernel/geometry.ts';
import { TICK_MS } from '../../../src/kernel/time.ts';
import type { CharacterView } from '../../../src/protocol/views.ts';
import { FLIGHT_TILES_PER_SECOND, GHOST_TILES_PER_SECOND, WALK_TILES_PER_SECOND } from '../../../src/rules/ranges.ts';
import { LEAP_MS } from '../world/leaps.ts';

export interface Walker
  extends Pick<CharacterView, 'x' | 'y' | 'facing' | 'arrives' | 'life' | 'riding' | 'auras' | 'task'> {
  /** What the stat `speed` multiplies its walk by. */
  pace?: number;
  /** Whether a blow or spell has just moved it here. */
  hasLeapt?: boolean;
}
/** The tiles that the server is expected to take from there, last step first. */
export type Plan = (from: Point) => Point[];

/** Steps that were not foreseen are shown this late, so that the next is known before the last one ends. */
const LAG_MS = 140;
/** Nobody walks this far in one step. */
const LEAP_TILES = 5;
const LANDED_TILES = 0.1;
/** A wrong guess is made good at no more than this many times the character's speed. */
const CATCH_UP_SPEED = 1.5;
/** It walks on for this long without word from the server. */
const LONGEST_LEAD_MS = 900;
/** A server that has all commands and stands still for this many ticks is not going to follow. */
const IDLE_TICKS = 2;

function isCarried({ riding }: Walker): boolean {
  return riding === 'ferry' || riding === 'taxi';
}

function isHeld(walker: Walker): boolean {
  return walker.life === 'dead' || isCarried(walker) || walker.auras.some((aura) => aura === 'root' || aura === 'stun');
}

function tilesPerMs({ riding, life, pace = 1 }: Walker): number {
  if (riding) return FLIGHT_TILES_PER_SECOND / 1000;
  return (pace * (life === 'ghost' ? GHOST_TILES_PER_SECOND : WALK_TILES_PER_SECOND)) / 1000;
}

/**
 * Where the player's character is shown. It takes the steps that the server will take, a round trip sooner, and ticks
 * them off as they are reported. Times are in milliseconds on any one clock.
 */
export class Prediction implements Point {
  x: number;
  y: number;
  facing: number;
  /** The tile that it stands on or is stepping onto. */
  tile: Point;
  #server: Walker;
  #tick = 0;
  #now = 0;
  #plan: Plan | null = null;
  #path: Point[] = [];
  /** Steps taken here and not yet reported, oldest first. */
  #unconfirmed: Point[] = [];
  /** When it is to be seen on `tile`, and when its next step may begin. */
  #arrival = 0;
  #nextStep = 0;
  #unanswered = 0;
  #answeredAtTick = 0;
  #roundTrip = TICK_MS;
  /** The share of its speed that a slowing aura leaves, which only the server's steps tell. */
  #speedShare = 1;
  #leaping = false;

  constructor(walker: Walker) {
    this.#server = walker;
    this.tile = { x: walker.x, y: walker.y };
    this.x = walker.x;
    this.y = walker.y;
    this.facing = walker.facing;
  }

  get moving(): boolean {
    return !within(this, this.tile, 0.001);
  }

  /** Call on sending a command to walk, and call what it returns with the server's answer. */
  follow(plan: Plan, now: number): (accepted: boolean, now: number) => void {
    this.advance(now);
    this.#plan = plan;
    this.#path = plan(this.tile);
    this.#nextStep = Math.max(this.#nextStep, now);
    this.#unanswered++;
    this.advance(now);
    return (accepted, answeredAt) => {
      this.advance(answeredAt);
      this.#unanswered--;
      this.#answeredAtTick = this.#tick;
      this.#roundTrip += (Math.min(LONGEST_LEAD_MS, answeredAt - now) - this.#roundTrip) / 4;
      if (accepted || this.#plan !== plan) return;
      this.#dropPlan();
      this.#resync();
    };
  }

  /** Foresees no further steps. */
  release(now: number): void {
    this.advance(now);
    this.#dropPlan();
  }

  /** Call after every frame. */
  applyFrame(walker: Walker, tick: number, now: number, newMap = false): void {
    this.advance(now);
    const before = this.#server;
    this.#server = walker;
    this.#tick = tick;
    const stride = distance(before, walker);
    if (!walker.auras.includes('slow')) this.#speedShare = 1;
    else if (stride > 0 && !walker.hasLeapt)
      this.#speedShare = Math.min(1, stride / tilesPerMs(walker) / Math.max(1, this.#strideMs()));

    if (walker.hasLeapt && !newMap) {
      this.#dropPlan();
      this.#resync();
      this.#arrival = now + LEAP_MS;
      this.#leaping = true;
    } else if (newMap || (stride > LEAP_TILES && this.#strideMs() < 1000)) {
      this.#dropPlan();
      this.#resync();
      Object.assign(this, this.tile);
    } else if (stride > 0) {
      this.#confirmStep(walker);
    } else if (this.#unconfirmed.length > 0 && isHeld(walker)) {
      this.#resync();
    } else if (this.#hasHalted(before)) {
      this.#dropPlan();
      if (this.#unconfirmed.length > 0) this.#resync();
    } else if (walker.riding !== before.riding) {
      // Taking off takes a moment.
      this.#resync();
    }
    if (this.#unconfirmed.length === 0 && this.#path.length === 0) this.facing = walker.facing;
  }

  advance(now: number): void {
    for (let next = this.#dueStep(now); next; next = this.#dueStep(now)) {
      this.#glide(this.#nextStep);
      this.#path.pop();
      this.#unconfirmed.push(next);
      this.#nextStep += distance(this.tile, next) / this.#speed();
      this.#arrival = this.#nextStep;
      this.facing = facingToward(this.tile, next);
      this.tile = next;
    }
    this.#glide(now);
    // Time spent waiting is not made up for.
    this.#nextStep = Math.max(this.#nextStep, now);
  }

  #dueStep(now: number): Point | undefined {
    const mayStep = !isHeld(this.#server) && this.#unconfirmed.length < this.#speed() * LONGEST_LEAD_MS;
    return mayStep && this.#nextStep <= now ? this.#path.at(-1) : undefined;
  }

  #glide(until: number): void {
    const ms = until - this.#now;
    if (ms <= 0) return;
    const onTime = ms / Math.max(ms, this.#arrival - this.#now);
    const left = distance(this, this.tile);
    this.#leaping &&= left > LANDED_TILES;
    const isUnbounded = this.#leaping || isCarried(this.#server) || left > LEAP_TILES;
    const inHaste = isUnbounded ? 1 : (ms * CATCH_UP_SPEED * tilesPerMs(this.#server)) / left;
    const share = Math.min(onTime, inHaste);
    this.x += (this.tile.x - this.x) * share;
    this.y += (this.tile.y - this.y) * share;
    this.#now = until;
  }

  #confirmStep(reported: Point): void {
    const index = this.#unconfirmed.findIndex((step) => distance(step, reported) === 0);
    if (index >= 0) {
      this.#unconfirmed.splice(0, index + 1);
      return;
    }
    // With every command heard, the server knows a way that the client does not, and guessing again would only waver.
    const expected = this.#unconfirmed.length === 0 ? this.#path.at(-1) : undefined;
    if (this.#unanswered === 0 && !(expected && distance(expected, reported) === 0)) this.#dropPlan();
    this.#resync();
  }

  #hasHalted(before: Walker): boolean {
    const { task, arrives } = this.#server;
    if (this.#unanswered > 0 || isHeld(this.#server)) return false;
    const beginsTask = task !== null && task.started !== before.task?.started;
    return beginsTask || this.#tick >= Math.max(arrives, this.#answeredAtTick) + IDLE_TICKS;
  }

  /** Goes to where the server has it, and plans on from there. */
  #resync(): void {
    const { x, y } = this.#server;
    this.tile = { x, y };
    this.#unconfirmed = [];
    this.#path = this.#plan?.(this.tile) ?? [];
    const strideMs = this.#strideMs();
    this.#arrival = this.#now + (strideMs > 0 ? strideMs + LAG_MS : Math.max(LAG_MS, this.#walkBackMs()));
    this.#nextStep = this.#now + Math.max(0, strideMs - this.#roundTrip);
  }

  #walkBackMs(): number {
    return isCarried(this.#server) ? 0 : distance(this, this.tile) / tilesPerMs(this.#server);
  }

  #dropPlan(): void {
    this.#plan = null;
    this.#path = [];
  }

  #strideMs(): number {
    return Math.max(0, this.#server.arrives - this.#tick) * TICK_MS;
  }

  #speed(): number {
    return tilesPerMs(this.#server) * this.#speedShare;
  }
}
