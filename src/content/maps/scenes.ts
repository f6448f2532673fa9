// How spots are furnished. Tall things stand at the top and left of a plan, where they hide nobody.
import type { Ground, PropKind } from '../looks.ts';
import type { SpotKind } from '../world-map.ts';

export interface Scene {
  /**
   * Rows of tiles, with x to the right and y down. `@` is the centre, `.` is floor, digits are where NPCs stand in
   * turn, and a letter from the legend is the lowest corner of a prop whose other tiles are `#`.
   */
  plan?: string[];
  /** Covers the plan, or without one the middle of the spot. */
  floor?: Ground;
  /** Strewn over the spot. */
  litter?: PropKind[];
  /** Closes the plan's top and left, but for the ways that lead in. */
  fence?: PropKind;
}

export const LEGEND: Record<string, PropKind> = {
  A: 'anvil',
  B: 'banner',
  C: 'cauldron',
  E: 'tent',
  F: 'fountain',
  G: 'gravestone',
  H: 'hall',
  I: 'inn',
  K: 'crag',
  L: 'lamp',
  M: 'windmill',
  N: 'menhir',
  O: 'house',
  P: 'pillar',
  R: 'shrine',
  S: 'statue',
  T: 'tower',
  U: 'cart',
  W: 'workshop',
  X: 'crystal',
  Y: 'blossom',
  Z: 'brazier',
  b: 'bench',
  c: 'crate',
  d: 'bench',
  f: 'campfire',
  h: 'haystack',
  o: 'barrel',
  r: 'rock',
  s: 'stall',
  t: 'table',
  u: 'bush',
  w: 'well',
  x: 'bones',
  z: 'stall',
  '*': 'flowers',
  '=': 'wall',
};

/** The letters whose props face along +x. */
export const TURNED = 'dz';

const SCENE_TABLE = {
  bare: {},
  square: {
    floor: 'cobble',
    plan: [
      'Yos#.B.....s#.cY.',
      'c................',
      'z...L.......L....',
      '#................',
      '......b.b........',
      'B................',
      '....d.F##........',
      '......###........',
      '....d.###........',
      '.........@.......',
      '.................',
      'z................',
      '#...L.......L....',
      'o................',
      'Y..............*.',
    ],
  },
  market: {
    floor: 'cobble',
    plan: [
      'cos#.s#.s#.oL',
      'o...1...2....',
      'z............',
      '#............',
      '.3...........',
      'z.....@..s#..',
      '#........c...',
      '.............',
      'z....s#......',
      '#............',
      'L.........U#.',
    ],
  },
  inn: {
    floor: 'cobble',
    plan: [
      'Y.I#####.hh',
      '..######.h.',
      'o.######.U#',
      'o.######...',
      'L*b..1b*..L',
      '...........',
      '.dtd.......',
      '.....@..w..',
      '...........',
      '.dtd.......',
      '.........*.',
    ],
  },
  tavern: {
    floor: 'planks',
    plan: [
      'ooO###.O###',
      'o.####.####',
      'c.####o####',
      'L..1t.....L',
      '...........',
      '.dtd....dtd',
      '.....@.....',
      '...........',
      '.dtd....b..',
      '........t..',
      'Z.......b..',
    ],
  },
  workshop: {
    floor: 'dirt',
    plan: [
      'ccW###.W###',
      'o.####.####',
      '..####o####',
      'Z...1......',
      '..A.....C..',
      'c....@.....',
      '...........',
      'o.A.....t..',
      '........b..',
    ],
  },
  yard: {
    floor: 'sand',
    fence: 'fence',
    plan: [
      'B.hh.....cc.B',
      'h............',
      '.............',
      '.............',
      '.............',
      '......@......',
      '.............',
      '.............',
      '.............',
      'o............',
      'B............',
    ],
  },
  campfire: { floor: 'dirt', plan: ['  E#.o ', ' .##...', 'c..b...', '.d.f.d.', '...@...', ' ..b.. ', '  ...  '] },
  outpost: {
    floor: 'dirt',
    fence: 'palisade',
    plan: [
      'T##.W###....O###.E#',
      '###.####....####.##',
      '###o####c...####...',
      '..............s#oc.',
      '...A...C........1..',
      'E#.................',
      '##.................',
      'o........b.........',
      '.......d.f.d.....L ',
      'E#.......@........ ',
      '##...............2 ',
      'h................B ',
      'U#..w...........   ',
      ' ....L..3.B....    ',
    ],
  },
  graveyard: { fence: 'fence', plan: ['G.G.R.G', '..*....', 'G.....*', '...@...', 'G......', '*....L.'] },
  watch: { plan: ['B.....Z', '.......', '.......', '...@...', '.......', '.......', 'Z......'] },
  landing: { litter: ['reeds', 'reeds', 'barrel', 'bench'] },
  statue: { floor: 'rock', plan: [' *Z..Z* ', '*..S#..*', '...##...', 'd.......', '....@...', ' .....b ', '  ....  '] },
  hall: {
    floor: 'cobble',
    plan: [
      'T##H######T##',
      '#############',
      '#############',
      'Y..#######..Y',
      '...#######...',
      '..B.1...2.B..',
      'S#...........',
      '##....@......',
      '.............',
      'L*b.......b*L',
    ],
  },
  garden: {
    floor: 'lush',
    plan: ['Y*u*Y*u*Y', '*...R...*', 'u.b...b.u', '*.......*', 'Yd..@...*', '*.......*', 'u.*...*..', '***...***'],
  },
  windmill: { floor: 'dirt', plan: ['h.M##.h', 'h.###..', '..###c.', 'U#.....', '...@...', ' .....b'] },
  tower: { floor: 'rock', plan: ['r.T##..', '..###c.', '.B###..', '.....Z.', '...@...', ' ..... '] },
  stones: {
    floor: 'lush',
    plan: [
      '  .N.N.  ',
      ' ....... ',
      '.N..*..N.',
      '....R....',
      'N..*@*..N',
      '.........',
      '.N.....N.',
      ' ....... ',
      '  .N.N.  ',
    ],
  },
  temple: {
    floor: 'rock',
    plan: ['===.==..P', '=...R....', '=.P...P..', '.........', '=...@...r', '..P...P..', 'P.......*'],
  },
  crystals: { floor: 'rock', plan: [' K#X.X ', 'X##...X', '...X...', 'X......', '...@..X', ' X.... '] },
  well: { floor: 'lush', plan: [' Y.*.Y ', '*..w..*', 'Yd.....', '*..@..*', ' *...* '] },
  camp: {
    floor: 'dirt',
    litter: ['bones', 'crate', 'barrel', 'bones'],
    plan: ['   E#..E#  ', '  .##.B##. ', 'E#.........', '##...f.....', ' ....@.... ', 'E#........ ', '##......   '],
  },
  den: {
    floor: 'dirt',
    litter: ['bones', 'bones', 'rock', 'bush'],
    plan: ['  K#K# ', 'K#####.', '##x....', 'r...x..', '...@...', ' x.... '],
  },
  pasture: { floor: 'field', litter: ['haystack', 'flowers', 'flowers', 'haystack'] },
  thicket: { floor: 'lush', litter: ['bush', 'mushroom', 'flowers', 'dead-tree'] },
  mire: { floor: 'mud', litter: ['reeds', 'reeds', 'mushroom', 'bones'] },
  graves: { floor: 'mud', litter: ['gravestone', 'gravestone', 'gravestone', 'bones', 'dead-tree'] },
  ruins: {
    floor: 'rock',
    litter: ['pillar', 'rock', 'bones', 'pillar'],
    plan: ['===..==', '=..Z...', '.......', '=..@...', '=......'],
  },
  quarry: { floor: 'rock', litter: ['rock', 'crystal', 'rock', 'crag'] },
  boneyard: { floor: 'dirt', litter: ['bones', 'bones', 'bones', 'rock', 'dead-tree'] },
  lair: {
    floor: 'rock',
    litter: ['bones'],
    plan: [
      '   K#K#K#  ',
      ' K#######K#',
      ' ##.Z...Z##',
      'K#.........',
      '##Z........',
      'K#....@....',
      '##.........',
      ' rZ....... ',
      '  .......  ',
    ],
  },
} satisfies Record<string, Scene>;

export type SceneName = keyof typeof SCENE_TABLE;
export const SCENES: Record<SceneName, Scene> = SCENE_TABLE;
export const SCENE_NAMES = Object.keys(SCENES).filter((key): key is SceneName => key in SCENES);

export const USUAL_SCENES: Record<SpotKind, SceneName> = {
  square: 'square',
  inn: 'inn',
  tavern: 'tavern',
  market: 'market',
  workshop: 'workshop',
  dummies: 'yard',
  campfire: 'campfire',
  fishing: 'landing',
  sight: 'statue',
  hunting: 'den',
  lair: 'lair',
  patrol: 'watch',
};
