// An experiment: do more sociable bots form more groups? Each setting is run on the same seeds.
//   node examples/sociability.mjs [SEEDS] [BOTS] [MINUTES]
import { simulate } from 'muster-realm';

const [seeds = 5, bots = 300, minutes = 20] = process.argv.slice(2).map(Number);

for (const sociability of [0.2, 0.8]) {
  const counts = [];
  for (let seed = 1; seed <= seeds; seed++) {
    const settings = { bots: { sociability } };
    const report = await simulate({ seed, bots, seconds: 60 * minutes, from: '2027-01-04T18:10Z', settings });
    counts.push(report.groups.formed);
  }
  const mean = counts.reduce((sum, count) => sum + count) / seeds;
  console.log(`Sociability ${sociability}: ${mean.toFixed(1)} groups on average (${counts.join(', ')})`);
}
