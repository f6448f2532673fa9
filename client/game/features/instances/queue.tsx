import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../../../../src/content/content.ts';
import type { QueueView } from '../../../../src/features/instances/protocol.ts';
import { headcount } from '../../../../src/features/parties/rules.ts';
import { seconds } from '../../../../src/kernel/time.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { Icon } from '../../widgets/icon.tsx';
import type { Windows } from '../../windows/windows.ts';
import type { World } from '../../world/world.ts';
import { INSTANCE_TEXT } from './text.ts';

const LABELS = INSTANCE_TEXT.queue;

export function QueueStatus({ world, queue }: { world: World; queue: QueueView }): JSX.Element {
  const { map, since, missing, offered } = queue;
  const search = missing && headcount(missing) > 0 ? LABELS.missing(missing) : LABELS.looking;
  return (
    <span class="queue">
      <strong>{entryOf(world.maps, map).name}</strong>
      <time>
        <Icon name="sands-of-time" /> {LABELS.waited(Math.max(0, Math.floor(seconds(world.tick.value - since))))}
      </time>
      {offered ? <span class="good">{LABELS.found}</span> : <span>{search}</span>}
      {missing?.full && <span class="bad">{LABELS.makeRoom}</span>}
    </span>
  );
}

/** Stands in for the dungeon browser while that is shut. */
export function QueueBadge({ world, windows }: { world: World; windows: Windows }): JSX.Element | null {
  const { queue } = world.self.value;
  if (!queue || windows.isOpen('dungeons')) return null;
  return (
    <button type="button" class="panel" title={LABELS.title} onClick={() => windows.toggle('dungeons')}>
      <QueueStatus world={world} queue={queue} />
    </button>
  );
}

/** Whether the player leads a group that waits in vain for its own levels. */
function isAskedAboutLevels({ self }: World): boolean {
  const { id, party, queue } = self.value;
  const isWaiting = queue?.stalled && !queue.offered && queue.missing !== null && headcount(queue.missing) > 0;
  return isWaiting === true && (party?.leader ?? id) === id;
}

export function AnyLevelButton({ world, commands }: { world: World; commands: CommandSender }): JSX.Element | null {
  if (!isAskedAboutLevels(world)) return null;
  return (
    <button type="button" onClick={() => void commands.send({ type: 'queue', wish: null, anyLevel: true })}>
      {LABELS.anyLevel}
    </button>
  );
}

/** Asked once for each stay in the queue. The dungeon browser keeps the button. */
export function LevelQuestion({ world, commands }: { world: World; commands: CommandSender }): JSX.Element | null {
  const [declinedFor, decline] = useState<number | undefined>();
  const since = world.self.value.queue?.since;
  if (!isAskedAboutLevels(world) || declinedFor === since) return null;
  return (
    <section class="panel prompt" role="alert" aria-label={LABELS.stalled}>
      <h2>{LABELS.stalled}</h2>
      <p>{LABELS.anyLevelMeans}</p>
      <p class="buttons">
        <AnyLevelButton world={world} commands={commands} />
        <button type="button" onClick={() => decline(since)}>
          {LABELS.keepWaiting}
        </button>
      </p>
    </section>
  );
}

export function GroupFound({ world }: { world: World }): JSX.Element | null {
  const { queue } = world.self.value;
  if (!queue?.offered) return null;
  return (
    <section class="panel prompt found" role="alert" aria-label={LABELS.found}>
      <h2>{LABELS.found}</h2>
      <p>{LABELS.settingOut(entryOf(world.maps, queue.map).name)}</p>
    </section>
  );
}
