// The siege's figures in docs/siege.md. Name the parts to run: battles, small, undefended, cycles. With none, all are run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, folderWith, muster, runParts, simulate } from './support.mjs';

const eventsIn = (lines, pattern) =>
  lines
    .split('\n')
    .filter((line) => pattern.test(line))
    .map((line) => JSON.parse(line));

/** The first battle of a new realm. */
function battles() {
  const results = Array.from({ length: 10 }, (_, index) => {
    const { siege, activity, violations } = simulate('--for', '46m', '--seed', index + 1);
    const faults = `${activity.stuckBots} stuck, ${activity.botFaults} faults, ${violations.length} violations`;
    console.log(
      `Seed ${index + 1}: ${siege.mostFighters} fought, ${siege.gatesDestroyed} gates fell, ${siege.captures} captures; ${faults}`,
    );
    return siege;
  });
  const captured = results.filter(({ captures }) => captures > 0).length;
  expect(
    results.every(({ gatesDestroyed }) => gatesDestroyed > 0),
    'Wanted a gate to fall in every battle.',
  );
  expect(captured >= 3 && captured <= 8, `Wanted captures in three to eight battles, not ${captured}.`);
}

function small() {
  for (const bots of [100, 200])
    for (const seed of [1, 2, 3]) {
      const { siege, activity } = simulate('--bots', bots, '--for', '46m', '--seed', seed);
      console.log(
        `${bots} bots, seed ${seed}: ${siege.mostFighters} fought, ${siege.gatesDestroyed} gates fell, ${siege.captures} captures; ${activity.stuckBots} stuck`,
      );
      expect(siege.mostFighters >= 40, 'Wanted two guilds in the battle.');
    }
}

function upgradeEverything(owner) {
  const works = [...[1, 2, 3, 4, 5, 6].map((n) => `gate ${n}`), ...[1, 2, 3, 4].map((n) => `statue ${n}`)];
  const upgrades = works.flatMap((work) =>
    ['defense', 'life', ...(work.startsWith('statue') ? ['regen'] : [])].map((upgrade) => `${work} ${upgrade}`),
  );
  return [
    'spawn human Mason at=castle zen=200000000',
    'give Mason jewel-of-guardian 300',
    `guild add ${owner} Mason assistant`,
    ...upgrades.flatMap((upgrade) => Array(3).fill(`as Mason /castle upgrade ${upgrade}`)),
    'logout Mason',
  ];
}

/** The owner's guild stays away, so only the structures are in the attackers' way. */
function undefended() {
  for (const seed of [1, 2, 3]) {
    const [plain, upgraded] = [[], upgradeEverything('Ironvow')].map((preparation) => {
      const script = [...preparation, 'siege side Ironvow None', 'wait 32m'].join('\n');
      const output = muster(['script', '-', '--bots', 400, '--seed', seed, '--from', '2027-01-04T19:58Z'], script);
      const events = eventsIn(output, /SIEGE_STATE|CROWN_CAPTURED|"ok":false/);
      expect(!events.some(({ ok }) => ok === false), 'A line of the script was refused.');
      const at = (wanted) => events.find(({ type, state }) => (state ?? type) === wanted)?.t;
      return (at('CROWN_CAPTURED') - at('Start')) / 60 || Number.POSITIVE_INFINITY;
    });
    const [first, second] = [plain, upgraded].map((minutes) =>
      Number.isFinite(minutes) ? `after ${minutes.toFixed(1)} min` : 'never',
    );
    console.log(`Seed ${seed}, no defenders: captured ${first} at level 0, and ${second} fully upgraded`);
    expect(plain < upgraded, 'Wanted a capture, and a later one against upgrades.');
  }
}

function cycles() {
  const file = join(folderWith(), 'events.jsonl');
  const { violations, activity } = simulate('--bots', 400, '--for', '12h', '--events', file);
  const events = eventsIn(
    readFileSync(file, 'utf8'),
    /"type":"(SIEGE_ENDED|SIEGE_TURNOUT|STRUCTURE_(BOUGHT|REPAIRED|UPGRADED))"/,
  );
  const ends = events.filter(({ type }) => type === 'SIEGE_ENDED');
  for (const [index, { t, guild, taken }] of ends.entries()) {
    const after = events.filter((event) => event.t >= t && event.t < (ends[index + 1]?.t ?? Number.POSITIVE_INFINITY));
    const counts = ['BOUGHT', 'REPAIRED', 'UPGRADED'].map(
      (done) => after.filter(({ type }) => type === `STRUCTURE_${done}`).length,
    );
    const attackers = after.find(({ type }) => type === 'SIEGE_TURNOUT')?.attackers ?? 0;
    const zen = after.reduce((sum, event) => sum + (event.zen ?? 0), 0).toLocaleString('en');
    console.log(
      `${attackers} attacked; ${guild} ${taken ? 'took' : 'kept'} the castle, and bought ${counts[0]}, repaired ${counts[1]} and upgraded ${counts[2]} for ${zen} Zen`,
    );
    expect(attackers > 0 && counts.every((count) => count > 0), 'Wanted attackers, and each kind of work.');
  }
  console.log(`${activity.stuckBots} stuck, ${activity.botFaults} faults, ${violations.length} violations`);
  expect(ends.length === 4, 'Wanted four battles.');
}

await runParts({ battles, small, undefended, cycles });
