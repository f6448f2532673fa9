// What the player's own specialisation, talents, gear and auras come to.
import type { Stat } from '../../../src/content/schema/effects.ts';
import { statFromAuras } from '../../../src/rules/auras.ts';
import { type Build, type Builder, buildOf } from '../../../src/rules/builds.ts';
import type { World } from './world.ts';

/** As on the server. */
const LEAST_FACTOR = 0.1;

const known = new WeakMap<World, { key: string; builder: Builder }>();

/** The same object until something in it changes, since `buildOf` remembers by that. */
export function builderOf(world: World): Builder {
  const { class: characterClass, spec, level } = world.me.value;
  const { talents, gear } = world.self.value;
  const builder = { class: characterClass, spec, level, talents, gear };
  const key = JSON.stringify(builder);
  const last = known.get(world);
  if (last?.key === key) return last.builder;
  known.set(world, { key, builder });
  return builder;
}

export function ownBuildOf(world: World): Build {
  return buildOf(world.codex, builderOf(world));
}

export function ownStatOf(world: World, stat: Stat): number {
  return ownBuildOf(world).stats[stat] + statFromAuras(world.codex, world.me.value.namedAuras, stat);
}

/** What the stat multiplies by. */
export function ownFactorOf(world: World, stat: Stat): number {
  return Math.max(LEAST_FACTOR, 1 + ownStatOf(world, stat));
}
