import type { JSX } from 'preact';
import type { Roles } from '../../../src/features/parties/protocol.ts';
import type { GroupsReport, Pulse, Run } from '../../../src/game/reports/protocol.ts';
import { linkTo } from '../address.ts';
import { useReport } from '../api.ts';
import { LineButton } from '../console/transcript.tsx';
import { counted, duration, lookOfIntent, placeName, timeOfDay } from '../names.ts';
import { Bar, CharacterLink, IntentTag, Panel, Table } from '../widgets/parts.tsx';

const MOST_NAMED = 5;

function lackText(complete: boolean, lacking: Roles | null): string {
  const roles = Object.entries(lacking ?? {}).filter(([, wanted]) => wanted > 0);
  return roles.map(([role, wanted]) => `${wanted} ${role}`).join(', ') || (complete ? 'nothing' : 'members');
}

function Ending({ run: { ended, cleared, wipes, partings, sequel } }: { run: Run }): JSX.Element {
  const falls = wipes > 0 ? ` after ${counted(wipes, 'wipe')}` : '';
  if (cleared) return <span class="good">Cleared{falls}</span>;
  if (ended === null) return <span>Under way{falls}</span>;
  const causes = partings.map(({ name, reason }) => `${name} left the party (${reason}).`);
  if (sequel) causes.push(`${sequel.name} turned to ${lookOfIntent(sequel.intent).name}: ${sequel.reason}`);
  return (
    <>
      <span class="bad">Left unfinished{falls}.</span> <small>{causes.join(' ')}</small>
    </>
  );
}

function Runs({ runs, clock }: { runs: Run[]; clock: number }): JSX.Element {
  const rows = runs.map((run) => {
    const { zone, map, grade, members, slain, bosses, began, ended } = run;
    const place = `${placeName(map)}, ${grade}`;
    return {
      key: `${zone} ${began}`,
      cells: [
        timeOfDay(began),
        ended === null ? <a href={linkTo('map', { zone })}>{place}</a> : place,
        <span key="group" class="names">
          {members.slice(0, MOST_NAMED).map((name) => (
            <CharacterLink key={name} name={name} />
          ))}
          {members.length > MOST_NAMED && `and ${members.length - MOST_NAMED} more`}
        </span>,
        <Bar key="bosses" share={slain / Math.max(1, bosses)} caption={`${slain} / ${bosses}`} />,
        duration(((ended ?? clock) - began) / 1000),
        <Ending key="ending" run={run} />,
      ],
    };
  });
  return (
    <Panel title="Runs" class="wide">
      <Table
        columns={['Began', 'Place', 'Group', 'Bosses', 'Time', 'Outcome']}
        rows={rows}
        empty="Nobody has entered a dungeon since the server started."
      />
    </Panel>
  );
}

function Forming({ forming }: Pick<GroupsReport, 'forming'>): JSX.Element {
  const rows = forming
    .toSorted((a, b) => b.members - a.members)
    .map(({ leader, intent, place, members, capacity, complete, lacking, secondsLeft }) => ({
      key: leader,
      cells: [
        <CharacterLink key="leader" name={leader} />,
        <IntentTag key="intent" intent={intent} />,
        placeName(place),
        <Bar key="members" share={members / capacity} caption={`${members} / ${capacity}`} />,
        lackText(complete, lacking),
        duration(secondsLeft),
      ],
    }));
  return (
    <Panel title="Forming" note={counted(rows.length, 'group')} class="wide">
      <Table
        columns={['Leader', 'For', 'Place', 'Members', 'Lacks', 'Leaves in']}
        rows={rows}
        empty="No group is preparing."
      />
    </Panel>
  );
}

function Preview({ report: { preview, lastRunSecondsAgo, totalMoves } }: { report: GroupsReport }): JSX.Element {
  const rows = preview.map(({ bot, from, to }) => ({
    key: bot,
    cells: [
      <CharacterLink key="bot" name={bot} />,
      from ? <CharacterLink name={from} /> : 'alone',
      <CharacterLink key="to" name={to} />,
    ],
  }));
  const last = lastRunSecondsAgo === null ? 'has not run yet' : `ran ${duration(lastRunSecondsAgo)} ago`;
  return (
    <Panel title="Group manager" note={`${last}; ${counted(totalMoves, 'move')} in all`}>
      <Table
        columns={['Would move', 'From the group of', 'To that of']}
        rows={rows}
        empty="It would move nobody now."
      />
      <div class="actions">
        <LineButton line="clientless groupmanager run" label="Run it now" />
      </div>
    </Panel>
  );
}

function Parties({ parties }: Pick<GroupsReport, 'parties'>): JSX.Element {
  const rows = parties.map(({ id, leader, members, map, intent, queued }) => ({
    key: id,
    cells: [
      <CharacterLink key="leader" name={leader} />,
      members,
      <IntentTag key="intent" intent={intent} />,
      `${placeName(map)}${queued ? `, queued for ${placeName(queued)}` : ''}`,
    ],
  }));
  return (
    <Panel title="Parties" note={String(rows.length)}>
      <Table columns={['Leader', 'Members', 'Intent', 'Where']} rows={rows} empty="There are none." />
    </Panel>
  );
}

export function GroupsPage({ pulse }: { pulse: Pulse }): JSX.Element | null {
  const report = useReport('groups', {}, 2000);
  if (!report) return null;
  return (
    <div class="board scroll">
      <Forming forming={report.forming} />
      <Preview report={report} />
      <Parties parties={report.parties} />
      <Runs runs={report.runs} clock={pulse.clock} />
    </div>
  );
}
