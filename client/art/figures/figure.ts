import type { Figure } from '../../../src/content/looks.ts';
import { FIGURE_ANIMATIONS, type FigureAnimation } from '../animations.ts';
import { flyingMount } from '../creatures/drake.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { type FigureLook, TAXI_ALTITUDE } from '../subjects.ts';
import { knight, mage, priest, ranger, type Wearer } from './adventurers.ts';
import { personFor } from './heads.ts';
import { ATTACKS, CLIPS, poseAt } from './poses.ts';
import { type Outfit, rig } from './rig.ts';
import { guard, innkeeper, merchant, smith, steward } from './townsfolk.ts';

const OUTFITS: Record<Figure, (wearer: Wearer) => Outfit> = {
  knight,
  priest,
  mage,
  ranger,
  merchant,
  smith,
  innkeeper,
  guard,
};

/** No pack can choose this outfit for others, and he only ever stands. */
export function stewardModel(colour: string, frame: number): Mesh {
  const outfit = steward({ person: personFor('knight', 0), mood: 'calm', colour, tier: 0 });
  return rig(outfit, CLIPS.idle, poseAt(CLIPS.idle, FIGURE_ANIMATIONS.idle, frame)).size(1.05);
}

export function figureModel(look: FigureLook, animation: FigureAnimation, frame: number): Mesh {
  const { figure, colour, seed, gearTier } = look;
  const mood = animation === 'attack' ? 'angry' : (CLIPS[animation].mood ?? 'calm');
  const outfit = OUTFITS[figure]({ person: personFor(figure, seed), mood, colour, tier: gearTier });
  const clip = animation === 'attack' ? ATTACKS[outfit.attack] : CLIPS[animation];
  const timing = FIGURE_ANIMATIONS[animation];
  const body = rig(outfit, clip, poseAt(clip, timing, frame));
  if (animation !== 'ride') return body.size(1.05);
  return group(flyingMount(colour, frame / timing.frames), body.size(0.95).up(0.06)).up(TAXI_ALTITUDE);
}
