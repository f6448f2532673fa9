import { LEATHER, LINEN, type Paint } from '../model/material.ts';
import { apart, between, times, type Vector } from '../model/maths.ts';
import { group, type Mesh, mark, type Parts } from '../model/mesh.ts';
import { ball, box, dome, lathe, rod, sheet } from '../model/shapes.ts';
import { toolModel } from './held.ts';
import type { AttackStyle, Clip, Pose } from './poses.ts';

/** What a two-legged body is dressed in. The chest and the skirt are measured from the hips. */
export interface Outfit {
  head: Mesh;
  chest: Parts;
  skirt?: Mesh;
  cape?: Paint;
  sleeves: Paint;
  hands: Paint;
  /** Null for something that floats. */
  legs: Paint | null;
  boots?: Paint;
  /** The thickness of the limbs, against a person's. */
  brawn?: number;
  mainHand?: Mesh;
  offHand?: Mesh;
  attack: AttackStyle;
}

const HIP_HEIGHT = 0.5;
const ARM_LENGTH = 0.56;
const LEG_LENGTH = 0.44;

export function tunic(cloth: Paint, belt: Paint = LEATHER): Mesh {
  return group(
    lathe(cloth, 8, [0.21, -0.06], [0.2, 0.08], [0.26, 0.36], [0.13, 0.52]).size(0.85, 1, 1),
    lathe(belt, 8, [0.225, 0.02], [0.225, 0.1]),
  );
}

/** Two segments, whose joint takes up the slack by moving along `bend`. */
function limb(paint: Paint, from: Vector, to: Vector, length: number, bend: Vector, radius: number): Parts {
  const slack = Math.sqrt(Math.max(0, length ** 2 - apart(from, to) ** 2)) / 2;
  const [x, y, z] = between(from, to, 0.5);
  const joint: Vector = [x + bend[0] * slack, y + bend[1] * slack, z + bend[2] * slack];
  return [
    rod(paint, from, joint, radius, radius * 0.9, 6),
    ball(paint, radius * 0.92, 6, 3).at(...joint),
    rod(paint, joint, to, radius * 0.85, radius, 6),
  ];
}

function arm({ sleeves, hands, brawn = 1 }: Outfit, side: number, hand: Vector): Parts {
  return [
    limb(sleeves, [0, side * 0.26, 0.41], hand, ARM_LENGTH, [-0.3, side * 0.8, -0.5], 0.085 * brawn),
    ball(hands, 0.098 * Math.max(0.8, brawn), 6).at(...hand),
  ];
}

function leg(
  { boots = LEATHER, brawn = 1 }: Outfit,
  legwear: Paint | null,
  side: number,
  [x, y, z]: Vector,
  hips: number,
): Parts {
  return [
    legwear !== null &&
      limb(legwear, [0, side * 0.11, hips], [x, y, z + 0.08], LEG_LENGTH, [0.9, 0, 0.4], 0.095 * brawn),
    box(boots, 0.27, 0.17, 0.13, 0.75)
      .size(Math.sqrt(brawn))
      .at(x + 0.04, y, z),
  ];
}

function cape(cloth: Paint, pose: Pose, hemHeight: number): Parts {
  const billow = 0.34 + Math.min(0.3, Math.abs(pose.rightFoot[0])) * 0.5 - Math.max(0, pose.lean) * 0.004;
  const collar = (fold: number): Vector => [-0.19, (fold - 2) * 0.1, 0.48];
  const hem = (fold: number): Vector => [-billow - (fold % 2) * 0.07, (fold - 2) * 0.15, hemHeight];
  return times(4, (fold) => sheet(cloth, collar(fold), collar(fold + 1), hem(fold + 1), hem(fold)));
}

function held(outfit: Outfit, { holds, fingers }: Clip, pose: Pose): Parts {
  const gripped = (item: Mesh | undefined): Parts =>
    item
      ?.pitch(pose.grip)
      .roll(pose.splay)
      .at(...pose.right);
  if (holds === 'weapons') return [gripped(outfit.mainHand), outfit.offHand?.at(...pose.left)];
  if (holds !== 'nothing') return gripped(toolModel(holds, pose.grip));
  return fingers && rod(outfit.hands, [0, 0, 0], fingers, 0.095, 0.06, 6).at(...pose.right);
}

function bedding(blanket: Paint): Parts {
  return [
    box('#b89868', 1.9, 0.95, 0.05).at(-0.1, 0),
    dome(blanket, 0.46, 10).size(1.5, 1, 1.2).at(0.14, 0, 0.03),
    dome(LINEN, 0.44, 10).size(0.4, 1, 1.25).at(-0.16, 0, 0.03),
    ball(LINEN, 0.4).size(0.8, 1.1, 0.3).at(-0.66, 0, 0.08),
  ];
}

/** A body in a pose, standing on the origin and facing +x. */
export function rig(outfit: Outfit, clip: Clip, pose: Pose): Mesh {
  const hips = HIP_HEIGHT + pose.bob;
  const seated = clip.posture === 'seated';
  const lying = clip.posture === 'fallen' || clip.posture === 'abed';
  const upperBody = group(
    outfit.chest,
    arm(outfit, 1, pose.right),
    arm(outfit, -1, pose.left),
    group(outfit.head, mark('head', 0.43).up(0.03)).pitch(pose.nod).at(0.02, 0, 0.74),
    outfit.cape !== undefined && !lying && cape(outfit.cape, pose, seated ? -0.08 : -0.3),
    held(outfit, clip, pose),
  );
  const skirt = seated
    ? outfit.skirt?.size(1.25, 1.15, 0.35).at(0.06, 0)
    : outfit.skirt?.size(1, 1, Math.min(1, hips / HIP_HEIGHT));
  const torso = upperBody.yaw(pose.twist).roll(pose.sway).pitch(-pose.lean).up(hips);
  // Under a robe only the boots show, because knees would poke through it.
  const legwear = outfit.skirt && !seated ? null : outfit.legs;
  const legs = [
    outfit.legs !== null && [
      leg(outfit, legwear, 1, pose.rightFoot, hips),
      leg(outfit, legwear, -1, pose.leftFoot, hips),
    ],
    skirt?.up(hips),
  ];
  const laidDown = (body: Mesh): Mesh => body.pitch(90).at(0.68, 0, 0.24);
  if (clip.posture === 'abed') return group(laidDown(torso), bedding(outfit.cape ?? LEATHER));
  if (clip.posture === 'fallen') {
    return group(laidDown(group(legs, torso)), outfit.mainHand?.pitch(-90).yaw(20).at(-0.1, 0.62, 0.06));
  }
  return group(legs, torso);
}
