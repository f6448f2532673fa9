import type { StructureLook } from '../../../src/content/looks.ts';
import { CASTLE_FRAMES, type CastlePiece } from '../animations.ts';
import { figureModel, stewardModel } from '../figures/figure.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { PALETTES } from '../palettes.ts';
import { portal } from '../props/monuments.ts';
import type { CastleSubject, StructurePortrait } from '../subjects.ts';
import { catapult, crown, dais, flag, floorSwitch, lever, postern } from './fittings.ts';
import { gateArch, gateRuin, gateTower, leaf } from './gate.ts';
import { lifeStone, lifeStoneRuin, statue, statueRuin } from './guardians.ts';
import type { PieceModel } from './style.ts';

const MODELS: Record<CastlePiece, PieceModel> = {
  'gate-tower': gateTower,
  'gate-arch': gateArch,
  'left-leaf': (style) => leaf(style, -1),
  'right-leaf': (style) => leaf(style, 1),
  'gate-ruin': gateRuin,
  statue,
  'statue-ruin': statueRuin,
  'life-stone': lifeStone,
  'life-stone-ruin': lifeStoneRuin,
  dais,
  crown,
  switch: floorSwitch,
  lever,
  catapult,
  postern,
  portal: (style) => portal(style, style.frame === 1).size(1.3),
  guard: ({ owner, frame }) =>
    figureModel({ figure: 'guard', colour: owner, seed: 0, gearTier: 0 }, 'idle', frame).size(1.1),
  steward: ({ owner, frame }) => stewardModel(owner, frame),
  flag,
};

export function castleModel({ piece, frame, wear, theme, owner }: Omit<CastleSubject, 'kind' | 'facing'>): Mesh {
  const phase = frame / Math.max(1, CASTLE_FRAMES[piece] - 1);
  return MODELS[piece]({ palette: PALETTES[theme], owner, frame, phase, wear });
}

const PORTRAITS: Record<StructureLook, (whole: (piece: CastlePiece, frame?: number) => Mesh) => Mesh> = {
  gate: (whole) => group(whole('gate-arch'), whole('left-leaf'), whole('right-leaf'), mark('head', 2).up(1.6)).yaw(-80),
  statue: (whole) => group(whole('statue'), mark('head', 0.85).up(2.45)),
  'life-stone': (whole) => group(whole('life-stone', CASTLE_FRAMES['life-stone'] - 1), mark('head', 1).up(1)),
};

export function structurePortrait({ structure, theme, owner }: StructurePortrait): Mesh {
  return PORTRAITS[structure]((piece, frame = 0) => castleModel({ piece, frame, wear: 0, theme, owner }));
}
