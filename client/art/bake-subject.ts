import { castleModel, structurePortrait } from './castle/piece.ts';
import { creatureModel } from './creatures/creature.ts';
import { figureModel } from './figures/figure.ts';
import { paintChunk } from './ground/chunk.ts';
import { paintMinimap } from './ground/minimap.ts';
import type { Mesh } from './model/mesh.ts';
import { ferryModel } from './props/ferry.ts';
import { nodeModel } from './props/nodes.ts';
import { noticeBoardModel } from './props/notice-board.ts';
import { propModel } from './props/prop.ts';
import { ACTOR, bake, bakePortrait, SCENERY } from './raster/bake.ts';
import type { Pixels } from './raster/pixels.ts';
import {
  type CastleSubject,
  type PortraitSubject,
  type PropSubject,
  SHOWCASE_ZOOM,
  type Sprite,
  type Subject,
} from './subjects.ts';

const facing = (model: Mesh, eighths: number): Mesh => model.yaw(eighths * 45);

function sitter({ of }: PortraitSubject): Mesh {
  if ('structure' in of) return structurePortrait(of);
  return 'figure' in of ? figureModel(of, 'idle', 0) : creatureModel(of, 'idle', 0);
}

function bakeProp(subject: PropSubject): Sprite<Pixels> {
  // An outline would show where one piece of wall meets the next.
  const outline = subject.prop === 'wall' ? 0 : SCENERY.outline;
  return bake(propModel(subject), { ...SCENERY, outline, snowy: subject.theme === 'snow' });
}

function bakeCastle(subject: CastleSubject): Sprite<Pixels> {
  const isMasonry = subject.piece.startsWith('gate-');
  const finish = isMasonry ? { ...SCENERY, snowy: subject.theme === 'snow' } : ACTOR;
  return bake(facing(castleModel(subject), subject.facing), finish);
}

/** Needs no browser, and gives the same pixels for the same subject. */
export function bakeSubject(subject: Subject): Sprite<Pixels> {
  switch (subject.kind) {
    case 'figure':
      return bake(facing(figureModel(subject, subject.animation, subject.frame), subject.facing), ACTOR);
    case 'creature':
      return bake(facing(creatureModel(subject, subject.animation, subject.frame), subject.facing), ACTOR);
    case 'prop':
      return bakeProp(subject);
    case 'castle':
      return bakeCastle(subject);
    case 'node':
      return bake(nodeModel(subject.look, subject.colour), ACTOR);
    case 'board':
      // Nearly square to the viewer, so that its papers show.
      return bake(noticeBoardModel(subject.owner).yaw(62), ACTOR);
    case 'ferry':
      return bake(facing(ferryModel(), subject.facing), SCENERY);
    case 'portrait':
      return bakePortrait(sitter(subject));
    case 'showcase':
      return bake(facing(figureModel(subject, 'idle', 0), subject.facing), ACTOR, SHOWCASE_ZOOM);
    case 'ground':
      return { body: paintChunk(subject), shadow: null, emitters: [] };
    case 'minimap':
      return { body: paintMinimap(subject), shadow: null, emitters: [] };
  }
}
