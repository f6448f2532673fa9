import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { INTENTS } from '../../../src/content/schema/bots.ts';
import { SPANS, type Span } from '../../../src/game/reports/protocol.ts';
import { useReport } from '../api.ts';
import { count, lookOfIntent } from '../names.ts';
import { Chart, type Series } from '../widgets/chart.tsx';

const POPULATION: Series[] = INTENTS.map((intent) => ({
  ...lookOfIntent(intent),
  read: ({ intents }) => intents[intent] ?? 0,
}));

const TICK_TIME: Series[] = [
  { name: 'Mean', colour: '#8fe070', read: ({ meanTick }) => meanTick },
  { name: 'Longest', colour: '#e8894a', dashed: true, read: ({ longestTick }) => longestTick },
];

const TICK_PHASES: Series[] = [
  { name: 'Mail and inputs', colour: '#b48ce0', read: ({ phases }) => phases.mail },
  { name: 'Realm and planner', colour: '#e8cc5c', read: ({ phases }) => phases.realm },
  { name: 'Zones', colour: '#8fe070', read: ({ phases }) => phases.zones },
  { name: "Players' frames", colour: '#6cb8e8', read: ({ phases }) => phases.players },
];

const MONEY: Series[] = [
  {
    name: 'All Zen',
    colour: '#e8cc5c',
    read: ({ money }) => money.purses + money.stored + money.guildBanks + money.treasury,
  },
];

export function ChartsPage(): JSX.Element | null {
  const [span, setSpan] = useState<Span>('hour');
  const samples = useReport('history', { span }, 2500);
  if (!samples) return null;
  const money = samples.at(-1)?.money;
  return (
    <div class="board scroll">
      <div class="actions wide">
        {SPANS.map((choice) => (
          <button key={choice} type="button" aria-pressed={choice === span} onClick={() => setSpan(choice)}>
            Last {choice}
          </button>
        ))}
        <span class="dim">In realm time, since the server started.</span>
      </div>
      {samples.length < 2 || !money ? (
        <p class="panel vacancy wide">There are too few samples yet.</p>
      ) : (
        <>
          <Chart title="Population by intent" unit="bots" samples={samples} series={POPULATION} stacked />
          <Chart title="Tick time" unit="milliseconds" samples={samples} series={TICK_TIME} />
          <Chart title="Time by phase" unit="milliseconds a tick" samples={samples} series={TICK_PHASES} stacked />
          <Chart title="Money supply" unit="Zen" samples={samples} series={MONEY} closeUp />
          <p class="dim wide">
            Purses hold {count(money.purses)} Zen, orders, mail and vaults {count(money.stored)}, guild banks{' '}
            {count(money.guildBanks)}, and the castle's treasury {count(money.treasury)}.
          </p>
        </>
      )}
    </div>
  );
}
