import type { Creature } from '../../../src/content/looks.ts';
import type { CreatureAnimation } from '../animations.ts';
import type { Mesh } from '../model/mesh.ts';
import type { CreatureLook } from '../subjects.ts';
import { bear, boar, wolf } from './beasts.ts';
import { crab, scorpion, slime, spider } from './crawlers.ts';
import { drake } from './drake.ts';
import { dummy } from './dummy.ts';
import { bandit, goblin, golem, ogre, skeleton, wraith } from './humanoids.ts';
import { type CreatureModel, motionAt } from './motion.ts';

const MODELS: Record<Creature, CreatureModel> = {
  wolf,
  boar,
  bear,
  spider,
  scorpion,
  crab,
  slime,
  goblin,
  bandit,
  skeleton,
  wraith,
  ogre,
  golem,
  drake,
  dummy,
};

export function creatureModel(
  { creature, colour, size }: CreatureLook,
  animation: CreatureAnimation,
  frame: number,
): Mesh {
  return MODELS[creature](colour, motionAt(animation, frame)).size(size);
}
