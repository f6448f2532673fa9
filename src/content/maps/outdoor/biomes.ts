import type { Ground, PropKind, Theme } from '../../looks.ts';

/** What a theme's untouched land is made of. A prop that is listed twice is twice as common. */
export interface Biome {
  open: Ground;
  wooded: Ground;
  /** Patches in the open. */
  bare: Ground;
  bank: Ground;
  trees: PropKind[];
  /** Strewn thinly in the open. */
  litter: PropKind[];
  /** The rim, and solid areas with no cover of their own. */
  barrier: PropKind[];
}

const LANDS = {
  meadow: {
    open: 'grass',
    wooded: 'lush',
    bare: 'lush',
    bank: 'sand',
    trees: ['oak', 'oak', 'oak', 'pine', 'blossom', 'bush'],
    litter: ['flowers', 'flowers', 'flowers', 'flowers', 'bush', 'rock', 'oak'],
    barrier: ['pine', 'oak', 'bush', 'bush', 'rock'],
  },
  autumn: {
    open: 'grass',
    wooded: 'lush',
    bare: 'dirt',
    bank: 'sand',
    trees: ['oak', 'oak', 'oak', 'oak', 'pine', 'bush'],
    litter: ['flowers', 'flowers', 'flowers', 'bush', 'bush', 'rock', 'oak'],
    barrier: ['oak', 'pine', 'bush', 'bush', 'rock'],
  },
  forest: {
    open: 'grass',
    wooded: 'lush',
    bare: 'dirt',
    bank: 'mud',
    trees: ['pine', 'pine', 'pine', 'oak', 'oak', 'bush'],
    litter: ['flowers', 'flowers', 'bush', 'bush', 'mushroom', 'rock', 'pine'],
    barrier: ['pine', 'pine', 'bush', 'bush', 'crag'],
  },
  marsh: {
    open: 'grass',
    wooded: 'lush',
    bare: 'mud',
    bank: 'mud',
    trees: ['willow', 'willow', 'willow', 'dead-tree', 'bush', 'reeds'],
    litter: ['reeds', 'reeds', 'reeds', 'reeds', 'mushroom', 'bush', 'dead-tree'],
    barrier: ['willow', 'dead-tree', 'bush', 'bush'],
  },
  desert: {
    open: 'sand',
    wooded: 'dirt',
    bare: 'rock',
    bank: 'grass',
    trees: ['cactus', 'cactus', 'rock', 'rock', 'crag'],
    litter: ['cactus', 'rock', 'rock', 'bones', 'dead-tree'],
    barrier: ['crag', 'crag', 'crag', 'rock'],
  },
  coast: {
    open: 'grass',
    wooded: 'lush',
    bare: 'sand',
    bank: 'sand',
    trees: ['palm', 'palm', 'palm', 'bush'],
    litter: ['flowers', 'flowers', 'flowers', 'bush', 'rock', 'palm'],
    barrier: ['crag', 'palm', 'bush', 'rock'],
  },
  highland: {
    open: 'grass',
    wooded: 'lush',
    bare: 'rock',
    bank: 'rock',
    trees: ['pine', 'pine', 'pine', 'bush', 'rock'],
    litter: ['flowers', 'flowers', 'flowers', 'rock', 'rock', 'bush', 'crag'],
    barrier: ['crag', 'crag', 'pine', 'rock'],
  },
  snow: {
    open: 'snow',
    wooded: 'snow',
    bare: 'rock',
    bank: 'rock',
    trees: ['pine', 'pine', 'pine', 'pine', 'dead-tree', 'rock'],
    litter: ['rock', 'rock', 'pine', 'bush', 'crystal'],
    barrier: ['crag', 'crag', 'pine', 'rock'],
  },
  volcanic: {
    open: 'ash',
    wooded: 'ash',
    bare: 'rock',
    bank: 'rock',
    trees: ['dead-tree', 'dead-tree', 'rock', 'crag'],
    litter: ['rock', 'rock', 'bones', 'crystal', 'dead-tree'],
    barrier: ['crag', 'crag', 'crag', 'rock'],
  },
  gloom: {
    open: 'grass',
    wooded: 'lush',
    bare: 'mud',
    bank: 'mud',
    trees: ['dead-tree', 'dead-tree', 'dead-tree', 'willow', 'pine', 'mushroom'],
    litter: ['mushroom', 'bones', 'reeds', 'reeds', 'rock', 'dead-tree'],
    barrier: ['dead-tree', 'pine', 'crag', 'bush', 'rock'],
  },
  cavern: {
    open: 'dirt',
    wooded: 'mud',
    bare: 'rock',
    bank: 'sand',
    trees: ['stalagmite', 'stalagmite', 'mushroom', 'rock'],
    litter: ['rock', 'rock', 'bones', 'crystal', 'mushroom'],
    barrier: ['crag', 'crag', 'stalagmite', 'rock'],
  },
} satisfies Partial<Record<Theme, Biome>>;

/** The themes made for dungeons differ from these in their colours alone. */
export const BIOMES: Record<Theme, Biome> = {
  ...LANDS,
  grotto: LANDS.cavern,
  marble: LANDS.gloom,
  barrow: LANDS.gloom,
  starlit: LANDS.cavern,
  obsidian: LANDS.volcanic,
};
