import type { PropKind } from '../../../src/content/looks.ts';
import type { Mesh } from '../model/mesh.ts';
import { PALETTES } from '../palettes.ts';
import { drawnVariant, JOINING_PROPS, type PropSubject } from '../subjects.ts';
import { hall, house, inn, windmill, workshop } from './buildings.ts';
import { fence, palisade, tent, tower, wall } from './fortifications.ts';
import { anvil, barrel, bench, cart, crate, haystack, signpost, stall, table } from './furniture.ts';
import { brazier, campfire, cauldron, lamp } from './lights.ts';
import { banner, fountain, gravestone, pillar, portal, roost, shrine, statue, well } from './monuments.ts';
import { bush, cactus, flowers, mushroom, reeds } from './plants.ts';
import { bones, crag, crystal, menhir, rock } from './stones.ts';
import type { PropModel } from './style.ts';
import { blossom, deadTree, oak, palm, pine, willow } from './trees.ts';
import { lowWall, sarcophagus, stalagmite, vaultWall } from './underground.ts';

const MODELS: Record<PropKind, PropModel> = {
  oak,
  pine,
  blossom,
  palm,
  willow,
  'dead-tree': deadTree,
  cactus,
  mushroom,
  crystal,
  bush,
  rock,
  crag,
  reeds,
  flowers,
  bones,
  house,
  inn,
  workshop,
  hall,
  windmill,
  tower,
  wall,
  'vault-wall': vaultWall,
  'low-wall': lowWall,
  palisade,
  fence,
  tent,
  stall,
  fountain,
  statue,
  well,
  lamp,
  brazier,
  banner,
  signpost,
  campfire,
  table,
  bench,
  barrel,
  crate,
  haystack,
  cart,
  anvil,
  cauldron,
  gravestone,
  sarcophagus,
  stalagmite,
  shrine,
  pillar,
  menhir,
  roost,
  portal,
};

export function propModel({ prop, variant, turned, theme, owner, neighbours }: PropSubject): Mesh {
  const model = MODELS[prop]({ palette: PALETTES[theme], variant: drawnVariant(prop, variant), owner, neighbours });
  const followsNeighbours = JOINING_PROPS.has(prop) && neighbours !== 0;
  // Mirrored rather than rotated, so that the two sides with detail still face the viewer.
  return turned && !followsNeighbours ? model.size(1, -1, 1).yaw(90) : model;
}
