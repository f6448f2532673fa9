import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Npc } from '../../../../src/content/schema/creatures.ts';
import type { Quest } from '../../../../src/content/schema/quests.ts';
import { MOST_QUESTS } from '../../../../src/features/quests/protocol.ts';
import type { Game } from '../../game.ts';
import { HandIn } from './hand-in.tsx';
import { type Errand, journalOf } from './journal.ts';
import { spoken } from './names.ts';
import { Page, Pay, Prizes, Progress, Task } from './page.tsx';
import { QUEST_TEXT } from './text.ts';

/** What this NPC has said for a quest that sends the player to talk to it. */
function wordsOf({ quest: { goal }, held }: Errand, npc: Npc): string[] {
  if (goal.kind !== 'talk') return [];
  return goal.with.flatMap((other, part) =>
    other.npc === npc.id && held.done.includes(part) ? spoken(other.says) : [],
  );
}

function Offer({ game, quest, onAccepted }: { game: Game; quest: Quest; onAccepted: () => void }): JSX.Element {
  const { world, commands } = game;
  const isFull = world.self.value.quests.length >= MOST_QUESTS;
  const accept = async (): Promise<void> => {
    if (await commands.send({ type: 'quest-accept', quest: quest.id })) onAccepted();
  };
  return (
    <>
      <p class="words">{spoken(quest.offer)}</p>
      <Task world={world} quest={quest} />
      <Pay world={world} quest={quest} />
      <Prizes world={world} quest={quest} />
      <footer>
        {isFull && <span class="bad">{QUEST_TEXT.logFull}</span>}
        <button type="button" class="primary" disabled={isFull} onClick={() => void accept()}>
          {QUEST_TEXT.accept}
        </button>
      </footer>
    </>
  );
}

/** In an NPC's window: what it takes back, what it has to say, what it offers, and what it still waits for. */
export function Dialogue({ npc, ...game }: Game & { npc: Npc }): JSX.Element | null {
  const { world, windows } = game;
  const [opened, open] = useState<Quest | null>(null);
  const pages = useRef<HTMLDivElement>(null);
  const { errands, outlook } = journalOf(world);
  const isDue = ({ quest, finished }: Errand): boolean => finished && quest.receiver === npc.id;
  const due = errands.value.filter(isDue);
  const others = errands.value.filter((errand) => !isDue(errand));
  const spokenOf = others.filter((errand) => wordsOf(errand, npc).length > 0);
  const awaited = others.filter((errand) => errand.quest.receiver === npc.id && !spokenOf.includes(errand));
  const offers = outlook.value.open.filter(({ giver }) => giver === npc.id);
  const all = [...due, ...spokenOf, ...offers.map((quest) => ({ quest })), ...awaited].map(({ quest }) => quest);
  const shown = opened && all.includes(opened) ? opened : all[0];
  // The next quest is read from its beginning, wherever the last one was scrolled to.
  useLayoutEffect(() => pages.current?.parentElement?.scrollTo(0, 0), [shown]);
  if (!shown) return null;
  const afterAccepting = (): void => {
    open(null);
    const isAllSaid = offers.length + due.length === 1 && !npc.vendor && !npc.board;
    if (isAllSaid) windows.endVisit();
  };
  const page = (quest: Quest): { world: Game['world']; quest: Quest; isOpen: boolean; onOpen: () => void } => ({
    world,
    quest,
    isOpen: quest === shown,
    onOpen: () => open(quest),
  });
  const words = (errand: Errand): JSX.Element[] =>
    wordsOf(errand, npc).map((text) => (
      <p key={text} class="words">
        {text}
      </p>
    ));
  return (
    <div ref={pages} class="quest-pages">
      {due.map((errand) => (
        <Page key={errand.quest.id} {...page(errand.quest)} sign="?" lit note={QUEST_TEXT.done}>
          {words(errand)}
          <HandIn game={game} quest={errand.quest} />
        </Page>
      ))}
      {spokenOf.map((errand) => (
        <Page key={errand.quest.id} {...page(errand.quest)} sign="•" lit>
          {words(errand)}
          <Progress errand={errand} />
        </Page>
      ))}
      {offers.map((quest) => (
        <Page key={quest.id} {...page(quest)} sign="!" lit>
          <Offer game={game} quest={quest} onAccepted={afterAccepting} />
        </Page>
      ))}
      {awaited.map((errand) => (
        <Page key={errand.quest.id} {...page(errand.quest)} sign="?" lit={false}>
          <Task world={world} quest={errand.quest} />
          <Progress errand={errand} />
        </Page>
      ))}
    </div>
  );
}
