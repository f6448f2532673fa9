import type { JSX } from 'preact';
import type { BattleReport } from '../../../../../src/features/siege/protocol/battle-report.ts';
import { REPORT_TEXT } from '../text/text.ts';

interface Props {
  /** Undefined while it is being fetched. */
  report: BattleReport | null | undefined;
  /** How many battles have been fought since. */
  before: number;
  onTurn: (before: number) => void;
}

/** Turns to other battles' reports, and says so if there is none to show. */
export function ReportPager({ report, before, onTurn }: Props): JSX.Element {
  return (
    <p class="report-pager">
      <button type="button" disabled={!report || report.number === 1} onClick={() => onTurn(before + 1)}>
        {REPORT_TEXT.older}
      </button>
      <button type="button" disabled={before === 0} onClick={() => onTurn(before - 1)}>
        {REPORT_TEXT.newer}
      </button>
      {report === null && <span class="dim">{before === 0 ? REPORT_TEXT.none : REPORT_TEXT.gone}</span>}
    </p>
  );
}
