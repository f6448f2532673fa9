import type { JSX } from 'preact';
import { entryOf } from '../../../../src/content/content.ts';
import type { Gear } from '../../../../src/content/schema/items.ts';
import { specOf } from '../../../../src/rules/builds.ts';
import { gainFrom } from '../../../../src/rules/gear.ts';
import { TEXT } from '../../text/text.ts';
import { builderOf } from '../../world/own-build.ts';
import type { World } from '../../world/world.ts';

/** Whether a piece is better for the player's build than what is worn. */
export function Verdict({ world, gear }: { world: World; gear: Gear }): JSX.Element {
  const builder = builderOf(world);
  const gain = gainFrom(world.codex, builder, gear);
  const { name } = specOf(world.codex, builder) ?? entryOf(world.codex.classes, builder.class);
  const { better, worse, same } = TEXT.item.verdicts;
  if (gain === 0) return <p class="dim">{same}</p>;
  return <p class={gain > 0 ? 'good' : 'bad'}>{gain > 0 ? `▲ ${better(name)}` : `▼ ${worse(name)}`}</p>;
}
