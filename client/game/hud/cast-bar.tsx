import type { JSX } from 'preact';
import { TEXT } from '../text/text.ts';
import { Meter } from '../widgets/meter.tsx';
import type { World } from '../world/world.ts';

export function CastBar({ world }: { world: World }): JSX.Element | null {
  const { task } = world.me.value;
  if (!task) return null;
  const label = (task.kind === 'cast' && world.codex.abilities.get(task.subject)?.name) || TEXT.hud.tasks[task.kind];
  return (
    <div class="cast-bar" key={task.started}>
      <Meter
        kind="task"
        label={label}
        caption={label}
        value={world.tick.value + 1 - task.started}
        most={task.ends - task.started}
      />
    </div>
  );
}
