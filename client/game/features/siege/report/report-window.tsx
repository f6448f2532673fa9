import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Game } from '../../../game.ts';
import type { Reply } from '../../../session/connection.ts';
import { Window } from '../../../widgets/window.tsx';
import { REPORT_TEXT } from '../text/text.ts';
import { floorPlanOf } from './floor-plan.ts';
import { ReportPager } from './report-pager.tsx';
import { ReportView } from './report-view.tsx';

/** Null while it is awaited. A report is large and never changes, so it is asked for again only after another battle. */
function useBattleReply({ world, ask }: Game, before: number): Reply | null {
  const [reply, setReply] = useState<Reply | null>(null);
  const [battles, setBattles] = useState(0);
  useEffect(
    () =>
      world.onFrame(({ events }) => {
        for (const event of events) if (event.type === 'SIEGE_REPORT') setBattles(event.number);
      }),
    [world],
  );
  useEffect(() => {
    let wanted = true;
    void ask({ type: 'battle', before }).then((latest) => wanted && setReply(latest));
    return () => {
      wanted = false;
    };
  }, [world, before, battles]);
  return reply;
}

export function ReportWindow({ onClose, ...game }: Game & { onClose: () => void }): JSX.Element {
  const { siegeRules, me } = game.world;
  const [before, setBefore] = useState(0);
  const reply = useBattleReply(game, before);
  const report = reply?.answer?.type === 'battle' ? reply.answer.report : undefined;
  const backdrop = useMemo(() => siegeRules && floorPlanOf(siegeRules), [siegeRules]);
  // Reading the signal would render the report again at every step that the character takes.
  const reader = me.peek().name;
  const view = useMemo(
    () => report && backdrop && <ReportView report={report} backdrop={backdrop} reader={reader} />,
    [report, backdrop],
  );
  return (
    <Window title={REPORT_TEXT.title} class="battle-report" onClose={onClose}>
      <ReportPager report={report} before={before} onTurn={setBefore} />
      {!reply && <p class="dim">{REPORT_TEXT.loading}</p>}
      {reply && !reply.ok && <p class="bad">{reply.message}</p>}
      {view}
    </Window>
  );
}
