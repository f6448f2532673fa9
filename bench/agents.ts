// The figures in docs/agents.md. Name a part, or nothing for both.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadPack } from '../src/content/pack/load-pack.ts';
import { TINY_PACK } from '../src/content/pack/tiny-test-support.ts';
import { createRandom, pick } from '../src/kernel/random.ts';
import { createEnv } from '../src/server/agents/env.ts';
import type { StepResult } from '../src/server/agents/requests.ts';
import { check } from './check.ts';

const AGENTS = 64;
const STEPS = { warmUp: 200, measured: 200 };
/** Linux counts a process's time in hundredths of a second. */
const CLOCK_TICKS = 100;

function cpuSecondsOf(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ');
  return (Number(fields[13]) + Number(fields[14])) / CLOCK_TICKS;
}

/** Each takes one of its listed actions at random, in every step. Only the time of `muster env` counts. */
async function speedAt(label: string, places: readonly { at: string; level: number }[]): Promise<void> {
  const env = spawn(process.execPath, ['dist/muster.js', 'env', '--bots', '0'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: env.stdout });
  let bytes = 0;
  const ask = async (request: object): Promise<StepResult> => {
    env.stdin.write(`${JSON.stringify(request)}\n`);
    const [line] = await once(lines, 'line');
    bytes = line.length;
    return JSON.parse(line);
  };
  const classes = [...loadPack().classes.keys()];
  const agents = Array.from({ length: AGENTS }, (_, index) => ({
    name: `Agent${index}`,
    class: classes[index % classes.length],
    ...places[index % places.length],
  }));
  const random = createRandom(1, 'actions');
  let result = await ask({ op: 'reset', seed: 1, agents });
  const run = async (steps: number): Promise<number> => {
    const before = cpuSecondsOf(env.pid);
    for (let left = steps; left > 0; left--) {
      const actions = Object.fromEntries(
        Object.entries(result.agents).map(([name, agent]) => [name, pick(random, agent.actions) ?? null]),
      );
      result = await ask({ op: 'step', ticks: 5, actions });
    }
    return (steps * AGENTS) / (cpuSecondsOf(env.pid) - before);
  };
  await run(STEPS.warmUp);
  const rate = await run(STEPS.measured);
  const size = bytes / AGENTS;
  const resets: number[] = [];
  for (let seed = 1; seed <= 11; seed++) {
    const start = performance.now();
    await ask({ op: 'reset', seed, agents });
    resets.push(performance.now() - start);
  }
  env.stdin.end();
  const reset = resets.sort((a, b) => a - b)[resets.length >> 1] ?? 0;
  console.log(
    `${AGENTS} agents ${label}: ${rate.toFixed(0)} agent steps a CPU second, of ${(size / 1000).toFixed(1)} KB each; a reset takes ${reset.toFixed(0)} ms`,
  );
  check(rate >= 10_000 && reset < 200, '10,000 steps, and under 200 ms');
}

async function speed(): Promise<void> {
  const wilds = [...loadPack().maps.values()].filter(({ kind }) => kind === 'wild');
  const camps = wilds.flatMap(({ id, spots, levels }) =>
    spots
      .filter(({ kind }) => kind === 'hunting')
      .map((spot) => ({ at: `${id}/${spot.id}`, level: levels?.[1] ?? 20 })),
  );
  await speedAt(`at ${Math.min(AGENTS, camps.length)} camps`, camps);
  await speedAt('on one spot', [{ at: 'larkmead', level: 10 }]);
}

async function heapWith(label: string, resets: number, pack?: string): Promise<void> {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const env = await createEnv({ bots: 0, pack });
  const megabytes: number[] = [];
  for (let seed = 1; seed <= resets; seed++) {
    await env.reset({ seed, agents: [{ name: 'Ann' }] });
    env.step({ actions: { Ann: { type: 'stop' } } });
    if (seed % (resets / 5) !== 0) continue;
    collect();
    megabytes.push(process.memoryUsage().heapUsed / 2 ** 20);
  }
  await env.close();
  console.log(
    `With ${label}, the heap after each ${resets / 5} resets, in MB: ${megabytes.map((size) => size.toFixed(1)).join(', ')}`,
  );
  check((megabytes.at(-1) ?? 0) <= 1.05 * (megabytes[0] ?? 0), 'no growth');
}

async function heap(): Promise<void> {
  const pack = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  for (const [name, text] of Object.entries(TINY_PACK)) {
    mkdirSync(dirname(join(pack, name)), { recursive: true });
    writeFileSync(join(pack, name), text);
  }
  await heapWith('a tiny pack', 10_000, pack).finally(() => rmSync(pack, { recursive: true }));
  await heapWith('the default pack', 300);
}

const PARTS = { speed, heap };
const [name] = process.argv.slice(2);
if (name !== undefined && !Object.hasOwn(PARTS, name)) {
  console.error(`There is no part "${name}"; choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const [each, run] of Object.entries(PARTS)) if ((name ?? each) === each) await run();
