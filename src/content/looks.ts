// What the client knows how to draw. Packs choose from these; the rules never look at them.

/** A map's palette, light and weather. */
export const THEMES = [
  'meadow',
  'autumn',
  'forest',
  'marsh',
  'desert',
  'coast',
  'highland',
  'snow',
  'volcanic',
  'gloom',
  'cavern',
  'grotto',
  'marble',
  'barrow',
  'starlit',
  'obsidian',
] as const;
export type Theme = (typeof THEMES)[number];

/** A map's `ground` holds indexes into this list. The theme tints them. */
export const GROUNDS = [
  'grass',
  'lush',
  'dirt',
  'road',
  'cobble',
  'sand',
  'mud',
  'snow',
  'ash',
  'rock',
  'field',
  'planks',
  'shallows',
  'water',
  'lava',
  'darkness',
] as const;
export type Ground = (typeof GROUNDS)[number];

export interface PropShape {
  /** The footprint in tiles along x and y, when not turned. */
  width: number;
  depth: number;
  /** `sight` also blocks walking. */
  blocks: 'nothing' | 'walking' | 'sight';
}

const shape = (width: number, depth: number, blocks: PropShape['blocks']): PropShape => ({ width, depth, blocks });

export const PROP_SHAPES = {
  oak: shape(1, 1, 'walking'),
  pine: shape(1, 1, 'walking'),
  blossom: shape(1, 1, 'walking'),
  palm: shape(1, 1, 'walking'),
  willow: shape(1, 1, 'walking'),
  'dead-tree': shape(1, 1, 'walking'),
  cactus: shape(1, 1, 'walking'),
  mushroom: shape(1, 1, 'walking'),
  crystal: shape(1, 1, 'walking'),
  bush: shape(1, 1, 'walking'),
  rock: shape(1, 1, 'walking'),
  crag: shape(2, 2, 'sight'),
  reeds: shape(1, 1, 'nothing'),
  flowers: shape(1, 1, 'nothing'),
  bones: shape(1, 1, 'nothing'),
  house: shape(4, 3, 'sight'),
  inn: shape(6, 4, 'sight'),
  workshop: shape(4, 3, 'sight'),
  hall: shape(7, 5, 'sight'),
  windmill: shape(3, 3, 'sight'),
  tower: shape(3, 3, 'sight'),
  wall: shape(1, 1, 'sight'),
  'vault-wall': shape(1, 1, 'sight'),
  'low-wall': shape(1, 1, 'walking'),
  palisade: shape(1, 1, 'sight'),
  fence: shape(1, 1, 'walking'),
  tent: shape(2, 2, 'sight'),
  stall: shape(2, 1, 'walking'),
  fountain: shape(3, 3, 'walking'),
  statue: shape(2, 2, 'walking'),
  well: shape(1, 1, 'walking'),
  lamp: shape(1, 1, 'walking'),
  brazier: shape(1, 1, 'walking'),
  banner: shape(1, 1, 'walking'),
  signpost: shape(1, 1, 'walking'),
  campfire: shape(1, 1, 'walking'),
  table: shape(1, 1, 'walking'),
  bench: shape(1, 1, 'nothing'),
  barrel: shape(1, 1, 'walking'),
  crate: shape(1, 1, 'walking'),
  haystack: shape(1, 1, 'walking'),
  cart: shape(2, 1, 'walking'),
  anvil: shape(1, 1, 'walking'),
  cauldron: shape(1, 1, 'walking'),
  gravestone: shape(1, 1, 'walking'),
  sarcophagus: shape(1, 1, 'walking'),
  stalagmite: shape(1, 1, 'walking'),
  shrine: shape(1, 1, 'walking'),
  pillar: shape(1, 1, 'walking'),
  menhir: shape(1, 1, 'walking'),
  roost: shape(2, 2, 'walking'),
  portal: shape(1, 1, 'nothing'),
} satisfies Record<string, PropShape>;
export type PropKind = keyof typeof PROP_SHAPES;

/** People: the four adventurers' outfits, and townsfolk. */
export const FIGURES = ['knight', 'priest', 'mage', 'ranger', 'merchant', 'smith', 'innkeeper', 'guard'] as const;
export type Figure = (typeof FIGURES)[number];

/** Monsters and pets. Content gives each a colour and a size. */
export const CREATURES = [
  'wolf',
  'boar',
  'bear',
  'spider',
  'scorpion',
  'crab',
  'slime',
  'goblin',
  'bandit',
  'skeleton',
  'wraith',
  'ogre',
  'golem',
  'drake',
  'dummy',
] as const;
export type Creature = (typeof CREATURES)[number];

/** What stands in a castle and can be attacked. */
export const STRUCTURE_LOOKS = ['gate', 'statue', 'life-stone'] as const;
export type StructureLook = (typeof STRUCTURE_LOOKS)[number];

/** What stands in a castle and cannot. */
export const FITTING_LOOKS = ['crown', 'switch', 'lever', 'catapult', 'postern', 'portal', 'guard', 'steward'] as const;
export type FittingLook = (typeof FITTING_LOOKS)[number];

export const RESOURCE_LOOKS = ['ore', 'herb', 'timber'] as const;
export type ResourceLook = (typeof RESOURCE_LOOKS)[number];

/** How a blow or a spell is shown. */
export const VISUALS = [
  'slash',
  'bash',
  'whirl',
  'shout',
  'arrow',
  'volley',
  'fire',
  'frost',
  'lightning',
  'nova',
  'holy',
  'heal',
  'ward',
  'stomp',
  'shadow',
  'drain',
  'poison',
  'bleed',
  'thrust',
  'claw',
  'thorns',
  'wind',
  'meteor',
  'shard',
  'beam',
  'spark',
  'song',
  'leap',
  'cleanse',
  'frenzy',
] as const;
export type Visual = (typeof VISUALS)[number];
