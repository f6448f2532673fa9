import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { SiegeState } from '../../../src/content/schema/siege.ts';
import type { Ground } from '../../../src/game/reports/protocol.ts';
import type { Backdrop } from '../../game/features/siege/report/draw-frame.ts';
import { ReportPager } from '../../game/features/siege/report/report-pager.tsx';
import { ReportView } from '../../game/features/siege/report/report-view.tsx';
import { useReport } from '../api.ts';
import { paintTerrain } from '../map/terrain.ts';
import { Panel } from '../widgets/parts.tsx';

/** Dimmed, so that the fighters stand out. */
const TERRAIN_ALPHA = 0.55;
/** A report is stored a moment after its battle has ended. At any other time, it is fetched once. */
const AFTER_BATTLE_MS = 5000;

function backdropOf(ground: Ground): Backdrop {
  const terrain = paintTerrain(ground);
  return {
    extent: [],
    paint: (pen) => Object.assign(pen, { globalAlpha: TERRAIN_ALPHA }).drawImage(terrain, -0.5, -0.5),
  };
}

export function BattleReportPanel({ map, state }: { map: string; state: SiegeState }): JSX.Element {
  const [before, setBefore] = useState(0);
  const report = useReport('battle', { number: String(before) }, state === 'End' ? AFTER_BATTLE_MS : null);
  const ground = useReport('ground', { map }, null);
  const backdrop = useMemo(() => ground && backdropOf(ground), [ground]);
  return (
    <Panel title="Battle report" class="scroll">
      <ReportPager report={report} before={before} onTurn={setBefore} />
      {report && backdrop && <ReportView report={report} backdrop={backdrop} reader={null} />}
    </Panel>
  );
}
