import type { FigureAnimation, Timing } from '../animations.ts';
import { between, cycle, lerp, type Vector } from '../model/maths.ts';

/** Where the hands and feet are. Elbows and knees are solved from that. */
export interface Pose {
  /** From the hips, turning with the chest. */
  right: Vector;
  left: Vector;
  /** From the point under the hips. */
  rightFoot: Vector;
  leftFoot: Vector;
  /** The chest's angles: forward, around and sideways. */
  lean: number;
  twist: number;
  sway: number;
  /** How far the chin is raised. */
  nod: number;
  /** How far the hips are raised. */
  bob: number;
  /** The pitch and the roll of what the right hand holds. */
  grip: number;
  splay: number;
}

export type Tool = 'bread' | 'mug' | 'hammer' | 'sickle' | 'rod';
export type Mood = 'calm' | 'merry' | 'angry' | 'asleep';
export type AttackStyle = 'swing' | 'shoot' | 'staff';

type Key = Partial<Pose>;

export interface Clip {
  keys: readonly [Key, ...Key[]];
  holds: 'weapons' | 'nothing' | Tool;
  mood?: Mood;
  /** The direction of the right hand's outstretched fingers. */
  fingers?: Vector;
  posture?: 'seated' | 'fallen' | 'abed';
}

function feet(right: number, left: number, rightLift = 0, leftLift = 0, width = 0.125): Key {
  return { rightFoot: [right, width, rightLift], leftFoot: [left, -width, leftLift] };
}

/** Both hands, mirrored. */
function hands(x: number, y: number, z: number): Key {
  return { right: [x, y, z], left: [x, -y, z] };
}

const REST: Pose = {
  right: [0.14, 0.37, 0.04],
  left: [0.14, -0.37, 0.04],
  rightFoot: [0.04, 0.125, 0],
  leftFoot: [-0.04, -0.125, 0],
  lean: 0,
  twist: 0,
  sway: 0,
  nod: 6,
  bob: 0,
  grip: -22,
  splay: -16,
};
const ATTENTION: Key = { ...hands(0, 0.35, -0.1), ...feet(0, 0) };
const LUNGE = feet(0.3, -0.24);
const BRACED = feet(-0.18, 0.2);
const SEATED: Key = { ...feet(0.42, 0.38, 0, 0, 0.19), ...hands(0.24, 0.27, 0.12), bob: -0.37, lean: -4 };

export const ATTACKS: Record<AttackStyle, Clip> = {
  swing: {
    holds: 'weapons',
    keys: [
      { ...BRACED, right: [-0.05, 0.44, 0.8], left: [0.3, -0.26, 0.25], grip: 45, twist: 28, lean: -8 },
      { ...LUNGE, right: [0.42, 0.26, 0.5], grip: -48, lean: 14, bob: -0.06 },
      { ...LUNGE, right: [0.44, 0.1, 0.22], grip: -100, twist: -25, lean: 20, bob: -0.09 },
      { ...feet(0.16, -0.14), right: [0.3, 0.3, 0.12], grip: -60, twist: -8, lean: 8, bob: -0.03 },
    ],
  },
  shoot: {
    holds: 'weapons',
    keys: [
      { ...BRACED, left: [0.48, -0.14, 0.4], right: [0.3, 0.02, 0.42] },
      { ...BRACED, left: [0.54, -0.16, 0.46], right: [0.02, 0.16, 0.48], lean: -6, twist: 12 },
      { ...BRACED, left: [0.56, -0.16, 0.46], right: [-0.14, 0.38, 0.56], lean: 3, twist: 12 },
      { ...BRACED, left: [0.4, -0.22, 0.28], right: [0.06, 0.36, 0.2] },
    ],
  },
  staff: {
    holds: 'weapons',
    keys: [
      { ...BRACED, right: [0.02, 0.44, 0.5], left: [0.34, -0.24, 0.34], grip: 22, twist: 22, lean: -7 },
      { ...LUNGE, right: [0.4, 0.28, 0.46], left: [0.1, -0.4, 0.26], grip: -40, lean: 8, bob: -0.03 },
      { ...LUNGE, right: [0.48, 0.2, 0.38], left: [-0.1, -0.42, 0.2], grip: -58, twist: -14, lean: 13, bob: -0.05 },
      { right: [0.28, 0.34, 0.2], grip: -32, lean: 4 },
    ],
  },
};

export const CLIPS: Record<Exclude<FigureAnimation, 'attack'>, Clip> = {
  idle: { holds: 'weapons', keys: [{}, { bob: -0.022, ...hands(0.15, 0.38, 0.05) }] },
  walk: {
    holds: 'weapons',
    keys: [
      {
        ...feet(0.3, -0.3, 0, 0.05),
        right: [-0.1, 0.37, 0.06],
        left: [0.28, -0.33, 0.12],
        lean: 6,
        bob: -0.05,
        grip: -46,
      },
      { ...feet(0, 0, 0, 0.2), lean: 6, bob: 0.04, grip: -35 },
      { ...feet(-0.3, 0.3, 0.05, 0), right: [0.3, 0.34, 0.14], left: [-0.1, -0.37, 0.05], lean: 6, bob: -0.05 },
      { ...feet(0, 0, 0.2, 0), lean: 6, bob: 0.04, grip: -35 },
    ],
  },
  cast: {
    holds: 'weapons',
    keys: [
      { ...feet(0.2, -0.2), right: [0.36, 0.32, 0.46], left: [0.42, -0.3, 0.5], grip: -28, lean: 5 },
      { ...feet(0.2, -0.2), right: [0.33, 0.36, 0.56], left: [0.36, -0.38, 0.62], grip: -20, nod: 12 },
    ],
  },
  dead: {
    holds: 'nothing',
    mood: 'asleep',
    posture: 'fallen',
    keys: [{ ...feet(0, 0.1, 0, 0.08, 0.22), right: [-0.08, 0.68, 0.6], left: [-0.08, -0.62, 0.1], sway: 8 }],
  },
  sit: { holds: 'nothing', posture: 'seated', keys: [SEATED] },
  sleep: {
    holds: 'nothing',
    mood: 'asleep',
    posture: 'abed',
    keys: [{ ...ATTENTION, ...hands(0.24, 0.12, 0.28), nod: -8 }],
  },
  dance: {
    holds: 'nothing',
    mood: 'merry',
    keys: [
      { ...feet(0.25, 0, 0.22, 0), right: [0.1, 0.5, 0.86], left: [0.05, -0.34, 0.08], sway: 12, twist: 20, bob: 0.03 },
      { ...feet(0, 0, 0, 0, 0.2), ...hands(0.36, 0.12, 0.42), bob: -0.1, lean: 8 },
      {
        ...feet(0, 0.25, 0, 0.22),
        right: [0.05, 0.34, 0.08],
        left: [0.1, -0.5, 0.86],
        sway: -12,
        twist: -20,
        bob: 0.03,
      },
      { ...feet(0, 0, 0, 0, 0.2), ...hands(0.1, 0.66, 0.4), bob: -0.1, twist: -30 },
      { ...feet(0, 0, 0.16, 0.16), ...hands(0.08, 0.48, 0.88), bob: 0.12, nod: 16 },
      { ...feet(0, 0, 0, 0, 0.2), ...hands(0.1, 0.66, 0.4), bob: -0.1, twist: 30 },
    ],
  },
  eat: {
    holds: 'bread',
    posture: 'seated',
    keys: [
      { ...SEATED, right: [0.36, 0.22, 0.3] },
      { ...SEATED, right: [0.36, 0.12, 0.52], nod: -2 },
    ],
  },
  drink: {
    holds: 'mug',
    posture: 'seated',
    keys: [
      { ...SEATED, right: [0.36, 0.26, 0.3], grip: 0, splay: 0 },
      { ...SEATED, right: [0.38, 0.14, 0.6], grip: 60, splay: 0, nod: 22, lean: -10 },
    ],
  },
  gather: {
    holds: 'sickle',
    keys: [
      {
        ...feet(-0.2, 0.2),
        right: [0.24, 0.46, 0.42],
        left: [0.46, -0.2, 0.26],
        lean: 28,
        bob: -0.16,
        grip: -10,
        twist: 14,
      },
      {
        ...feet(-0.2, 0.2),
        right: [0.5, 0.12, 0.26],
        left: [0.44, -0.24, 0.26],
        lean: 38,
        bob: -0.2,
        grip: -55,
        twist: -10,
      },
    ],
  },
  craft: {
    holds: 'hammer',
    keys: [
      { right: [0.12, 0.42, 0.76], left: [0.38, -0.2, 0.14], grip: 25, nod: -4 },
      { right: [0.42, 0.2, 0.2], left: [0.38, -0.2, 0.16], grip: -80, splay: 0, lean: 14, bob: -0.04, nod: -6 },
      { right: [0.34, 0.3, 0.46], left: [0.38, -0.2, 0.14], grip: -30, lean: 7, nod: -6 },
    ],
  },
  fish: {
    holds: 'rod',
    keys: [
      { ...BRACED, right: [0.36, 0.1, 0.26], left: [0.26, -0.02, 0.14], grip: -52, splay: 0 },
      { ...BRACED, right: [0.34, 0.1, 0.3], left: [0.26, -0.02, 0.16], grip: -47, splay: 0 },
    ],
  },
  ride: {
    holds: 'nothing',
    posture: 'seated',
    keys: [{ ...feet(0.22, 0.22, 0.1, 0.1, 0.36), ...hands(0.38, 0.18, 0.2), lean: 10, nod: 12 }],
  },
  greet: {
    holds: 'nothing',
    mood: 'merry',
    keys: [
      { ...feet(0.1, -0.06), ...hands(0.3, 0.3, 0.28) },
      { ...feet(0.2, -0.1), ...hands(0.26, 0.74, 0.36), lean: 6, nod: 12 },
    ],
  },
  hello: {
    holds: 'nothing',
    mood: 'merry',
    fingers: [0, 0, 0.22],
    keys: [
      { ...feet(0, 0), right: [0.14, 0.42, 0.94], left: [0.3, -0.16, 0.56], sway: -7, nod: 14 },
      { ...feet(0, 0, 0.05, 0.05), right: [0.14, 0.44, 0.98], left: [0.3, -0.16, 0.56], sway: -7, nod: 18, bob: 0.07 },
    ],
  },
  smile: {
    holds: 'nothing',
    mood: 'merry',
    keys: [
      { ...feet(0, 0), ...hands(0.04, 0.3, 0.08), sway: 9, nod: 16 },
      { ...feet(0, 0), ...hands(0.04, 0.3, 0.08), sway: -9, nod: 16 },
    ],
  },
  thank: {
    holds: 'nothing',
    mood: 'merry',
    keys: [
      { ...feet(0, 0), ...hands(0.36, 0.06, 0.4), nod: 10 },
      { ...feet(0, 0), ...hands(0.38, 0.06, 0.44), lean: 18, nod: -8, bob: -0.03 },
    ],
  },
  wave: {
    holds: 'nothing',
    mood: 'merry',
    fingers: [0, 0.06, 0.2],
    keys: [
      { ...ATTENTION, right: [0.1, 0.44, 0.86], nod: 10 },
      { ...ATTENTION, right: [0.08, 0.7, 0.7], nod: 10, bob: 0.02 },
    ],
  },
  bow: {
    holds: 'nothing',
    keys: [
      { ...ATTENTION, lean: 10 },
      { ...feet(0.05, -0.12), right: [0.26, -0.04, 0.2], left: [-0.25, -0.5, 0.2], lean: 46, nod: -6 },
    ],
  },
  salute: {
    holds: 'nothing',
    fingers: [0.03, -0.17, 0.1],
    keys: [
      { ...ATTENTION, right: [0.26, 0.42, 0.45] },
      { ...ATTENTION, right: [0.25, 0.33, 0.79], lean: -4, nod: 8 },
    ],
  },
  rude: {
    holds: 'nothing',
    mood: 'angry',
    keys: [
      { ...feet(0.2, -0.14), right: [0.36, 0.42, 0.66], left: [0, -0.28, 0.08], lean: 10, nod: 14 },
      { ...feet(0.2, -0.14), right: [0.18, 0.48, 0.82], left: [0, -0.28, 0.08], lean: 6, nod: 14 },
    ],
  },
  threaten: {
    holds: 'weapons',
    mood: 'angry',
    keys: [
      { ...LUNGE, right: [0.5, 0.24, 0.44], left: [0.2, -0.38, 0.26], grip: -72, lean: 10, bob: -0.05, nod: 12 },
      { ...LUNGE, right: [0.34, 0.34, 0.56], left: [0.3, -0.34, 0.32], grip: -40, lean: 4, bob: -0.04, nod: 10 },
    ],
  },
  roar: {
    holds: 'nothing',
    mood: 'angry',
    keys: [
      { ...feet(0, 0, 0, 0, 0.24), ...hands(0.08, 0.6, 0.52), lean: -12, nod: 20, bob: -0.07 },
      { ...feet(0, 0, 0, 0, 0.24), ...hands(0.04, 0.58, 0.64), lean: -16, nod: 24, bob: -0.05 },
    ],
  },
  cheer: {
    holds: 'nothing',
    mood: 'merry',
    keys: [
      { ...hands(0.16, 0.48, 0.62), bob: -0.07, nod: 12 },
      { ...feet(0, -0.08, 0.18, 0.22), ...hands(0.06, 0.5, 0.92), bob: 0.16, nod: 18 },
    ],
  },
  laugh: {
    holds: 'nothing',
    mood: 'merry',
    keys: [
      { ...hands(0.25, 0.17, 0.12), lean: -12, nod: 20 },
      { ...hands(0.25, 0.17, 0.15), lean: -5, nod: 14, bob: -0.035 },
    ],
  },
  point: {
    holds: 'nothing',
    fingers: [0.22, 0, 0.03],
    keys: [{ ...feet(0.16, -0.1), right: [0.54, 0.3, 0.52], left: [0, -0.28, 0.08], twist: -10 }],
  },
};

/** Spreads a clip's keys over an animation's frames. */
export function poseAt({ keys }: Clip, { frames, loops }: Timing, frame: number): Pose {
  const position = loops ? (frame * keys.length) / frames : (frame * (keys.length - 1)) / Math.max(1, frames - 1);
  const from = { ...REST, ...cycle(keys, Math.floor(position)) };
  const to = { ...REST, ...cycle(keys, Math.floor(position) + 1) };
  const pose = { ...from };
  for (const limb of ['right', 'left', 'rightFoot', 'leftFoot'] as const)
    pose[limb] = between(from[limb], to[limb], position % 1);
  for (const measure of ['lean', 'twist', 'sway', 'nod', 'bob', 'grip', 'splay'] as const) {
    pose[measure] = lerp(from[measure], to[measure], position % 1);
  }
  return pose;
}
