// Things that never move have no state. Their ids follow from their place in the map's lists.

import { type Content, entryOf, postsOn } from '../../../content/content.ts';
import type { Npc } from '../../../content/schema/creatures.ts';
import type { Resource } from '../../../content/schema/items.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { FIRST_ZONE_ID } from '../../../protocol/bodies.ts';

const FIRST_NPC_ID = FIRST_ZONE_ID;
const FIRST_NODE_ID = FIRST_ZONE_ID + 100_000;
/** Features number their own things between here and the creatures. */
export const FIRST_FEATURE_ID = FIRST_ZONE_ID + 200_000;
export const FIRST_CREATURE_ID = FIRST_ZONE_ID + 300_000;

export interface Townsperson extends Point {
  id: number;
  facing: number;
  npc: Npc;
}

export interface Deposit extends Point {
  id: number;
  index: number;
  resource: Resource;
}

export class Fixtures {
  readonly townsfolk: readonly Townsperson[];
  readonly deposits: readonly Deposit[];

  constructor(content: Content, map: WorldMap) {
    this.townsfolk = postsOn(content, map).map(({ x, y, facing, npc }, index) => {
      return { id: FIRST_NPC_ID + index, x, y, facing, npc: entryOf(content.npcs, npc) };
    });
    this.deposits = map.nodes.map(({ x, y, resource }, index) => {
      return { id: FIRST_NODE_ID + index, x, y, index, resource: entryOf(content.resources, resource) };
    });
  }

  townsperson(id: number): Townsperson | undefined {
    return this.townsfolk[id - FIRST_NPC_ID];
  }

  deposit(id: number): Deposit | undefined {
    return this.deposits[id - FIRST_NODE_ID];
  }
}
