// What a bot costs, as a multiple of a floor: the least that a walking, looking, path-finding bot can cost.
// Both are measured in one run, so the machine's speed cancels out.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const MOST_TIMES_FLOOR = 10;
const MOST_MB = 300;
// Every plan changes on the hour, which is the dearest moment.
const RUN = ['--bots', '1000', '--for', '20m', '--from', '2027-01-04T19:50Z', '--seed', '1'];
const USAGE = `Usage: npm run bench -- [--floor FILE]
FILE is a script that prints {"cpuMicrosPerBotSecond": N}. Without the flag, it is the one that MUSTER_FLOOR names,
or else bench/floor.mjs in a folder beside this checkout.`;

const checkout = dirname(dirname(fileURLToPath(import.meta.url)));

function fail(message, status) {
  console.error(message);
  process.exit(status);
}

function flags() {
  try {
    return parseArgs({ options: { floor: { type: 'string' }, help: { type: 'boolean' } } }).values;
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`, 2);
  }
}

function floorBesideCheckout() {
  const parent = dirname(checkout);
  const found = readdirSync(parent)
    .map((name) => join(parent, name, 'bench', 'floor.mjs'))
    .filter(existsSync);
  if (found.length > 1) fail(`There are several floors; choose one with --floor:\n${found.join('\n')}`, 2);
  return found[0];
}

function jsonFrom(script, args) {
  const { status, stdout } = spawnSync(process.execPath, [script, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  if (status !== 0) fail(`${script} failed.`, 1);
  try {
    return JSON.parse(stdout);
  } catch {
    return fail(`${script} printed no JSON.`, 2);
  }
}

function measureFloor(file) {
  if (!existsSync(file)) fail(`--floor: there is no file ${file}`, 2);
  console.error(`Measuring the floor, ${file}…`);
  const micros = jsonFrom(file, [])?.cpuMicrosPerBotSecond;
  if (!(micros > 0)) fail(`${file} printed no positive cpuMicrosPerBotSecond.`, 2);
  return micros;
}

const { floor: named, help } = flags();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
const floorFile = named ?? (process.env.MUSTER_FLOOR || floorBesideCheckout());
const floor = floorFile === undefined ? null : measureFloor(floorFile);
console.error(`Measuring muster simulate ${RUN.join(' ')}…`);
const { cost } = jsonFrom(join(checkout, 'dist', 'muster.js'), ['simulate', '--json', ...RUN]);
const ratio = floor && cost.cpuMicrosPerBotSecond / floor;

console.log(`Realm   ${cost.cpuMicrosPerBotSecond} µs per bot-second`);
if (floor) {
  console.log(`Floor   ${floor} µs per bot-second`);
  console.log(`Ratio   ${ratio.toFixed(2)} (at most ${MOST_TIMES_FLOOR})`);
} else {
  console.log('Ratio   NOT MEASURED: no floor was found. Name one with --floor FILE or MUSTER_FLOOR.');
}
console.log(`RSS     ${cost.rssMb} MB (at most ${MOST_MB})`);
console.log(
  `Ticks   median ${cost.tickMs.p50} ms, 99th percentile ${cost.tickMs.p99} ms, longest ${cost.tickMs.max} ms`,
);

if (ratio > MOST_TIMES_FLOOR) fail(`A bot costs more than ${MOST_TIMES_FLOOR} times the floor.`, 1);
if (cost.rssMb > MOST_MB) fail(`The realm takes more than ${MOST_MB} MB.`, 1);
