// A battle's report, as the game and the observatory both show it.
import './report.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type BattleReport, pointsOf } from '../../../../../src/features/siege/protocol/battle-report.ts';
import { SIDES } from '../../../../../src/features/siege/protocol/sides.ts';
import { clockTime, day } from '../../../text/formats.ts';
import { sideInk } from '../../../world/appearance.ts';
import { SideName } from '../side-name.tsx';
import { ARMY_TEXT, REPORT_TEXT } from '../text/text.ts';
import type { Backdrop } from './draw-frame.ts';
import { Playback } from './playback.tsx';
import { ranked, ScoreTable } from './score-table.tsx';
import { frameAfter, outcomeText, timeText, turningPointText } from './story.ts';

interface Props {
  report: BattleReport;
  backdrop: Backdrop;
  /** The name of the character who reads it. */
  reader: string | null;
}

interface Timeline {
  report: BattleReport;
  index: number;
  onSeek: (index: number) => void;
}

/** It is dim until the playback has reached it. */
function Moment({
  report,
  index,
  onSeek,
  second,
  children,
}: Timeline & { second: number; children: ComponentChildren }): JSX.Element {
  const shownIn = frameAfter(report.frames, second);
  return (
    <li class={shownIn > index ? 'ahead' : ''}>
      <button type="button" aria-label={REPORT_TEXT.jumpTo(timeText(second))} onClick={() => onSeek(shownIn)}>
        {timeText(second)}
      </button>
      <span>{children}</span>
    </li>
  );
}

function TurningPoints(timeline: Timeline): JSX.Element {
  const { turningPoints } = timeline.report;
  return (
    <section aria-label={REPORT_TEXT.turningPoints}>
      <h3>{REPORT_TEXT.turningPoints}</h3>
      {turningPoints.length === 0 && <p class="dim">{REPORT_TEXT.noTurningPoints}</p>}
      <ul class="moments">
        {turningPoints.map((point, index) => (
          <Moment key={index} {...timeline} second={point.second}>
            <span style={point.side ? { color: sideInk(point.side) } : {}}>{turningPointText(point)}</span>
          </Moment>
        ))}
      </ul>
    </section>
  );
}

function Plans(timeline: Timeline): JSX.Element {
  const sides = SIDES.map((side) => ({ side, changes: timeline.report.plans.filter((each) => each.side === side) }));
  return (
    <section aria-label={REPORT_TEXT.plans}>
      <h3>{REPORT_TEXT.plans}</h3>
      {sides.map(
        ({ side, changes }) =>
          changes.length > 0 && (
            <div key={side}>
              <SideName side={side} />
              <ul class="moments">
                {changes.map(({ second, guild, plan, reason }, index) => (
                  <Moment key={index} {...timeline} second={second}>
                    {guild && `${guild}: `}
                    <b title={ARMY_TEXT.planSummaries[plan]}>{ARMY_TEXT.plans[plan]}</b>.{' '}
                    <small>{ARMY_TEXT.reasons[reason]}</small>
                  </Moment>
                ))}
              </ul>
            </div>
          ),
      )}
    </section>
  );
}

/** It holds the playback's place, so that a step does not render the whole scoreboard again. */
function Course({ report, backdrop }: Omit<Props, 'reader'>): JSX.Element {
  const [index, onSeek] = useState(0);
  const timeline = { report, index, onSeek };
  return (
    <div class="course">
      <Playback {...timeline} backdrop={backdrop} />
      <div class="story">
        <TurningPoints {...timeline} />
        <Plans {...timeline} />
      </div>
    </div>
  );
}

export function ReportView({ report, backdrop, reader }: Props): JSX.Element {
  const { endedAt, seconds, scoreboard } = report;
  const rows = ranked(scoreboard);
  const own = rows.find(({ score }) => score.name === reader);
  return (
    <div class="report-view">
      <div>
        <h3>
          {REPORT_TEXT.battle(report.number)}: {outcomeText(report)}
        </h3>
        <p class="dim">
          {REPORT_TEXT.facts(`${day(endedAt)}, ${clockTime(endedAt)}`, timeText(seconds), scoreboard.length)}
          {own && <em> · {`${own.score.name}: ${REPORT_TEXT.rank(own.rank, pointsOf(own.score))}`}</em>}
        </p>
      </div>
      <Course key={report.number} report={report} backdrop={backdrop} />
      <h3>{REPORT_TEXT.scoreboard}</h3>
      <ScoreTable rows={rows} reader={reader} />
    </div>
  );
}
