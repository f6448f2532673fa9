// Which sprites make up each part of a castle, in each of its states.
import type { FittingLook, StructureLook } from '../../../../src/content/looks.ts';
import { clamp, type Point } from '../../../../src/kernel/geometry.ts';
import type { FittingView, StructureView } from '../../../../src/protocol/views.ts';
import { CASTLE_FRAMES, type CastlePiece } from '../../../art/animations.ts';
import { GATE, MOST_WEAR } from '../../../art/subjects.ts';

export type CastlePartView = StructureView | FittingView;

export interface Part {
  piece: CastlePiece;
  frame: number;
  wear?: number;
  /** For what cannot be turned, or not that way. */
  facing?: number;
  /** Added to the depth of its tile. */
  depth?: number;
  /** For something long and upright: the line that it stands on, in tiles from the anchor. */
  span?: readonly [Point, Point];
  /** Pixels above the ground. */
  lift?: number;
}

/** Where a castle part's motions are, each from 0 to 1. */
export interface Motion {
  /** From shut to open, from off to on, or of a throwing arm. */
  shift: number;
  /** From standing to rubble. */
  fall: number;
  seconds: number;
}

/** What lies flat is drawn before whoever stands anywhere on it. */
const FLAT = -3.9;

const at = (piece: CastlePiece, phase: number): Part => ({
  piece,
  frame: Math.round(clamp(phase, 0, 1) * (CASTLE_FRAMES[piece] - 1)),
});
const looping = (piece: CastlePiece, passes: number): Part => ({
  piece,
  frame: Math.floor(passes * CASTLE_FRAMES[piece]) % CASTLE_FRAMES[piece],
});

/** The first blows must show, so wear begins at nine tenths of health. */
function wearOf({ health, maxHealth }: StructureView): number {
  return clamp(Math.ceil((0.9 - health / maxHealth) / 0.3), 0, MOST_WEAR);
}

const across = (y: number): Part['span'] => [
  { x: -GATE.half, y },
  { x: GATE.half, y },
];

function leaf(side: number, shift: number): Part {
  const part = at(side < 0 ? 'left-leaf' : 'right-leaf', shift);
  const angle = ((part.frame / (CASTLE_FRAMES[part.piece] - 1)) * Math.PI) / 2;
  const hinge = { x: side * GATE.leaf, y: GATE.hingeY };
  const tip = { x: hinge.x * (1 - Math.cos(angle)), y: hinge.y - GATE.leaf * Math.sin(angle) };
  return { ...part, span: [hinge, tip] };
}

const STRUCTURES: Record<StructureLook, (view: StructureView, motion: Motion) => Part[]> = {
  gate: (view, { shift, fall }) => {
    if (fall === 1) return [{ ...at('gate-ruin', 1), facing: 0, depth: FLAT }];
    if (fall > 0) return [{ ...at('gate-ruin', fall), facing: 0, span: across(GATE.hingeY) }];
    const parts = [{ ...at('gate-arch', 0), span: across(GATE.archY) }, leaf(-1, shift), leaf(1, shift)];
    return parts.map((part) => ({ ...part, facing: 0, wear: wearOf(view) }));
  },
  statue: (view, { fall }) => [
    { ...(fall > 0 ? at('statue-ruin', fall) : { ...at('statue', 0), wear: wearOf(view) }), facing: 1 },
  ],
  'life-stone': ({ built }, { fall }) => [
    { ...(fall > 0 ? at('life-stone-ruin', fall) : at('life-stone', built)), facing: 0 },
  ],
};

const FITTINGS: Record<FittingLook, (view: FittingView, motion: Motion) => Part[]> = {
  // It rises to make room for whoever holds it.
  crown: ({ active }, { shift, seconds }) => [
    {
      ...looping('crown', active ? seconds * 1.6 : 0),
      facing: 0,
      depth: 0.02,
      lift: 26 + shift * 100 + Math.sin(seconds * 2) * 3,
    },
    { ...at('dais', 0), facing: 0, depth: FLAT },
  ],
  switch: ({ active }) => [{ ...at('switch', Number(active)), facing: 1, depth: FLAT }],
  lever: (_view, { shift }) => [{ ...at('lever', shift), facing: 1 }],
  catapult: (_view, { shift }) => [{ ...at('catapult', shift), depth: -0.5 }],
  postern: ({ active, facing }) => [{ ...at('postern', Number(active)), depth: facing < 4 ? -0.02 : 0.02 }],
  portal: ({ active }) => [{ ...at('portal', Number(active)), facing: 0, depth: -0.5 }],
  guard: (_view, { seconds }) => [looping('guard', seconds / 2)],
  steward: (_view, { seconds }) => [looping('steward', seconds / 2)],
};

/** The nameplate hangs over the first. */
export function partsOf(view: CastlePartView, motion: Motion): Part[] {
  return view.kind === 'structure' ? STRUCTURES[view.look](view, motion) : FITTINGS[view.look](view, motion);
}
