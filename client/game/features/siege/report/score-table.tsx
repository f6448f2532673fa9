import './report.css';
import type { JSX } from 'preact';
import { pointsOf, type Score } from '../../../../../src/features/siege/protocol/battle-report.ts';
import { number } from '../../../text/formats.ts';
import { sideInk } from '../../../world/appearance.ts';
import { REPORT_TEXT, SIEGE_TEXT } from '../text/text.ts';

const FIGURES = ['kills', 'deaths', 'damage', 'siegeDamage', 'healing', 'braced'] as const;

export interface Ranked {
  rank: number;
  score: Score;
}

export const ranked = (scores: Score[]): Ranked[] => scores.map((score, index) => ({ rank: index + 1, score }));

/** The row of the character named `reader` is marked. */
export function ScoreTable({ rows, reader }: { rows: Ranked[]; reader: string | null }): JSX.Element {
  if (rows.length === 0) return <p class="dim">{REPORT_TEXT.noScores}</p>;
  return (
    <div class="score-table">
      <table aria-label={REPORT_TEXT.scoreboard}>
        <thead>
          <tr>
            {(['rank', 'name', 'points', ...FIGURES] as const).map((column) => (
              <th key={column}>{REPORT_TEXT.columns[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rank, score }) => (
            <tr key={rank} aria-current={score.name === reader || undefined}>
              <td>{rank}</td>
              <td>
                <b style={{ color: sideInk(score.side) }}>{score.name}</b>{' '}
                {score.name === reader && <em>{REPORT_TEXT.you}</em>}{' '}
                <small>{[score.guild, SIEGE_TEXT.sides[score.side]].filter(Boolean).join(', ')}</small>
              </td>
              <td>{number(pointsOf(score))}</td>
              {FIGURES.map((figure) => (
                <td key={figure}>{number(score[figure])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
