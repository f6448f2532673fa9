// How the rooms of dungeons and raids are built and furnished.
import type { Ground, PropKind } from '../../looks.ts';

/** A prop that is listed twice is twice as common. */
export interface Interior {
  /** Built rooms are square and walled. Dug ones are ragged and ringed with rock. */
  make: 'built' | 'dug';
  floor: Ground;
  /** In patches on a dug floor, and in the middle of a built one. */
  inlay: Ground;
  /** Lies along a room's far walls. */
  pool?: Ground;
  /** Stand round a room at even spaces, in turn. */
  ring: PropKind[];
  /** Heaped against the walls. */
  clutter: PropKind[];
  /** Strewn over the floor. None of it may block the way. */
  litter: PropKind[];
  /** Stands behind a boss. */
  centrepiece: PropKind;
}

const INTERIOR_TABLE = {
  sewer: {
    make: 'built',
    floor: 'cobble',
    inlay: 'mud',
    pool: 'water',
    ring: ['brazier', 'barrel'],
    clutter: ['barrel', 'crate', 'mushroom', 'reeds'],
    litter: ['bones'],
    centrepiece: 'cauldron',
  },
  store: {
    make: 'built',
    floor: 'cobble',
    inlay: 'planks',
    ring: ['lamp', 'table'],
    clutter: ['barrel', 'barrel', 'crate', 'crate', 'haystack'],
    litter: [],
    centrepiece: 'tent',
  },
  crypt: {
    make: 'built',
    floor: 'rock',
    inlay: 'cobble',
    ring: ['brazier', 'pillar'],
    clutter: ['sarcophagus', 'sarcophagus', 'gravestone', 'bones'],
    litter: ['bones'],
    centrepiece: 'statue',
  },
  temple: {
    make: 'built',
    floor: 'rock',
    inlay: 'cobble',
    pool: 'water',
    ring: ['pillar', 'brazier'],
    clutter: ['shrine', 'rock', 'flowers'],
    litter: [],
    centrepiece: 'statue',
  },
  tomb: {
    make: 'built',
    floor: 'sand',
    inlay: 'cobble',
    ring: ['pillar', 'brazier'],
    clutter: ['sarcophagus', 'sarcophagus', 'rock', 'bones'],
    litter: ['bones'],
    centrepiece: 'statue',
  },
  court: {
    make: 'built',
    floor: 'cobble',
    inlay: 'rock',
    ring: ['banner', 'brazier'],
    clutter: ['pillar', 'bench', 'table'],
    litter: [],
    centrepiece: 'statue',
  },
  forge: {
    make: 'built',
    floor: 'rock',
    inlay: 'cobble',
    pool: 'lava',
    ring: ['anvil', 'brazier'],
    clutter: ['cauldron', 'crate', 'barrel', 'anvil'],
    litter: [],
    centrepiece: 'cauldron',
  },
  mine: {
    make: 'dug',
    floor: 'dirt',
    inlay: 'rock',
    ring: ['lamp', 'crate', 'cart'],
    clutter: ['rock', 'crystal', 'barrel', 'crate'],
    litter: ['bones'],
    centrepiece: 'cart',
  },
  burrow: {
    make: 'dug',
    floor: 'mud',
    inlay: 'dirt',
    ring: ['mushroom'],
    clutter: ['mushroom', 'dead-tree', 'rock', 'bones'],
    litter: ['bones', 'bones', 'reeds'],
    centrepiece: 'menhir',
  },
  grotto: {
    make: 'dug',
    floor: 'sand',
    inlay: 'rock',
    pool: 'water',
    ring: ['brazier', 'rock'],
    clutter: ['barrel', 'crate', 'rock', 'reeds'],
    litter: ['bones'],
    centrepiece: 'tent',
  },
  'ice-cave': {
    make: 'dug',
    floor: 'snow',
    inlay: 'rock',
    pool: 'water',
    ring: ['crystal'],
    clutter: ['crystal', 'rock'],
    litter: ['bones'],
    centrepiece: 'menhir',
  },
  'lava-cave': {
    make: 'dug',
    floor: 'ash',
    inlay: 'rock',
    pool: 'lava',
    ring: ['crystal', 'brazier'],
    clutter: ['rock', 'crystal', 'bones'],
    litter: ['bones'],
    centrepiece: 'menhir',
  },
  geode: {
    make: 'dug',
    floor: 'rock',
    inlay: 'ash',
    ring: ['crystal', 'menhir'],
    clutter: ['crystal', 'crystal', 'rock'],
    litter: [],
    centrepiece: 'shrine',
  },
} satisfies Record<string, Interior>;

export type InteriorName = keyof typeof INTERIOR_TABLE;
export const INTERIORS: Record<InteriorName, Interior> = INTERIOR_TABLE;
export const INTERIOR_NAMES = Object.keys(INTERIORS).filter((key): key is InteriorName => key in INTERIORS);
