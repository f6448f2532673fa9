import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SiegeState } from '../../../src/content/schema/siege.ts';
import type { SiegeReport } from '../../../src/game/reports/protocol.ts';
import { linkTo } from '../address.ts';
import { useReport } from '../api.ts';
import { LineButton } from '../console/transcript.tsx';
import { LiveMap } from '../map/live-map.tsx';
import { MarkerIcon } from '../map/marker-icon.tsx';
import { sideMarker } from '../map/markers.ts';
import { REPORT_MS } from '../map/viewer.ts';
import { count, duration, humanised, SIDE_NAMES } from '../names.ts';
import { Bar, CharacterLink, Facts, Panel, Table } from '../widgets/parts.tsx';
import { BattleReportPanel } from './battle-report.tsx';

const STATE_NAMES: Record<SiegeState, string> = {
  Idle1: 'Peace',
  RegisterGuild: 'Guilds register',
  Idle2: 'Waiting for marks',
  RegisterMark: 'Guilds hand in marks',
  Idle3: 'Waiting for the sides',
  Notify: 'Sides are announced',
  Ready: 'The armies gather',
  Start: 'Battle',
  End: 'The battle is over',
  EndCycle: 'The cycle ends',
};

const holderOf = (name: string | null): JSX.Element | string => (name ? <CharacterLink name={name} /> : 'nobody');

/** The calendar is reached by way of every state between, so a cycle that is ahead of it is run to its end. */
function questionOnResuming(state: SiegeState): string | undefined {
  if (state === 'Idle1' || state === 'End' || state === 'EndCycle') return undefined;
  return state === 'Start'
    ? 'A battle is on. Unless the calendar has one now too, this ends it. Go back to the calendar?'
    : 'If this siege is ahead of the calendar, it is called off, and its registrations and marks are lost. Go back to the calendar?';
}

function Calendar({
  siege: { state, secondsLeft, battleAt, owner, treasury, taxes },
}: {
  siege: SiegeReport;
}): JSX.Element {
  return (
    <Panel title={STATE_NAMES[state]} note={`state ${state}`}>
      <Facts
        facts={[
          ['Ends', secondsLeft === null ? 'when an operator says so' : `in ${duration(secondsLeft)}`],
          ['Battle', battleAt?.slice(0, 16).replace('T', ' at ') ?? 'not set'],
          ['Owner', owner ?? 'nobody'],
          ['Treasury', `${count(treasury ?? 0)} Zen`],
          ['Taxes', `shops ${taxes.shop}%, repairs ${taxes.repairs}%, hunting ${count(taxes.hunt)} Zen`],
        ]}
      />
      <div class="actions">
        <LineButton
          line="siege start"
          label="Start a siege"
          question={state === 'Start' ? 'A battle is on. Start over?' : undefined}
        />
        <LineButton line="siege resume" label="Back to the calendar" question={questionOnResuming(state)} />
      </div>
    </Panel>
  );
}

function Sides({ siege: { sides, plans, registrations, crown, switches } }: { siege: SiegeReport }): JSX.Element {
  return (
    <Panel title="Sides">
      <Table
        columns={['Side', 'Guilds', 'Plan', 'Volunteers', 'Crown held']}
        rows={sides.map(({ side, guilds, volunteers }) => ({
          key: side,
          cells: [
            <span key="side" class="tag">
              <MarkerIcon marker={sideMarker(side)} /> {SIDE_NAMES[side]}
            </span>,
            guilds.join(', '),
            humanised(plans[side] ?? 'none'),
            volunteers,
            duration(crown.progress[side] ?? 0),
          ],
        }))}
        empty="No sides have been drawn."
      />
      <Facts
        facts={[
          ['Registered', registrations.map(({ guild, marks }) => `${guild} (${marks} marks)`).join(', ') || 'no guild'],
          [
            'Crown',
            <>
              {crown.state}, held by {holderOf(crown.holder)}
            </>,
          ],
          ...switches.map((name, index): [string, JSX.Element | string] => [`Switch ${index + 1}`, holderOf(name)]),
        ]}
      />
    </Panel>
  );
}

function Works({ siege: { structures, machines } }: { siege: SiegeReport }): JSX.Element {
  return (
    <Panel title="Gates, statues and machines">
      <Table
        columns={['Part', 'Health', 'Defense, life, regen']}
        rows={structures.map(
          ({ kind, number, alive, open, health, maxHealth, defenseLevel, lifeLevel, regenLevel }) => ({
            key: `${kind} ${number}`,
            cells: [
              `${humanised(kind)} ${number}${alive && open ? ', open' : ''}`,
              <Bar key="health" share={health / maxHealth} caption={alive ? count(health) : 'destroyed'} />,
              `${defenseLevel}, ${lifeLevel}, ${regenLevel}`,
            ],
          }),
        )}
        empty="The castle has none."
      />
      <Facts
        facts={machines.map(({ kind, number, operator }) => [`${humanised(kind)} ${number}`, holderOf(operator)])}
      />
    </Panel>
  );
}

function Battlefield({ map }: { map: string }): JSX.Element | null {
  const report = useReport('zone', { zone: map }, REPORT_MS);
  const follow = (who: string): void => location.assign(linkTo('map', { who }));
  return report ? <LiveMap report={report} chosen="" following={false} onChoose={follow} /> : null;
}

export function SiegePage(): JSX.Element | null {
  const siege = useReport('siege', {}, 1000);
  const [showsReport, setShowsReport] = useState(false);
  if (siege === undefined) return null;
  if (siege === null) return <p class="panel vacancy">This realm has no castle.</p>;
  return (
    <>
      <div class="stack scroll">
        <Calendar siege={siege} />
        <Sides siege={siege} />
        <Works siege={siege} />
      </div>
      <div class="stack battlefield">
        <div class="actions">
          <button type="button" aria-pressed={!showsReport} onClick={() => setShowsReport(false)}>
            Live map
          </button>
          <button type="button" aria-pressed={showsReport} onClick={() => setShowsReport(true)}>
            Battle reports
          </button>
        </div>
        {showsReport ? <BattleReportPanel map={siege.map} state={siege.state} /> : <Battlefield map={siege.map} />}
      </div>
    </>
  );
}
