import type { JSX } from 'preact';
import type { EconomyReport, IndexPoint } from '../../../src/game/reports/protocol.ts';
import { useReport } from '../api.ts';
import { count, humanised } from '../names.ts';
import { Chart, type Series } from '../widgets/chart.tsx';
import { Bar, Panel, Table } from '../widgets/parts.tsx';

type Point = IndexPoint & { clock: number };

const INDEX: Series<Point>[] = [{ name: 'Prices', colour: '#e8cc5c', read: ({ index }) => index }];
const TURNOVER: Series<Point>[] = [{ name: 'Turnover', colour: '#8fe070', read: ({ zen }) => zen }];
const PIECES: Series<Point>[] = [{ name: 'Pieces', colour: '#6cb8e8', read: ({ pieces }) => pieces }];

const DAY_AND_HOUR = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  hour: '2-digit',
  minute: '2-digit',
  timeZone: 'UTC',
});

const priceText = (price: number | null): string => (price === null ? '–' : count(price));

function Flows({ title, flows, sign }: { title: string; flows: EconomyReport['flows']; sign: 1 | -1 }): JSX.Element {
  const causes = Object.entries(flows)
    .map(([cause, zen]) => ({ cause, zen: sign * zen }))
    .filter(({ zen }) => zen > 0)
    .sort((a, b) => b.zen - a.zen);
  const total = causes.reduce((sum, { zen }) => sum + zen, 0);
  return (
    <Panel title={title} note={`${count(total)} Zen in all`}>
      <Table
        columns={['Cause', 'Zen', 'Share']}
        rows={causes.map(({ cause, zen }) => ({
          key: cause,
          cells: [
            humanised(cause.replaceAll('-', ' ')),
            count(zen),
            <Bar key="share" share={zen / total} caption={`${Math.round((100 * zen) / total)}%`} />,
          ],
        }))}
        empty="None so far."
      />
    </Panel>
  );
}

export function EconomyPage(): JSX.Element | null {
  const report = useReport('economy', {}, 10_000);
  if (!report) return null;
  const samples = report.hours.map((point) => ({ ...point, clock: point.hour }));
  const chart = { samples, timeOf: (clock: number): string => DAY_AND_HOUR.format(clock) };
  return (
    <div class="board scroll">
      {samples.length < 2 ? (
        <p class="panel vacancy wide">The charts begin with the market's second hour of trade.</p>
      ) : (
        <>
          <Chart title="Price index" unit="percent of the pack's prices" series={INDEX} closeUp {...chart} />
          <Chart title="Turnover" unit="Zen an hour" series={TURNOVER} {...chart} />
          <Chart title="Volume" unit="pieces an hour" series={PIECES} {...chart} />
        </>
      )}
      <Flows title="Where Zen enters the world" flows={report.flows} sign={1} />
      <Flows title="Where Zen leaves the world" flows={report.flows} sign={-1} />
      <Panel title="Goods" note="by the turnover of the last day" class="wide">
        <Table
          columns={['Item', 'Going price', 'Best offer', 'Best bid', 'On offer', 'Wanted', 'Pieces traded', 'Zen paid']}
          rows={report.goods.map(({ name, going, ask, bid, offered, wanted, pieces, zen }, index) => ({
            key: index,
            cells: [name, ...[going, ask, bid].map(priceText), ...[offered, wanted, pieces, zen].map(count)],
          }))}
          empty="Nothing has been offered yet."
        />
      </Panel>
    </div>
  );
}
