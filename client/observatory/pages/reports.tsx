import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Person, PlayerReport } from '../../../src/protocol/player-reports.ts';
import { chosen, linkTo, replaceAddress } from '../address.ts';
import { useReport } from '../api.ts';
import { LineButton } from '../console/transcript.tsx';
import { CharacterLink, Facts, Panel, Table } from '../widgets/parts.tsx';

const EVERY_MS = 5000;

const moment = (at: string): string => new Date(at).toLocaleString('en-GB');

function Party({ name, account }: Person): JSX.Element {
  return (
    <>
      <CharacterLink name={name} /> <span class="dim">account {account}</span>
    </>
  );
}

function Details({ number, at, reporter, reported, lines, closedAt }: PlayerReport): JSX.Element {
  const { account } = reported;
  return (
    <Panel title={`Report ${number}`} note={closedAt === null ? 'open' : `closed ${moment(closedAt)}`} class="report">
      <Facts
        facts={[
          ['About', <Party key="about" {...reported} />],
          ['From', <Party key="from" {...reporter} />],
          ['Made', moment(at)],
        ]}
      />
      <div class="actions">
        <LineButton line={`mute account=${account} 1h`} label="Mute for an hour" />
        <LineButton
          line={`ban account=${account}`}
          label="Ban"
          question={`Ban the account ${account} until you lift it?`}
        />
        {closedAt === null && <LineButton line={`report close ${number}`} label="Close the report" />}
      </div>
      <Table
        columns={['Time', 'Channel', `What ${reported.name} said`]}
        rows={lines.map((line, key) => ({ key, cells: [moment(line.at), line.channel, line.text] }))}
        empty="It holds no lines."
      />
    </Panel>
  );
}

/** For the page's tab. */
export function OpenReportCount(): JSX.Element | null {
  const count = useReport('reports', {}, EVERY_MS)?.length;
  return count ? <strong class="bad"> {count}</strong> : null;
}

export function ReportsPage(): JSX.Element {
  const [closed, setClosed] = useState(false);
  const state = closed ? 'closed' : 'open';
  const headings = useReport('reports', { state }, EVERY_MS) ?? [];
  const [wanted, newest] = [chosen('report'), headings[0]?.number];
  // The choice is pinned, or a new report could slip under a pointer that is about to ban someone else.
  useEffect(() => {
    if (wanted === '' && newest) replaceAddress(linkTo('reports', { report: String(newest) }));
  }, [wanted, newest]);
  const report = useReport('report', { number: wanted || '0' }, EVERY_MS);
  const rows = headings.map(({ number, at, reporter, reported }) => ({
    key: number,
    cells: [
      <a key="show" href={linkTo('reports', { report: String(number) })}>
        Report {number}
      </a>,
      reported.name,
      reporter.name,
      moment(at),
    ],
  }));
  return (
    <>
      <Panel title="Reports" note="what players have sent with /report">
        <div class="actions">
          <button type="button" aria-pressed={closed} onClick={() => setClosed(!closed)}>
            Show closed ones
          </button>
        </div>
        <Table columns={['', 'About', 'From', 'Made']} rows={rows} empty={`No report is ${state}.`} />
      </Panel>
      {report && <Details {...report} />}
    </>
  );
}
