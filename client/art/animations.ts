import type { Pose } from '../../src/protocol/commands.ts';
import type { TaskKind } from '../../src/protocol/views.ts';

export interface Timing {
  frames: number;
  /** The length of one pass through all the frames. */
  seconds: number;
  /** One that does not loop stays on its last frame. */
  loops: boolean;
}

const looping = (frames: number, seconds: number): Timing => ({ frames, seconds, loops: true });
const once = (frames: number, seconds: number): Timing => ({ frames, seconds, loops: false });

/** Every frame is baked for each outfit and facing in view, so there are as few as will read well. */
export const FIGURE_ANIMATIONS = {
  idle: looping(2, 2),
  walk: looping(6, 0.66),
  attack: once(4, 0.56),
  cast: looping(2, 0.6),
  dead: once(1, 1),
  sit: looping(1, 1),
  sleep: looping(1, 1),
  dance: looping(6, 1.3),
  eat: looping(2, 1.1),
  drink: looping(2, 1.6),
  gather: looping(2, 0.9),
  craft: looping(3, 0.75),
  fish: looping(2, 2.2),
  /** On a winged mount, `TAXI_ALTITUDE` above the anchor. */
  ride: looping(4, 0.8),
  // Each emote has the animation of its name.
  greet: once(2, 0.4),
  hello: looping(2, 0.6),
  smile: looping(2, 1.1),
  thank: looping(2, 1),
  wave: looping(2, 0.5),
  bow: once(3, 0.45),
  salute: once(2, 0.3),
  rude: looping(2, 0.3),
  threaten: looping(2, 0.7),
  roar: looping(2, 0.4),
  cheer: looping(2, 0.55),
  laugh: looping(2, 0.3),
  point: once(1, 1),
} satisfies Record<string, Timing>;
export type FigureAnimation = keyof typeof FIGURE_ANIMATIONS;

export const CREATURE_ANIMATIONS = {
  idle: looping(2, 1.6),
  walk: looping(4, 0.56),
  attack: once(3, 0.48),
  dead: once(1, 1),
} satisfies Record<string, Timing>;
export type CreatureAnimation = keyof typeof CREATURE_ANIMATIONS;

/** How many frames each piece of a castle has. They are places between two states, or the stages of a fall. */
export const CASTLE_FRAMES = {
  'gate-tower': 1,
  'gate-arch': 1,
  /** From shut to open. */
  'left-leaf': 9,
  'right-leaf': 9,
  'gate-ruin': 8,
  statue: 1,
  'statue-ruin': 7,
  /** From just placed to fully built. */
  'life-stone': 6,
  'life-stone-ruin': 4,
  dais: 1,
  /** An eighth of a turn, after which it looks the same. */
  crown: 6,
  switch: 2,
  lever: 5,
  /** From loaded to thrown. */
  catapult: 6,
  postern: 2,
  portal: 2,
  guard: 2,
  steward: 2,
  /** One for each of `BATTLE_ORDERS`. */
  flag: 3,
} satisfies Record<string, number>;
export type CastlePiece = keyof typeof CASTLE_FRAMES;

/** How long an emote's animation should be shown. */
export const EMOTE_SECONDS = 2;

export const POSE_ANIMATIONS: Record<Pose, FigureAnimation> = {
  stand: 'idle',
  sit: 'sit',
  sleep: 'sleep',
  dance: 'dance',
};

export const TASK_ANIMATIONS: Record<TaskKind, FigureAnimation> = {
  cast: 'cast',
  eat: 'eat',
  drink: 'drink',
  gather: 'gather',
  craft: 'craft',
  fish: 'fish',
  home: 'cast',
  quest: 'craft',
};

/** The frame to show this long after an animation began. */
export function frameAt(timing: Timing, seconds: number): number {
  const frame = Math.floor((Math.max(0, seconds) / timing.seconds) * timing.frames);
  return timing.loops ? frame % timing.frames : Math.min(frame, timing.frames - 1);
}

/** What each frame of the castle's `flag` shows. */
export const FLAG_DEVICES = ['attack', 'defend', 'wait'] as const;
