// How figures are told apart: by shape as well as by colour.

import type { Side } from '../../../src/features/siege/protocol/sides.ts';
import type { Figure } from '../../../src/game/reports/protocol.ts';
import { SIDE_COLOURS, SIDE_NUMERALS } from '../../game/world/appearance.ts';
import { atlas, SIDE_NAMES } from '../names.ts';

/** SVG paths about the origin, with a radius of about 1. */
const DISC = 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z';
const DIAMOND = 'M0-1.3 1.3 0 0 1.3-1.3 0z';
const SQUARE = 'M-.9-.9H.9V.9H-.9z';
const SHIELD = 'M-1-1H1V.3L0 1.3-1 .3z';
const TRIANGLE = 'M0-1.1 1.1.8H-1.1z';
const ARCH = 'M-1 1V0a1 1 0 0 1 2 0V1z';
const OBELISK = 'M0-1.4.6-.7V1H-.6V-.7z';
const FACTION_SHAPES = [DISC, DIAMOND, SQUARE];

export interface Marker {
  /** For the legend. */
  name: string;
  shape: string;
  colour: string;
  size: number;
  numeral?: string;
}

const MARKERS: Record<Exclude<Figure['kind'], 'character'>, Marker> = {
  monster: { name: 'Monster', shape: TRIANGLE, colour: '#f0b040', size: 0.7 },
  pet: { name: 'Pet', shape: TRIANGLE, colour: '#d8d8e0', size: 0.55 },
  gate: { name: 'Gate', shape: ARCH, colour: '#c98a4b', size: 1.6 },
  statue: { name: 'Statue', shape: OBELISK, colour: '#f3d878', size: 1.5 },
  lifeStone: { name: 'Life stone', shape: OBELISK, colour: '#7fe0d0', size: 1 },
};

export function sideMarker(side: Side): Marker {
  const shape = side === 'Defense' ? SHIELD : DISC;
  return { name: SIDE_NAMES[side], shape, colour: SIDE_COLOURS[side], size: 1.1, numeral: SIDE_NUMERALS[side] };
}

export function factionMarker(id: string): Marker {
  const { factions } = atlas.value;
  const index = factions.findIndex((faction) => faction.id === id);
  const { name = id, colour = 'grey' } = factions[index] ?? {};
  return { name, colour, shape: FACTION_SHAPES[index % FACTION_SHAPES.length] ?? DISC, size: 1 };
}

export function markerOf(figure: Figure): Marker {
  if (figure.kind !== 'character') return MARKERS[figure.kind];
  return figure.side ? sideMarker(figure.side) : factionMarker(figure.faction);
}
