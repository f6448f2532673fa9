// What the player has yet to choose.

import { hasChosenSpec, openRowsOf } from '../../../../src/features/builds/rules.ts';
import { cached } from '../../../../src/kernel/cached.ts';
import { specsOf } from '../../../../src/rules/builds.ts';
import { builderOf } from '../../world/own-build.ts';
import type { World } from '../../world/world.ts';

export const BUILD_WINDOW = 'build';

export interface OpenChoices {
  spec: boolean;
  /** The levels of the rows of talents. */
  rows: number[];
}

const known = new WeakMap<object, OpenChoices>();

export function openChoicesOf(world: World): OpenChoices {
  const [{ codex }, builder] = [world, builderOf(world)];
  return cached(known, builder, () => ({
    spec: specsOf(codex, builder.class).length > 1 && !hasChosenSpec(codex, builder),
    rows: openRowsOf(codex, builder).map(({ level }) => level),
  }));
}

export function countOpenChoices(world: World): number {
  const { spec, rows } = openChoicesOf(world);
  return Number(spec) + rows.length;
}
