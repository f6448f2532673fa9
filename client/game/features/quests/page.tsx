// The parts of a quest's page, which the dialogue and the log share.
import type { ComponentChildren, JSX } from 'preact';
import type { Quest } from '../../../../src/content/schema/quests.ts';
import { partsOf, payTo, rewardsFor } from '../../../../src/features/quests/rules.ts';
import { TEXT } from '../../text/text.ts';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import { Zen } from '../../widgets/items/zen.tsx';
import { Meter } from '../../widgets/meter.tsx';
import { dangerColour } from '../../world/appearance.ts';
import type { World } from '../../world/world.ts';
import type { Errand } from './journal.ts';
import { addressOf, npcName, spoken, taskText } from './names.ts';
import { QUEST_TEXT } from './text.ts';

interface Props {
  world: World;
  quest: Quest;
}

export function Level({ world, quest: { level, goal } }: Props): JSX.Element {
  const company = (goal.kind === 'elite' || goal.kind === 'dungeon') && ` · ${QUEST_TEXT.company[goal.kind]}`;
  return (
    <span style={{ color: dangerColour(world.me.value.level, level) }}>
      {TEXT.level(level)}
      {company}
    </span>
  );
}

interface PageProps extends Props {
  sign: '!' | '?' | '•';
  /** Whether the sign is gold. */
  lit: boolean;
  note?: string | false;
  isOpen: boolean;
  onOpen: () => void;
  children: ComponentChildren;
}

/** One is open at a time, and the others show only their heading. */
export function Page({ world, quest, sign, lit, note, isOpen, onOpen, children }: PageProps): JSX.Element {
  return (
    <article class="quest-page" aria-label={spoken(quest.title)}>
      <button type="button" class="heading" aria-expanded={isOpen} onClick={onOpen}>
        <i class={lit ? 'lit' : ''} aria-hidden="true">
          {sign}
        </i>
        <b>{spoken(quest.title)}</b>
        <small>
          <Level world={world} quest={quest} />
          {note && ` · ${note}`}
        </small>
      </button>
      {isOpen && children}
    </article>
  );
}

export function Task({ world, quest }: Props): JSX.Element {
  const parts = partsOf(quest);
  const { goal, sites } = quest;
  // These name their places in the task itself.
  const places = goal.kind === 'explore' || goal.kind === 'talk' ? [] : sites.map((site) => addressOf(world, site));
  return (
    <div>
      <h4>{QUEST_TEXT.task}</h4>
      <p>
        {taskText(world, quest)}
        {'count' in goal && ` × ${parts}`}
      </p>
      {places.length > 0 && <p class="dim">{places.join(' → ')}</p>}
      <p class="dim">{QUEST_TEXT.handInTo(npcName(world, quest.receiver), addressOf(world, quest.receiverAt))}</p>
    </div>
  );
}

/** Nothing for a goal of one part, which is either done or not. */
export function Progress({ errand: { quest, held } }: { errand: Errand }): JSX.Element | null {
  const [done, parts] = [held.done.length, partsOf(quest)];
  if (parts < 2) return null;
  return (
    <Meter kind="health" label={spoken(quest.title)} value={done} most={parts} caption={TEXT.outOf(done, parts)} />
  );
}

export function Pay({ world, quest }: Props): JSX.Element {
  const { zen, experience } = payTo(world.me.value, quest, world.self.value.questPace);
  return (
    <div>
      <h4>{QUEST_TEXT.reward}</h4>
      <p class="pay">
        <Zen amount={zen} />
        {experience > 0 && <span>{TEXT.events.experience(experience)}</span>}
      </p>
    </div>
  );
}

/** The gear that there will be to choose from. */
export function Prizes({ world, quest }: Props): JSX.Element | null {
  const pieces = rewardsFor(world.codex, quest, world.me.value.class);
  if (pieces.length === 0) return null;
  return (
    <p class="prizes">
      <span class="dim">{QUEST_TEXT.oneOf}</span>
      {pieces.map((piece) => (
        <ItemSlot key={piece.id} world={world} item={piece} />
      ))}
    </p>
  );
}
