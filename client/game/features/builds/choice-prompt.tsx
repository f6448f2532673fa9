import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../game.ts';
import type { World } from '../../world/world.ts';
import { BUILD_WINDOW, openChoicesOf } from './choices.ts';
import { BUILD_TEXT } from './text.ts';

/** A newcomer is left alone until the specialisations of its class begin to differ in what they can do. */
function isTimeForSpec({ codex, me }: World): boolean {
  const own = [...codex.abilities.values(), ...codex.talents.values()].filter(
    (each) => each.class === me.value.class && each.spec !== null,
  );
  return me.value.level > 1 && (own.length === 0 || own.some(({ level }) => level <= me.value.level));
}

/** Put off, it stays away until a new choice opens. The menu's badge remains. */
export function ChoicePrompt({ world, windows }: Game): JSX.Element | null {
  const [putOff, setPutOff] = useState<string[]>([]);
  const { fighting, life, side } = world.me.value;
  const { spec, rows } = openChoicesOf(world);
  const asksSpec = spec && isTimeForSpec(world);
  const open = [...(asksSpec ? ['spec'] : []), ...rows.map(String)];
  if (fighting || side || life !== 'alive' || open.every((choice) => putOff.includes(choice))) return null;
  const labels = BUILD_TEXT.prompt;
  return (
    <section class="panel open-choices" aria-label={labels.title}>
      <h2>{asksSpec ? labels.spec : labels.talents(rows.length)}</h2>
      <button type="button" class="primary" onClick={() => windows.open(BUILD_WINDOW)}>
        {labels.show}
      </button>
      <button type="button" onClick={() => setPutOff(open)}>
        {labels.later}
      </button>
    </section>
  );
}
