// Compares this build with that of another checkout. Both run at once, so that a machine whose speed wanders treats them alike.
// Usage: node bench/compare.mjs OTHER_CHECKOUT [BOTS] [ROUNDS] [SPAN] [FLAGS OF SIMULATE...]
import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { folderWith, percentile } from './support.mjs';

const [other, bots = '1000', rounds = '3', span = '12m', ...more] = process.argv.slice(2);
if (!other) throw new Error('Name another checkout, which has been built.');

async function countsByType(file) {
  const counts = {};
  for await (const line of createInterface({ input: createReadStream(file) })) {
    const { type } = JSON.parse(line);
    counts[type] = (counts[type] ?? 0) + 1;
  }
  return counts;
}

async function runIn(checkout) {
  const events = join(folderWith(), 'events.jsonl');
  const flags = ['--json', '--events', events, '--bots', bots, '--from', '2027-01-04T19:54Z', '--for', span, ...more];
  const command = [join(checkout, 'dist/muster.js'), 'simulate', ...flags];
  return { events, ...JSON.parse((await promisify(execFile)(process.execPath, command)).stdout) };
}

const COSTS = {
  'CPU µs a bot-second': ({ cost }) => cost.cpuMicrosPerBotSecond,
  '99th percentile tick, ms': ({ cost }) => cost.tickMs.p99,
  'Memory, MB': ({ cost }) => cost.rssMb,
};

async function activityOf({ events, activity: { kills, trips }, groups: { clears } }) {
  const { CHAT = 0, MARKET_TRADE = 0, BARTER_DONE = 0 } = await countsByType(events);
  const counts = { kills, trips, trades: MARKET_TRADE + BARTER_DONE, lines: CHAT, clears };
  return Object.entries(counts)
    .map(([what, count]) => `${(count / Number(bots)).toFixed(3)} ${what}`)
    .join(', ');
}

const pairs = [];
for (let round = 0; round < Number(rounds); round++) pairs.push(await Promise.all([runIn('.'), runIn(other)]));
for (const [measure, of] of Object.entries(COSTS)) {
  const ratio = percentile(
    pairs.map(([ours, theirs]) => of(ours) / of(theirs)),
    0.5,
  );
  const each = pairs.map(([ours, theirs]) => `${of(ours)} against ${of(theirs)}`);
  console.log(`${measure}: ${ratio.toFixed(3)} times the other's (${each.join('; ')})`);
}
// Runs are seeded, so every round does the same.
console.log(`For each bot here: ${await activityOf(pairs[0][0])}`);
console.log(`For each bot there: ${await activityOf(pairs[0][1])}`);
