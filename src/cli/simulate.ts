import type { Command } from 'commander';
import type { Report, Visits } from '../server/headless/report.ts';
import { runSimulation } from '../server/headless/simulate.ts';
import type { RealmOptions } from '../server/options.ts';
import { EventFile } from './event-file.ts';
import { FAILED, stopSignal } from './exit.ts';
import { dataFlag, duration, withSimulationFlags } from './flags.ts';
import { progressBar } from './progress-bar.ts';

interface Flags extends RealmOptions {
  for: number;
  json?: boolean;
  events?: string;
  scramble?: boolean;
}

function visitsText({ planned, entered, cleared, carried }: Visits): string {
  return `${planned} blocks planned, ${entered} got inside (${carried} by the browser), ${cleared} cleared`;
}

function reportText({
  seed,
  bots,
  simulatedSeconds,
  stateHash,
  cost,
  activity,
  groups,
  economy,
  violations,
}: Report): string {
  const shares = Object.entries(activity.shareByIntent).map(
    ([intent, share = 0]) => `${intent} ${Math.round(share * 100)}%`,
  );
  const { kills, deaths, levelUps, questsCompleted, trips, stuckBots, botFaults } = activity;
  return [
    `Ran         ${bots} bots for ${simulatedSeconds} s from seed ${seed}, at ${cost.realTimeFactor} times real time`,
    `Intents     ${shares.join(', ')}`,
    `Activity    ${kills} kills, ${deaths} deaths, ${levelUps} level-ups, ${questsCompleted} quests, ${trips} trips between maps`,
    `Groups      ${groups.formed} formed, ${groups.clears} clears, ${groups.wipes} wipes`,
    `Dungeons    ${visitsText(groups.instances)}`,
    `Raids       ${visitsText(groups.raids)}`,
    `Market      ${economy.trades} trades in ${economy.goodsTraded} kinds of goods, by ${economy.traders} traders`,
    `Money       ${economy.moneyAtStart} Zen at the start, ${economy.moneyAtEnd} at the end`,
    `Trouble     ${stuckBots} stuck bots, ${botFaults} bot faults, ${violations.length} violations`,
    ...violations.map((violation) => `            ${violation}`),
    `Cost        ${cost.cpuMicrosPerBotSecond} µs of CPU a bot-second, ${cost.rssMb} MB`,
    `Ticks       median ${cost.tickMs.p50} ms, 99th percentile ${cost.tickMs.p99} ms, longest ${cost.tickMs.max} ms`,
    `State hash  ${stateHash}`,
  ].join('\n');
}

async function simulate({ for: seconds, json, events, scramble = false, ...realm }: Flags): Promise<void> {
  const signal = stopSignal();
  const file = events === undefined ? undefined : new EventFile(events);
  const draw = progressBar(process.stderr);
  const onProgress = (share: number): void => {
    file?.begin();
    draw(share);
  };
  const observer = { signal, onProgress, onEvent: file?.write.bind(file) };
  const report = await runSimulation({ ...realm, seconds }, observer, scramble).finally(() => file?.close());
  console.log(json ? JSON.stringify(report) : reportText(report));
  if (report.violations.length > 0) {
    console.error(
      `The realm broke its invariants. The report lists the violations, of which the first is: ${report.violations[0]}`,
    );
    process.exitCode = FAILED;
  }
  if (signal.aborted) {
    console.error(`Stopped early, after ${report.simulatedSeconds} realm seconds.`);
    process.exitCode = FAILED;
  }
}

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('run a realm with no sockets, as fast as it can, and print a report')
    .requiredOption('--for <DURATION>', 'how much realm time to run, such as 90s, 10m or 2h', duration)
    .option('--json', 'print the report as JSON');
  withSimulationFlags(command, dataFlag('go on from the realm in this folder, and store it there')).action(simulate);
}
