import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { narrationOf } from '../../../../src/features/quests/rules.ts';
import type { Game } from '../../game.ts';
import { journalOf } from './journal.ts';
import { actHere } from './leads.ts';
import { partName, spoken } from './names.ts';
import { QUEST_TEXT } from './text.ts';

/** Time for a slow reader. The log and the chat keep the text. */
const NARRATION_MS = 30_000;

/** At a quest's place. */
export function ActPrompt(game: Game): JSX.Element | null {
  const { world } = game;
  const { errands, tracked } = journalOf(world);
  const { life, task, fighting } = world.me.value;
  if (life !== 'alive' || task?.kind === 'quest' || world.self.value.encounter) return null;
  const here = errands.value.flatMap((errand) => {
    const lead = actHere(game, errand);
    return lead ? { errand, lead } : [];
  });
  const first = here.find(({ errand }) => errand === tracked.value) ?? here[0];
  if (!first) return null;
  const { quest } = first.errand;
  return (
    <section class="panel prompt quest-prompt" aria-label={spoken(quest.title)}>
      <button type="button" class="primary" disabled={fighting} onClick={first.lead.act}>
        {first.lead.label}
      </button>
      {fighting && <small>{QUEST_TEXT.finishFight}</small>}
      {!fighting && <small>{quest.goal.kind === 'elite' ? QUEST_TEXT.bringFriends : spoken(quest.title)}</small>}
    </section>
  );
}

/** What has just been found. In the chat alone it would scroll away unread, and a phone shows three lines of that. */
export function Narration({ world }: Game): JSX.Element | null {
  const { narration } = journalOf(world);
  const told = narration.value;
  const dismiss = (): void => {
    narration.value = null;
  };
  useEffect(() => {
    const timer = told ? setTimeout(dismiss, NARRATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [told]);
  const text = told && narrationOf(told.quest, told.part);
  if (!told || !text) return null;
  const source = partName(world, told.quest, told.part);
  return (
    <section class="panel narration" role="status" aria-label={source}>
      <header class="spread">
        <h2>{source}</h2>
        <button type="button" class="link" onClick={dismiss}>
          {QUEST_TEXT.read}
        </button>
      </header>
      <p>{spoken(text)}</p>
    </section>
  );
}
