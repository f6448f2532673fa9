// Compares this build with that of another checkout. Both run at once, so that a machine whose speed wanders treats them alike.
// Usage: node bench/compare.mjs OTHER_CHECKOUT [BOTS] [ROUNDS] [SPAN] [FLAGS OF SIMULATE...]
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { percentile } from './support.mjs';

const [other, bots = '1000', rounds = '3', span = '12m', ...more] = process.argv.slice(2);
if (!other) throw new Error('Name another checkout, which has been built.');

async function costIn(checkout) {
  const flags = ['--json', '--bots', bots, '--from', '2027-01-04T19:54Z', '--for', span, ...more];
  const { stdout } = await promisify(execFile)(process.execPath, [
    join(checkout, 'dist/muster.js'),
    'simulate',
    ...flags,
  ]);
  const { cpuMicrosPerBotSecond, tickMs, rssMb } = JSON.parse(stdout).cost;
  return { 'CPU µs a bot-second': cpuMicrosPerBotSecond, '99th percentile tick, ms': tickMs.p99, 'Memory, MB': rssMb };
}

const pairs = [];
for (let round = 0; round < Number(rounds); round++) pairs.push(await Promise.all([costIn('.'), costIn(other)]));
for (const measure of Object.keys(pairs[0][0])) {
  const ratio = percentile(
    pairs.map(([ours, theirs]) => ours[measure] / theirs[measure]),
    0.5,
  );
  const each = pairs.map(([ours, theirs]) => `${ours[measure]} against ${theirs[measure]}`);
  console.log(`${measure}: ${ratio.toFixed(3)} times the other's (${each.join('; ')})`);
}
