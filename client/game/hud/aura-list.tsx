import type { JSX } from 'preact';
import { seconds } from '../../../src/kernel/time.ts';
import { isHarmful } from '../../../src/rules/auras.ts';
import { TEXT } from '../text/text.ts';
import { Icon } from '../widgets/icon.tsx';
import { useTip } from '../widgets/tooltip.tsx';
import { plainAurasOf, type ShownAura, shownAurasOf } from '../world/auras.ts';
import type { Fighter, World } from '../world/world.ts';

/** As many as fit under a frame. */
const MOST_SHOWN = 8;

function AuraIcon({ world, held: { aura, stacks, until } }: { world: World; held: ShownAura }): JSX.Element {
  const left = seconds(Math.max(0, until - world.tick.value));
  const name = TEXT.counted(aura.name, stacks);
  const harms = isHarmful(aura.kind);
  const tip = useTip(() => (
    <>
      <h3>{name}</h3>
      <p>{aura.description}</p>
      <p class="dim">
        {TEXT.hud.auras[harms ? 'bane' : 'boon']} · {TEXT.offers.seconds(Math.ceil(left))}
      </p>
    </>
  ));
  return (
    <li class={harms ? 'named harmful' : 'named'} aria-label={name} {...tip}>
      <Icon name={aura.icon} />
      {stacks > 1 && <b>{stacks}</b>}
      <time>{TEXT.hud.timeLeft(left)}</time>
    </li>
  );
}

export function AuraList({ world, unit }: { world: World; unit: Fighter }): JSX.Element {
  const named = shownAurasOf(world.codex, unit, world.me.value.id).slice(0, MOST_SHOWN);
  return (
    <ul class="auras">
      {named.map((held) => (
        <AuraIcon key={`${held.id} ${held.source}`} world={world} held={held} />
      ))}
      {plainAurasOf(world.codex, unit).map((kind) => (
        <li key={kind} class={isHarmful(kind) ? 'harmful' : ''}>
          {TEXT.hud.auras[kind]}
        </li>
      ))}
    </ul>
  );
}
