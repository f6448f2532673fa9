import type { ComponentChildren, JSX } from 'preact';
import type { Quest } from '../../../../src/content/schema/quests.ts';
import type { Game } from '../../game.ts';
import { toBoard } from '../bounties/index.ts';
import { tripOf } from '../travel/index.ts';
import { EncounterState } from './encounter.tsx';
import { type Errand, journalOf } from './journal.ts';
import { LeadButton } from './lead-button.tsx';
import { leadOf, leadThrough, leadToGiver } from './leads.ts';
import { nextStepOf, npcName, spoken } from './names.ts';
import { leastLevelOf, needsCompany } from './outlook.ts';
import { Progress } from './page.tsx';
import { QUEST_TEXT } from './text.ts';

interface HeadingProps {
  game: Game;
  title: string;
  /** The number of other quests in the log. */
  more?: number;
  children?: ComponentChildren;
}

/** It opens the log. */
function Heading({ game, title, more = 0, children }: HeadingProps): JSX.Element {
  return (
    <button type="button" class="heading" title={QUEST_TEXT.log} onClick={() => game.windows.toggle('quests')}>
      <b>{title}</b>
      {more > 0 && <small>{QUEST_TEXT.more(more)}</small>}
      {children}
    </button>
  );
}

function Tracked({ game, errand, more }: { game: Game; errand: Errand; more: number }): JSX.Element {
  const { world } = game;
  const { quest, finished } = errand;
  const title = spoken(quest.title);
  return (
    <>
      <Heading game={game} title={title} more={more}>
        <span class={finished ? 'good' : ''}>{nextStepOf(world, errand)}</span>
      </Heading>
      {!finished && <Progress errand={errand} />}
      <LeadButton world={world} lead={leadOf(game, errand)} subject={title} />
    </>
  );
}

function Next({ game, quest }: { game: Game; quest: Quest }): JSX.Element {
  const { world } = game;
  const { map } = quest.giverAt;
  const land = map === world.map.value.id ? undefined : world.maps.get(map)?.name;
  const giver = [npcName(world, quest.giver), land].filter(Boolean).join(', ');
  return (
    <LeadButton world={world} lead={{ ...leadToGiver(game, quest), label: QUEST_TEXT.next }} subject={giver}>
      <small>{giver}</small>
    </LeadButton>
  );
}

/** Bounties fill the levels between two stories, and have a tracker of their own. */
function Later({ game, quest }: { game: Game; quest: Quest }): JSX.Element {
  const { world } = game;
  const needsWork = world.self.value.bounties.length === 0 && [...world.codex.npcs.values()].some(({ board }) => board);
  const lead = needsWork ? { label: QUEST_TEXT.leads.bounty, act: () => tripOf(game).start(toBoard(game)) } : null;
  return (
    <>
      <Heading game={game} title={QUEST_TEXT.next}>
        <span>{QUEST_TEXT.later(npcName(world, quest.giver), leastLevelOf(quest))}</span>
      </Heading>
      <LeadButton world={world} lead={lead} subject={QUEST_TEXT.next} />
    </>
  );
}

function contentOf(game: Game): JSX.Element | null {
  const { world } = game;
  const { encounter, instance } = world.self.value;
  const { errands, tracked, outlook, hasTracker } = journalOf(world);
  const underWay = encounter && world.codex.quests.get(encounter.quest);
  if (encounter && underWay) {
    return (
      <>
        <Heading game={game} title={spoken(underWay.title)} />
        <EncounterState world={world} quest={underWay} encounter={encounter} />
        <LeadButton world={world} lead={leadThrough(game, encounter)} subject={spoken(underWay.title)} />
      </>
    );
  }
  // A battle and a dungeon have panels of their own, and need the room.
  if (!hasTracker.value || (world.board('castle') && world.me.value.side)) return null;
  if (instance) {
    const here = errands.value.find(
      ({ quest: { goal } }) => goal.kind === 'dungeon' && goal.map === world.map.value.id,
    );
    return here ? <Tracked game={game} errand={here} more={0} /> : null;
  }
  // A quest that waits for a group does not hold up the story.
  const isFree = errands.value.every(({ quest, finished }) => !finished && needsCompany(quest));
  const { next, later } = isFree ? outlook.value : { next: null, later: null };
  if (!tracked.value && !next && !later) return null;
  return (
    <>
      {tracked.value && <Tracked game={game} errand={tracked.value} more={errands.value.length - 1} />}
      {next && <Next game={game} quest={next} />}
      {later && <Later game={game} quest={later} />}
    </>
  );
}

/** Shows one quest, or the way to the next, with the one button that gets on with it. */
export function QuestTracker(game: Game): JSX.Element | null {
  const content = contentOf(game);
  return (
    content && (
      <section class="panel tracker quest-tracker" aria-label={QUEST_TEXT.title}>
        {content}
      </section>
    )
  );
}
