import type { JSX } from 'preact';
import type { Game } from '../../../game.ts';
import { Window } from '../../../widgets/window.tsx';
import { REPORT_TEXT } from '../text/text.ts';
import { ranked, ScoreTable } from './score-table.tsx';

/** The leaders while the battle is on, and the player below them if it is not among them. */
export function ScoreboardWindow({ world, onClose }: Game & { onClose: () => void }): JSX.Element | null {
  const scoreboard = world.board('castle')?.scoreboard;
  if (!scoreboard) return null;
  const { leaders, own } = scoreboard;
  const rows = [...ranked(leaders), ...(own && own.rank > leaders.length ? [own] : [])];
  return (
    <Window title={REPORT_TEXT.scoreboard} class="scoreboard" onClose={onClose}>
      <ScoreTable rows={rows} reader={world.me.value.name} />
    </Window>
  );
}
