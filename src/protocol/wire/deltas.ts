// Frames as they travel: only what has changed, and as briefly as can be.
import type { Cue, GameEvent } from '../events.ts';
import type { Boards, EntityView, SelfView } from '../views.ts';
import type { ServerMessage } from './messages.ts';
import { type Patch, patched } from './patches.ts';

type Frame = Extract<ServerMessage, { type: 'frame' }>;

/** `lead` is `arrives` less the frame's tick. */
export type Stride = [id: number, x: number, y: number, facing: number, lead: number];

/** What would be empty is left out. */
export interface Delta {
  type: 'delta';
  tick: number;
  clock: number;
  self?: Patch;
  boards?: Patch;
  entered?: EntityView[];
  /** For those that have only moved. */
  strides?: Stride[];
  changes?: [id: number, Patch][];
  gone?: number[];
  cues?: Cue[];
  events?: GameEvent[];
}

export type WireMessage = Exclude<ServerMessage, Frame> | Delta;

/** Makes frames of one connection's deltas, and passes other messages on. It must be given them all, in order. */
export class FrameReader {
  readonly #entities = new Map<number, EntityView>();
  #self: SelfView | undefined;
  #boards: Partial<Boards> = {};

  read(message: WireMessage): ServerMessage {
    if (message.type === 'map') {
      this.#entities.clear();
      this.#boards = {};
    }
    return message.type === 'delta' ? this.#frameOf(message) : message;
  }

  #frameOf(delta: Delta): Frame {
    const { tick, clock, self, boards, entered = [], gone = [], cues = [], events = [] } = delta;
    const entities = [...entered];
    for (const [id, x, y, facing, lead] of delta.strides ?? [])
      entities.push({ ...this.#known(id), x, y, facing, arrives: tick + lead });
    for (const [id, patch] of delta.changes ?? []) entities.push(patched(this.#known(id), patch));
    for (const id of gone) this.#entities.delete(id);
    for (const entity of entities) this.#entities.set(entity.id, entity);
    const frame: Frame = { type: 'frame', tick, clock, entities, gone, cues, events };
    if (self !== undefined) {
      this.#self = patched(this.#self, self);
      frame.self = this.#self;
    }
    if (boards !== undefined) {
      const before = new Map(Object.entries(this.#boards));
      this.#boards = patched(this.#boards, boards);
      frame.boards = Object.fromEntries(
        Object.entries(this.#boards).filter(([name, board]) => board !== before.get(name)),
      );
    }
    return frame;
  }

  #known(id: number): EntityView {
    const entity = this.#entities.get(id);
    if (!entity) throw new Error(`A delta changes entity ${id}, which is not in view.`);
    return entity;
  }
}
