// Things that never move have no state. Their ids follow from their place in the map's lists.

import { type Content, entryOf } from '../../../content/content.ts';
import type { Npc } from '../../../content/schema/creatures.ts';
import type { Resource } from '../../../content/schema/items.ts';
import type { FittingKind } from '../../../content/schema/siege.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { FIRST_ZONE_ID } from '../../../protocol/bodies.ts';

const FIRST_NPC_ID = FIRST_ZONE_ID;
const FIRST_NODE_ID = FIRST_ZONE_ID + 100_000;
export const FIRST_FERRY_ID = FIRST_ZONE_ID + 200_000;
const FIRST_FITTING_ID = FIRST_ZONE_ID + 250_000;
export const FIRST_WORK_ID = FIRST_ZONE_ID + 260_000;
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

/** A part of the castle that cannot be attacked. */
export interface Fitting extends Point {
  id: number;
  /** Its key among the siege's fittings. */
  key: string;
  number: number;
  facing: number;
  to: Point | null;
  kind: FittingKind;
}

export class Fixtures {
  readonly townsfolk: readonly Townsperson[];
  readonly deposits: readonly Deposit[];
  readonly fittings: readonly Fitting[];

  constructor(content: Content, map: WorldMap) {
    this.townsfolk = map.npcs.map(({ x, y, facing, npc }, index) => {
      return { id: FIRST_NPC_ID + index, x, y, facing, npc: entryOf(content.npcs, npc) };
    });
    this.deposits = map.nodes.map(({ x, y, resource }, index) => {
      return { id: FIRST_NODE_ID + index, x, y, index, resource: entryOf(content.resources, resource) };
    });
    this.fittings = Object.entries(content.siege?.map === map.id ? content.siege.fittings : {})
      .flatMap(([key, kind]) => kind.posts.map((post, index) => ({ key, kind, number: index + 1, post })))
      .map(({ key, kind, number, post: { at, facing, to = null } }, index) => {
        return { id: FIRST_FITTING_ID + index, x: at.x, y: at.y, key, number, facing, to, kind };
      });
  }

  townsperson(id: number): Townsperson | undefined {
    return this.townsfolk[id - FIRST_NPC_ID];
  }

  fitting(id: number): Fitting | undefined {
    return this.fittings[id - FIRST_FITTING_ID];
  }

  deposit(id: number): Deposit | undefined {
    return this.deposits[id - FIRST_NODE_ID];
  }
}
