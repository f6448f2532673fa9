// The figures in docs/tactics.md. Name a part, or nothing for all. `terrain` needs the folder of an imported pack.

import { fileURLToPath } from 'node:url';
import { parentPort } from 'node:worker_threads';
import type { Terms } from './tactics/campaign.ts';
import { runCampaign } from './tactics/campaign.ts';
import { choice } from './tactics/choice.ts';
import { learning } from './tactics/learning.ts';
import { matrix } from './tactics/matrix.ts';
import { Runner } from './tactics/runner.ts';
import { series } from './tactics/series.ts';
import { terrain } from './tactics/terrain.ts';

const [name, pack] = process.argv.slice(2);
const PARTS = { series, matrix, choice, learning };

if (parentPort) parentPort.on('message', (terms: Terms) => parentPort?.postMessage(runCampaign(terms)));
else if (name !== undefined && name !== 'terrain' && !Object.hasOwn(PARTS, name)) {
  console.error(`There is no part "${name}"; choose from ${Object.keys(PARTS).join(', ')}, or terrain FOLDER.`);
  process.exit(2);
} else {
  const runner = new Runner(fileURLToPath(import.meta.url));
  if (name === 'terrain') await terrain(runner, pack);
  for (const [each, run] of Object.entries(PARTS)) if ((name ?? each) === each) await run(runner);
  await runner.close();
}
