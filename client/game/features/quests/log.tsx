import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Quest } from '../../../../src/content/schema/quests.ts';
import { MOST_QUESTS } from '../../../../src/features/quests/protocol.ts';
import { narrationOf } from '../../../../src/features/quests/rules.ts';
import type { Game } from '../../game.ts';
import { Window } from '../../widgets/window.tsx';
import { type Errand, journalOf } from './journal.ts';
import { LeadButton } from './lead-button.tsx';
import { leadOf, leadToGiver } from './leads.ts';
import { addressOf, npcName, partName, spoken } from './names.ts';
import { leastLevelOf } from './outlook.ts';
import { Level, Page, Pay, Prizes, Progress, Task } from './page.tsx';
import { QUEST_TEXT } from './text.ts';

interface Props {
  game: Game;
  onClose: () => void;
}

/** The giver's words, and all that has been found and said since. */
function Story({ game: { world }, errand: { quest, held } }: { game: Game; errand: Errand }): JSX.Element {
  const chapters = held.done.flatMap((part) => {
    const text = narrationOf(quest, part);
    return text ? { source: partName(world, quest, part), text } : [];
  });
  return (
    <>
      {[{ source: npcName(world, quest.giver), text: quest.offer }, ...chapters].map(({ source, text }) => (
        <p key={text.en} class="words">
          <b>{source}:</b> {spoken(text)}
        </p>
      ))}
    </>
  );
}

function Entry({ game, errand, onClose }: Props & { errand: Errand }): JSX.Element {
  const { world, commands } = game;
  const { quest } = errand;
  const journal = journalOf(world);
  const isTracked = journal.hasTracker.value && journal.tracked.value === errand;
  const track = (): void => journal.track(quest.id);
  const setOut = (): void => {
    track();
    onClose();
  };
  return (
    <>
      <Story game={game} errand={errand} />
      <Task world={world} quest={quest} />
      <Progress errand={errand} />
      <Pay world={world} quest={quest} />
      <Prizes world={world} quest={quest} />
      <footer>
        <button type="button" onClick={() => void commands.send({ type: 'quest-abandon', quest: quest.id })}>
          {QUEST_TEXT.abandon}
        </button>
        <button type="button" disabled={isTracked} onClick={track}>
          {isTracked ? QUEST_TEXT.tracked : QUEST_TEXT.track}
        </button>
        <LeadButton world={world} lead={leadOf(game, errand)} subject={spoken(quest.title)} onDone={setOut} />
      </footer>
    </>
  );
}

function Opening({ game, quest, onClose }: Props & { quest: Quest }): JSX.Element {
  const { world } = game;
  const lead = world.self.value.instance ? null : leadToGiver(game, quest);
  return (
    <li>
      <span>
        <b>{spoken(quest.title)}</b>
        <small>
          <Level world={world} quest={quest} /> · {npcName(world, quest.giver)}
        </small>
        <small>{addressOf(world, quest.giverAt)}</small>
      </span>
      <LeadButton world={world} lead={lead} subject={spoken(quest.title)} onDone={onClose} />
    </li>
  );
}

export function QuestLog({ onClose, ...game }: Game & { onClose: () => void }): JSX.Element {
  const { world } = game;
  const journal = journalOf(world);
  const errands = journal.errands.value;
  const { open, later } = journal.outlook.value;
  /** Null once the player has folded all pages. */
  const [opened, setOpened] = useState(journal.tracked.value?.quest ?? null);
  const noteOn = (errand: Errand): string =>
    [
      errand.finished && QUEST_TEXT.done,
      journal.hasTracker.value && errand === journal.tracked.value && QUEST_TEXT.tracked,
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <Window title={QUEST_TEXT.log} class="quest-log" onClose={onClose}>
      <h3>{QUEST_TEXT.held(errands.length, MOST_QUESTS)}</h3>
      {errands.length === 0 && <p class="dim">{QUEST_TEXT.noneHeld}</p>}
      {errands.map((errand) => (
        <Page
          key={errand.quest.id}
          world={world}
          quest={errand.quest}
          sign="?"
          lit={errand.finished}
          note={noteOn(errand)}
          isOpen={errand.quest === opened}
          onOpen={() => setOpened(errand.quest === opened ? null : errand.quest)}
        >
          <Entry game={game} errand={errand} onClose={onClose} />
        </Page>
      ))}
      {(open.length > 0 || later) && <h3>{QUEST_TEXT.open}</h3>}
      {later && <p class="dim">{QUEST_TEXT.later(npcName(world, later.giver), leastLevelOf(later))}</p>}
      <ul class="rows">
        {open.map((quest) => (
          <Opening key={quest.id} game={game} quest={quest} onClose={onClose} />
        ))}
      </ul>
      {open.length + errands.length === 0 && !later && <p class="dim">{QUEST_TEXT.allDone}</p>}
      <p class="spread">
        <small>{QUEST_TEXT.completed(world.self.value.completedQuests.length)}</small>
        <button type="button" class="link" onClick={() => journal.toggleTracker()}>
          {journal.hasTracker.value ? QUEST_TEXT.hideTracker : QUEST_TEXT.showTracker}
        </button>
      </p>
    </Window>
  );
}
