import { CREATURE_ANIMATIONS, type CreatureAnimation } from '../animations.ts';
import { cos, cycle, sin } from '../model/maths.ts';
import type { Mesh } from '../model/mesh.ts';

/** One frame of an animation, as a few numbers that any body can act out. */
export interface Motion {
  animation: CreatureAnimation;
  frame: number;
  /** From −1 to 1: how far one set of legs is forward, and how far it is lifted. The other set does the opposite. */
  stride: number;
  lift: number;
  /** Below 0 when winding up, 1 at the blow. */
  strike: number;
  /** 0 or 1. */
  breath: number;
  dead: boolean;
}

export type CreatureModel = (colour: string, motion: Motion) => Mesh;

export function motionAt(animation: CreatureAnimation, frame: number): Motion {
  const phase = (frame * 360) / CREATURE_ANIMATIONS[animation].frames;
  const walking = animation === 'walk';
  return {
    animation,
    frame,
    stride: walking ? cos(phase) : 0,
    lift: walking ? -sin(phase) : 0,
    strike: animation === 'attack' ? cycle([-0.6, 1, 0.4], frame) : 0,
    breath: frame % 2,
    dead: animation === 'dead',
  };
}
