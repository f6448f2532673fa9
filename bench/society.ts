// The figures in docs/society.md. Name a part, or nothing for all.

import { fileURLToPath } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { days } from './society/days.ts';
import { paging } from './society/paging.ts';
import { runDays } from './society/run.ts';
import { week } from './society/week.ts';

const PARTS = { paging, days: () => days(fileURLToPath(import.meta.url)), week };

const [name] = process.argv.slice(2);
if (parentPort) parentPort.postMessage(runDays(workerData));
else if (name !== undefined && !Object.hasOwn(PARTS, name)) {
  console.error(`There is no part "${name}"; choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
} else for (const [each, run] of Object.entries(PARTS)) if ((name ?? each) === each) await run();
