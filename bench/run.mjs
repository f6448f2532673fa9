// What a bot costs, as a multiple of a floor: the least that a walking, looking, path-finding bot can cost.
// Both are measured in one run, so the machine's speed cancels out.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MOST_TIMES_FLOOR = 10;
const MOST_MB = 300;
// Every plan changes on the hour, which is the dearest moment.
const RUN = ['--bots', '1000', '--for', '20m', '--from', '2027-01-04T19:50Z', '--seed', '1'];

function jsonFrom(script, args) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [path, ...args], { stdio: ['ignore', 'pipe', 'inherit'] }));
}

console.error('Measuring the floor…');
const floor = jsonFrom('floor.mjs', []).cpuMicrosPerBotSecond;
console.error(`Measuring muster simulate ${RUN.join(' ')}…`);
const { cpuMicrosPerBotSecond, rssMb, tickMs } = jsonFrom('../dist/muster.js', ['simulate', '--json', ...RUN]).cost;
const ratio = cpuMicrosPerBotSecond / floor;

console.log(`Realm   ${cpuMicrosPerBotSecond} µs per bot-second`);
console.log(`Floor   ${floor} µs per bot-second`);
console.log(`Ratio   ${ratio.toFixed(2)} (at most ${MOST_TIMES_FLOOR})`);
console.log(`RSS     ${rssMb} MB (at most ${MOST_MB})`);
console.log(`Ticks   median ${tickMs.p50} ms, 99th percentile ${tickMs.p99} ms, longest ${tickMs.max} ms`);

if (!(ratio <= MOST_TIMES_FLOOR && rssMb <= MOST_MB)) {
  console.error('That is over the limit.');
  process.exitCode = 1;
}
