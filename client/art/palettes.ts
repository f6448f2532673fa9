import type { Ground, Theme } from '../../src/content/looks.ts';

type Colours = readonly [string, ...string[]];

/** A ground's colour drifts between these, from its darkest patches to its lightest. */
export type Tones = readonly [dark: string, middle: string, light: string];

export interface Palette {
  ground: Record<Ground, Tones>;
  /** Variants of a prop take turns through each list. */
  leaves: Colours;
  needles: Colours;
  petals: Colours;
  roofs: Colours;
  crystals: Colours;
  bark: string;
  rock: string;
  /** What grows or settles on top of rocks. */
  moss: string;
  masonry: string;
  plaster: string;
}

const MEADOW: Palette = {
  ground: {
    grass: ['#4a7c3c', '#6b9a40', '#97ae4a'],
    lush: ['#356638', '#47803c', '#659a42'],
    dirt: ['#8a6a48', '#a07e54', '#b29162'],
    road: ['#a48056', '#b99465', '#c9a978'],
    cobble: ['#9a9794', '#b3a99a', '#cbb89a'],
    sand: ['#c4aa74', '#d8c28a', '#e6d4a0'],
    mud: ['#4e4232', '#66533a', '#7a6646'],
    snow: ['#b8cae6', '#dce6f5', '#f6f6f8'],
    ash: ['#3e3840', '#554b50', '#6e605e'],
    rock: ['#7c7e80', '#94938c', '#aaa598'],
    field: ['#74543a', '#876340', '#9a7648'],
    planks: ['#8e6038', '#a87444', '#ba8750'],
    shallows: ['#4aa4aa', '#58b4b0', '#70c4b6'],
    water: ['#1e5684', '#23638f', '#2b769c'],
    lava: ['#e0401a', '#ff7a1e', '#ffc63c'],
    darkness: ['#12142e', '#12142e', '#12142e'],
  },
  leaves: ['#63a03c', '#7fb040', '#4f9440', '#6ca83a', '#8db63e', '#dc9234'],
  needles: ['#2f7a52', '#3d8a4c', '#2c6e54'],
  petals: ['#fff7e0', '#ffd84e', '#d9a0f2', '#f2687c'],
  roofs: ['#c4553a', '#4f7896', '#c9903e', '#a8483c', '#4f8672'],
  crystals: ['#6ad0f0', '#b48cf4'],
  bark: '#6b4630',
  rock: '#9c9c98',
  moss: '#74a044',
  masonry: '#9a9893',
  plaster: '#efe0bf',
};

function varied(ground: Partial<Palette['ground']>, rest: Partial<Omit<Palette, 'ground'>>): Palette {
  return { ...MEADOW, ...rest, ground: { ...MEADOW.ground, ...ground } };
}

/** No floor is red, or it would hide the circles that warn of an eruption. */
export const PALETTES: Record<Theme, Palette> = {
  meadow: MEADOW,
  autumn: varied(
    {
      grass: ['#74783a', '#9a9442', '#c0a64e'],
      lush: ['#6e5c30', '#926c32', '#b47c34'],
      dirt: ['#7e5a3e', '#966e48', '#aa8254'],
      cobble: ['#968c88', '#b09e8e', '#c8aa8a'],
    },
    {
      leaves: ['#dc9234', '#cc5a2c', '#e6b43a', '#b43e30', '#e07a2c', '#a8a63c'],
      needles: ['#46703e', '#587a3a', '#3a6448'],
      petals: ['#ffd84e', '#f08a3c', '#fff0d0', '#d8483c'],
      roofs: ['#9c3c36', '#5c5878', '#b8742e', '#7a4058', '#56705c'],
      moss: '#a89c42',
      masonry: '#a0948a',
      plaster: '#ecd4ac',
    },
  ),
  forest: varied(
    {
      grass: ['#2f6240', '#447e42', '#6c9c48'],
      lush: ['#224c3a', '#2e623c', '#437a3e'],
      dirt: ['#5e4a36', '#765a3e', '#8a6e48'],
      road: ['#86684a', '#9c7c56', '#ae9064'],
      shallows: ['#3c8c88', '#489c90', '#5cac98'],
      water: ['#184a62', '#1e586e', '#266a7c'],
    },
    {
      leaves: ['#3f8c44', '#58a040', '#347a48', '#6ca83e'],
      needles: ['#246a50', '#2f7a4c', '#1f5c52'],
      petals: ['#f4f8ff', '#8ea8ff', '#c8a0f2', '#fff0a0'],
      roofs: ['#5c8446', '#8a5a38', '#46706a'],
      rock: '#868e8c',
      moss: '#559440',
    },
  ),
  marsh: varied(
    {
      grass: ['#46603c', '#627842', '#86904c'],
      lush: ['#30503c', '#42643c', '#5a7a40'],
      dirt: ['#62543c', '#766646', '#887852'],
      road: ['#7a6a4a', '#8e7c56', '#a08e64'],
      mud: ['#403e30', '#565038', '#6a6242'],
      shallows: ['#4c7660', '#5a8666', '#6e9870'],
      water: ['#244a48', '#2c5850', '#386858'],
    },
    {
      leaves: ['#6c9444', '#84a04a', '#567e48'],
      needles: ['#3e6648', '#4c7044'],
      petals: ['#f6f0d0', '#e8a8d0', '#e6d860'],
      roofs: ['#9a8a48', '#68784a', '#7a6444'],
      crystals: ['#7ce8b0', '#c8e860'],
      bark: '#584634',
      rock: '#7e867a',
      moss: '#6c8c3e',
      masonry: '#868c7e',
      plaster: '#d0c8a0',
    },
  ),
  desert: varied(
    {
      grass: ['#76883e', '#98a04a', '#bcb260'],
      lush: ['#527c3c', '#6c9240', '#90a64a'],
      sand: ['#cf9f60', '#e2b974', '#f0d290'],
      dirt: ['#b47c4c', '#c69058', '#d4a468'],
      road: ['#a87850', '#b98a5c', '#c89c6a'],
      rock: ['#ac7654', '#c08c62', '#d2a474'],
      cobble: ['#bc9a78', '#d2b48a', '#e4caa0'],
      shallows: ['#40b4b0', '#54c6ba', '#78d6c0'],
    },
    {
      leaves: ['#88a044', '#a0a84c', '#6c9846'],
      petals: ['#ff7c9c', '#ffd84e', '#ff9c4a'],
      roofs: ['#cc6a3c', '#2f9490', '#d89c48'],
      crystals: ['#ffb648', '#58dcd0'],
      bark: '#96724e',
      rock: '#c8825a',
      moss: '#e6b87c',
      masonry: '#cca878',
      plaster: '#f6e2b8',
    },
  ),
  coast: varied(
    {
      grass: ['#4c9048', '#76b04c', '#acc65e'],
      lush: ['#2f7a4a', '#469648', '#6cae4c'],
      sand: ['#dcc48c', '#ecd9a4', '#f6e9c0'],
      road: ['#b8986a', '#ccae7c', '#dac090'],
      cobble: ['#aaa8a4', '#c4bcac', '#dcceb2'],
      shallows: ['#3cbcc0', '#54d0c8', '#80e0d0'],
      water: ['#16689e', '#1c7cb0', '#2694c0'],
    },
    {
      leaves: ['#4cac48', '#6cbc44', '#389c54'],
      petals: ['#ff6c8c', '#fff7e0', '#ffb03c'],
      roofs: ['#3c86b4', '#dc7448', '#3aa098'],
      bark: '#9a7248',
      rock: '#b0a898',
      masonry: '#b8b0a0',
      plaster: '#faf2e0',
    },
  ),
  highland: varied(
    {
      grass: ['#43704c', '#68904e', '#a0ac5c'],
      lush: ['#40604e', '#5a7254', '#84708a'],
      dirt: ['#766048', '#8c7454', '#a08a64'],
      road: ['#927a58', '#aa9068', '#bea67c'],
      rock: ['#6e7680', '#868c92', '#a0a2a0'],
      cobble: ['#888c94', '#9fa0a0', '#b6b0a4'],
      water: ['#1e4674', '#245684', '#2e6894'],
    },
    {
      leaves: ['#64904c', '#9a6ca8', '#84a050', '#54844e'],
      needles: ['#2c6458', '#387058', '#285860'],
      petals: ['#c08ce0', '#e0a0dc', '#fff7e0', '#ffd84e'],
      roofs: ['#56647e', '#b09650', '#6c5a6c'],
      rock: '#8c94a0',
      moss: '#809c5c',
      masonry: '#8c9098',
    },
  ),
  snow: varied(
    {
      grass: ['#7c9690', '#a2b6ac', '#ccd8d2'],
      lush: ['#5c7c78', '#7c9890', '#a8bcb6'],
      dirt: ['#948680', '#b0a6a4', '#d0d0da'],
      road: ['#a0968e', '#b8b0ac', '#d0ced4'],
      rock: ['#76829a', '#909cb0', '#acb6c6'],
      cobble: ['#8892a6', '#a2aab8', '#c0c4cc'],
      sand: ['#a8a8ac', '#bebcba', '#d2d0cc'],
      shallows: ['#7cb8d4', '#96cce0', '#b8e0ec'],
      water: ['#245488', '#2e6698', '#3c7cac'],
    },
    {
      leaves: ['#4c7c70', '#608c7c', '#7c98a0'],
      needles: ['#24605c', '#2e6c60', '#285468'],
      petals: ['#bfe4ff', '#ffffff', '#a8b0f8'],
      roofs: ['#8c4038', '#40587c', '#5c4a44'],
      crystals: ['#8ce0ff', '#a8c0ff'],
      bark: '#54423c',
      rock: '#8490a8',
      moss: '#dce6f5',
      masonry: '#8e96a6',
    },
  ),
  volcanic: varied(
    {
      grass: ['#4e4a38', '#686040', '#847448'],
      lush: ['#3e3c32', '#524c36', '#6a5e3c'],
      dirt: ['#5c3e36', '#744c3c', '#8a5c44'],
      road: ['#765a4c', '#8a6c58', '#9e7e64'],
      rock: ['#463a42', '#5c4a4c', '#765a54'],
      cobble: ['#5c545c', '#74686a', '#8c7a72'],
      sand: ['#7a6458', '#907662', '#a48a6e'],
      shallows: ['#487070', '#54807a', '#689084'],
      water: ['#203844', '#284650', '#32565c'],
    },
    {
      leaves: ['#8a4c30', '#a05c2c', '#6c5034'],
      needles: ['#484838', '#58483a'],
      petals: ['#ff7a2c', '#ffc040', '#e8402c'],
      roofs: ['#8c3028', '#484050', '#a05428'],
      crystals: ['#ff6a30', '#ffb030'],
      bark: '#42343a',
      rock: '#605460',
      moss: '#8e7468',
      masonry: '#6e646a',
      plaster: '#bca48c',
    },
  ),
  gloom: varied(
    {
      grass: ['#363e58', '#485866', '#647872'],
      lush: ['#2c2c4c', '#3a3e5c', '#4c5468'],
      dirt: ['#4c4254', '#5e5260', '#70646c'],
      road: ['#665c6c', '#7a6e7a', '#8e8288'],
      mud: ['#322a40', '#43384c', '#554858'],
      rock: ['#50526a', '#64667c', '#7c7c8e'],
      cobble: ['#62627a', '#78768a', '#908a98'],
      sand: ['#747080', '#88828e', '#9c969c'],
      field: ['#443644', '#54444c', '#645254'],
      planks: ['#5e4c48', '#745e54', '#867060'],
      shallows: ['#386470', '#42787c', '#548c88'],
      water: ['#1a2446', '#203054', '#284064'],
    },
    {
      leaves: ['#68549a', '#4c6c84', '#845a98'],
      needles: ['#304c60', '#3c466c'],
      petals: ['#9cf4e0', '#c8a8ff', '#e8e8ff'],
      roofs: ['#54447c', '#3c5464', '#6c3c58'],
      crystals: ['#b474ff', '#5cf0c8'],
      bark: '#4c4058',
      rock: '#72728c',
      moss: '#588480',
      masonry: '#76768c',
      plaster: '#b0a8b8',
    },
  ),
  cavern: varied(
    {
      grass: ['#2e4840', '#3c5a48', '#507052'],
      lush: ['#243c3a', '#2e4c40', '#3e5e48'],
      dirt: ['#54423a', '#6a5442', '#7e664c'],
      mud: ['#34382e', '#464a36', '#585a3e'],
      sand: ['#6e6c64', '#888270', '#a0987e'],
      rock: ['#4c525e', '#60666e', '#787a7e'],
      cobble: ['#5e6462', '#747870', '#8c8c7c'],
      planks: ['#664830', '#7c5838', '#8e6842'],
      shallows: ['#2c7474', '#348680', '#48988a'],
      water: ['#143848', '#1a4656', '#205664'],
    },
    {
      leaves: ['#4c7858', '#5c8458', '#3e6858'],
      bark: '#54423a',
      rock: '#70727e',
      moss: '#84848c',
      masonry: '#747c78',
    },
  ),
  grotto: varied(
    {
      dirt: ['#7c7a64', '#949074', '#aaa486'],
      mud: ['#2c5054', '#3a6464', '#4c7a72'],
      sand: ['#8aa498', '#a8bca4', '#c8d0b0'],
      rock: ['#38646c', '#487c80', '#609490'],
      cobble: ['#4c7478', '#648c88', '#84a498'],
      shallows: ['#30a8b4', '#44c0c0', '#6cd8cc'],
      water: ['#125a80', '#186e94', '#2286a8'],
    },
    {
      leaves: ['#2c9480', '#e07868', '#48a878'],
      crystals: ['#ff8c88', '#70e8d8'],
      rock: '#4c7c88',
      moss: '#58b094',
      masonry: '#62908e',
    },
  ),
  marble: varied(
    {
      dirt: ['#44384c', '#584a5c', '#6e5e6c'],
      mud: ['#2e2440', '#3c3052', '#4c3e64'],
      rock: ['#8c8490', '#aaa2a8', '#c6bebc'],
      cobble: ['#40306c', '#544088', '#6c58a0'],
    },
    {
      leaves: ['#8c2c44', '#a84050', '#6c2c4c'],
      crystals: ['#f0506c', '#f8d078'],
      bark: '#4c3440',
      rock: '#a09498',
      moss: '#c8bcb4',
      masonry: '#cabca8',
    },
  ),
  barrow: varied(
    {
      dirt: ['#3c4434', '#4e5840', '#646c4c'],
      mud: ['#1e3028', '#2a4030', '#3a543a'],
      rock: ['#34483e', '#465c4c', '#5e745c'],
      cobble: ['#6c6a44', '#888050', '#a4965c'],
      shallows: ['#4c9c4c', '#64b450', '#8ccc60'],
      water: ['#1c4c30', '#246038', '#307440'],
    },
    {
      leaves: ['#58743c', '#748444', '#446444'],
      crystals: ['#8cf060', '#e0e070'],
      bark: '#3c3c30',
      rock: '#566a58',
      moss: '#84a050',
      masonry: '#5e7660',
    },
  ),
  starlit: varied(
    {
      dirt: ['#34306c', '#443c84', '#585098'],
      mud: ['#1e2050', '#282c64', '#363a78'],
      sand: ['#6068a8', '#7880bc', '#949cd0'],
      rock: ['#242e68', '#324082', '#46589c'],
      cobble: ['#5c6cb4', '#7c8ccc', '#a4b0e0'],
      shallows: ['#58a8f0', '#78c4fc', '#a8e0ff'],
      water: ['#2c48b8', '#3860d0', '#4c80e4'],
    },
    {
      leaves: ['#6c7ce0', '#8c6cd8', '#58a0e0'],
      crystals: ['#ffe890', '#a0e4ff'],
      bark: '#383464',
      rock: '#4c58a0',
      moss: '#a8b8f0',
      masonry: '#6472b8',
    },
  ),
  obsidian: varied(
    {
      dirt: ['#3c2824', '#52362a', '#6a4630'],
      ash: ['#1e1820', '#2c222a', '#403036'],
      rock: ['#1e1a26', '#2e2634', '#443644'],
      cobble: ['#5c4420', '#806028', '#a48034'],
    },
    {
      leaves: ['#7c2820', '#a03c20', '#582424'],
      crystals: ['#ff4828', '#ffc040'],
      bark: '#30242c',
      rock: '#3c3040',
      moss: '#b4482c',
      masonry: '#463a4a',
    },
  ),
};
