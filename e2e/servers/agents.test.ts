import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { createEnv } from '../../src/index.ts';
import { BINARY, Muster, muster, Program } from '../cli-support.ts';
import { need } from '../server-support.ts';

const EXAMPLES = fileURLToPath(new URL('../../examples', import.meta.url));
const RESET = JSON.stringify({ op: 'reset', agents: [{ name: 'Ann', at: 'larkmead' }] });

describe('muster env', () => {
  it('answers each line at once, goes on after a bad one, and ends with its input', async () => {
    const hashes = [];
    for (const flags of [[], ['--threads', '2']]) {
      const env = new Muster('env', '--bots', '20', ...flags);
      env.process.stdin.write('nonsense\n\n');
      await env.prints(/"error":"bad-json"/);
      env.process.stdin.end(`${RESET}\r\n{"op":"step","ticks":80}\n${RESET}\n{"op":"step","ticks":80,"hash":true}`);
      const { status, stdout, stderr } = await env.ended;
      const answers = stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      expect([status, stderr, answers.map(({ t }) => t)]).toEqual([0, '', [undefined, 0, 8, 0, 8]]);
      expect(answers[4].agents).toEqual(answers[2].agents);
      hashes.push(answers[4].hash);
    }
    expect(hashes[0]).toBe(hashes[1]);
  });

  it('ends cleanly when its reader has gone', async () => {
    const env = new Muster('env', '--bots', '0');
    env.process.stdout.destroy();
    await once(env.process.stdout, 'close');
    env.process.stdin.write(`${RESET}\n`);
    expect(await env.ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('the Python example', () => {
  const python = (context, ...args) =>
    promisify(execFile)(need(context, 'python3'), ['-B', ...args, process.execPath, BINARY], { cwd: EXAMPLES });

  it('ends with the hash that the library gives for the same seed and actions', async (context) => {
    const program = `
import json, random, sys, hunt
env, dice, steps = hunt.HuntEnv(sys.argv[1:]), random.Random(1), []
seen, _ = env.reset(7)
while env.agents:
    seen, _, _, _, infos = env.step({name: dice.choice(hunt.possible(seen[name])) for name in env.agents})
    steps.append({name: info["command"] for name, info in infos.items()})
env.close()
print(json.dumps({"steps": steps, "hash": env.state_hash}))`;
    const { steps, hash } = JSON.parse((await python(context, '-c', program)).stdout);
    const env = await createEnv({ bots: 0 });
    onTestFinished(() => env.close());
    const hashAfter = async (played) => {
      await env.reset({
        seed: 7,
        agents: Object.keys(steps[0]).map((name) => ({ name, class: 'knight', level: 3, at: 'larkmead/dewy-hollow' })),
      });
      return played.map((actions, index) => env.step({ ticks: 10, actions, hash: index === played.length - 1 })).at(-1)
        .hash;
    };
    expect(await hashAfter(steps)).toBe(hash);
    expect(await hashAfter(steps.map(() => ({})))).not.toBe(hash);
  });

  it('learns to hunt better than random play does', { timeout: 300_000 }, async (context) => {
    const { stdout } = await python(context, 'hunt.py');
    const [random, before, after] = stdout.match(/-?[\d.]+(?= an episode)/g).map(Number);
    expect(after, stdout).toBeGreaterThan(1.3 * Math.max(random, before));
  });
});

it('muster mcp names what keeps it from logging in', async () => {
  const flags = ['mcp', '--url', 'http://127.0.0.1:1', '--account', 'ann', '--character', 'Ann'];
  expect(await muster(...flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('MUSTER_PASSWORD'),
  });
  const server = new Muster('start', '--port', '0', '--bots', '0', '--data', folderWith({}));
  const refused = new Program('env', [
    'MUSTER_PASSWORD=wrong',
    process.execPath,
    BINARY,
    ...flags.with(2, await server.url()),
  ]);
  expect(await refused.ended).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/password/) });
});
