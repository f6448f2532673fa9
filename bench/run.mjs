// The figures in docs/performance.md. Name the parts to run, or none for all but `cluster`.
import { execSync, spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { cluster } from './cluster.mjs';
import { autosave, journal, players } from './live.mjs';
import { expect, floor, folderWith, percentile, runParts, settingsFile, simulate, ticksText } from './support.mjs';

/** They hold the turn of an hour, when every plan changes, and the start of a battle. */
const TWELVE_MINUTES = ['--from', '2027-01-04T19:54Z', '--for', '12m'];
const HALF_A_TICK_MS = 50;

const floors = [];
const runs = new Map();

/** The floor is measured before and after each run, so that a machine whose speed wanders does not flatter either. */
function measured(bots, span = TWELVE_MINUTES) {
  if (runs.has(bots)) return runs.get(bots);
  const before = [floor(), floor()];
  const report = simulate('--bots', bots, ...span);
  const around = [...before, floor(), floor()];
  floors.push(...around);
  const least = around.reduce((sum, each) => sum + each) / around.length;
  const { cost, activity } = report;
  const run = { ...report, ratio: cost.cpuMicrosPerBotSecond / least };
  const perBot = (count) => (count / bots).toFixed(2);
  console.log(`${bots.toLocaleString('en')} bots for ${span.at(-1)}`);
  console.log(
    `  ${cost.cpuMicrosPerBotSecond} µs a bot-second, ${run.ratio.toFixed(1)} times the floor of ${least.toFixed(2)} µs; ${cost.rssMb} MB`,
  );
  console.log(`  Ticks: ${ticksText(cost.tickMs)}`);
  console.log(`  At the turn of the hour: ${ticksText(cost.hourTickMs)}`);
  console.log(
    `  For each bot: ${perBot(activity.kills)} kills, ${perBot(activity.trips)} trips; ${activity.stuckBots} stuck in all`,
  );
  expect(activity.botFaults === 0, 'no bot faults');
  runs.set(bots, run);
  return run;
}

function expectAsBusy(what, share) {
  console.log(`  ${what} for each bot at 10,000: ${Math.round(100 * share)}% of those at 1,000`);
  expect(share >= 0.8, 'at least 80%');
}

function sizes() {
  measured(100);
  const small = measured(1000);
  expect(small.ratio <= 6 && small.cost.rssMb < 250, 'at most 6 times the floor, under 250 MB');
  const large = measured(10_000);
  expect(large.ratio <= 5 && large.cost.rssMb < 1024, 'at most 5 times the floor, under 1 GB');
  expect(large.cost.tickMs.p99 < HALF_A_TICK_MS, `a 99th percentile under ${HALF_A_TICK_MS} ms`);
  const growth = large.cost.cpuMicrosPerBotSecond / small.cost.cpuMicrosPerBotSecond;
  console.log(`  A bot costs ${growth.toFixed(2)} times what it does at 1,000`);
  expect(growth <= 1.3, 'at most 1.3 times');
  const shareOf = (count) => large.activity[count] / large.bots / (small.activity[count] / small.bots);
  expectAsBusy('Kills', shareOf('kills'));
  expectAsBusy('Trips', shareOf('trips'));
}

function huge() {
  measured(25_000, ['--from', '2027-01-04T19:59Z', '--for', '3m']);
}

function threads() {
  const one = measured(10_000);
  const gains = [1, 2, 3].map(() => {
    const two = simulate('--bots', 10_000, ...TWELVE_MINUTES, '--threads', 2);
    const gain = two.cost.realTimeFactor / one.cost.realTimeFactor;
    console.log(`10,000 bots on two threads: ${gain.toFixed(2)} times as fast as on one; ${two.cost.rssMb} MB`);
    console.log(`  Ticks: ${ticksText(two.cost.tickMs)}`);
    expect(two.stateHash === one.stateHash, 'the same state hash');
    return gain;
  });
  expect(percentile(gains, 0.5) >= 1.7, 'a median of at least 1.7 times as fast');
}

/** Each bot then draws its next day. No battle begins at either hour. */
function midnight() {
  const [other, worst] = ['21:57', '23:57'].map(
    (time) => simulate('--bots', 3000, '--from', `2027-01-04T${time}Z`, '--for', '4m').cost.hourTickMs.max,
  );
  console.log(
    `The longest tick of 3,000 bots: ${worst.toFixed(0)} ms after midnight, ${other.toFixed(0)} ms after 22:00`,
  );
  expect(worst <= 2 * other, 'at most twice as long');
}

/**
 * Groups gather for eleven minutes, travel, and fight their way through. One realm of 1,000 clears so few that luck
 * moves its count by a fifth, so ten of them stand against the one of 10,000.
 */
function dungeons() {
  const run = (bots, seed) => simulate('--bots', bots, '--seed', seed, '--from', '2027-01-04T17:49Z', '--for', '42m');
  const small = Array.from({ length: 10 }, (_, index) => run(1000, index + 1).groups.clears);
  const { groups, cost, activity } = run(10_000, 1);
  console.log(`Dungeons and raids cleared in 42m: ${groups.clears} by 10,000 bots; ${small.join(', ')} by 1,000`);
  console.log(`  Ticks at 10,000: ${ticksText(cost.tickMs)}; ${activity.stuckBots} stuck`);
  expectAsBusy('Clears', groups.clears / small.reduce((sum, each) => sum + each));
}

function siege() {
  const config = settingsFile('bots: { guilds: { count: 12, size: 34 } }');
  const { siege, cost } = simulate('--bots', 1150, '--from', '2027-01-04T19:59Z', '--for', '32m', '--config', config);
  console.log(`A siege of ${siege.mostFighters}: ${ticksText(cost.tickMs)}`);
  expect(
    siege.mostFighters >= 400 && cost.tickMs.p99 < HALF_A_TICK_MS,
    `400 in the battle, and under ${HALF_A_TICK_MS} ms`,
  );
}

function capital() {
  const catalog = 'entries: [{ id: fair, intent: social, weight: 1000, places: [free-city] }]';
  for (const [what, room] of [
    ['in annexes', 300],
    ['in one zone', 5000],
  ]) {
    const data = folderWith({ 'catalog.yaml': catalog, 'settings.yaml': `room: { capital: ${room} }` });
    const { cost, activity } = simulate('--bots', 2000, '--from', '2027-01-04T18:10Z', '--for', '5m', '--data', data);
    const visitors = Math.round(2000 * activity.shareByIntent.social);
    console.log(
      `${visitors} of 2,000 bots at a fair in one capital, ${what}: ${cost.cpuMicrosPerBotSecond} µs a bot-second`,
    );
    console.log(`  Ticks: ${ticksText(cost.tickMs)}`);
  }
}

/** These reach below the public API, so they are bundled by themselves. */
function bundled(name, ...words) {
  execSync('npx tsdown -c bench/tsdown.config.ts -l error', { stdio: 'inherit' });
  if (spawnSync(process.execPath, [`bench/dist/${name}.js`, ...words], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}

const talk = () => bundled('talk');
const market = (...words) => bundled('market', ...words);
const society = (...words) => bundled('society', ...words);
const tactics = (...words) => bundled('tactics', ...words);
const adventure = (...words) => bundled('adventure', ...words);

/** Bots that have got there by themselves. */
function raids() {
  const { groups, activity } = simulate('--bots', 1000, '--from', '2027-01-04T18:00Z', '--for', '5h');
  console.log(`An evening of 1,000 bots: ${activity.questsCompleted} quests completed; ${activity.stuckBots} stuck`);
  for (const [map, { bossKills, clears, wipes }] of Object.entries(groups.byMap))
    console.log(`  ${map}: ${bossKills} bosses killed, ${clears} clears, ${wipes} wipes`);
  for (const raid of ['starwell', 'necropolis-of-kings', 'wyrmfire-deep'])
    expect(groups.byMap[raid]?.bossKills > 0, `a boss killed in ${raid}`);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
const usual = {
  sizes,
  threads,
  midnight,
  huge,
  dungeons,
  siege,
  capital,
  journal,
  autosave,
  players,
  talk,
  adventure,
  raids,
};
// The words after these name one of their parts.
if (['adventure', 'agents', 'market', 'society', 'tactics'].includes(process.argv[2]))
  bundled(...process.argv.slice(2));
else await runParts({ ...usual, cluster, market, society, tactics }, Object.keys(usual));
if (floors.length > 0) console.log(`The floor ranged from ${Math.min(...floors)} to ${percentile(floors, 1)} µs.`);
