// The figures in docs/market.md. Name a part, or nothing for both.
import { fileURLToPath } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { book } from './market/book.ts';
import { days } from './market/days.ts';
import { runDump } from './market/dump.ts';

const PARTS = { book, days: () => days(fileURLToPath(import.meta.url)) };

const [name] = process.argv.slice(2);
if (parentPort) parentPort.postMessage(runDump(workerData));
else if (name !== undefined && !Object.hasOwn(PARTS, name)) {
  console.error(`There is no part "${name}"; choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
} else for (const [each, run] of Object.entries(PARTS)) if ((name ?? each) === each) await run();
