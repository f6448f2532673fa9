import type { JSX } from 'preact';
import { lastAnswer } from '../feature.ts';
import type { WorldAndFeatures } from '../game.ts';
import { TEXT } from '../text/text.ts';
import { Meter } from '../widgets/meter.tsx';

export function CastBar({ features, world }: WorldAndFeatures): JSX.Element | null {
  const { task } = world.me.value;
  if (!task) return null;
  const label =
    lastAnswer(features, ({ rules }) => rules?.taskName?.(world, task)) ||
    (task.kind === 'cast' && world.codex.abilities.get(task.subject)?.name) ||
    TEXT.hud.tasks[task.kind];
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
