// The fault simulator. Flags: --seeds COUNT, --from SEED, and --bail to stop at the first failure.
// --seed SEED replays one, and prints all that happens.
import { parseArgs } from 'node:util';
import { z } from 'zod';
import type { RunObserver } from '../src/chaos/chaos-run.ts';
import { COMMAND_TYPES } from '../src/chaos/random-actions.ts';
import { optionsFor, runSeed } from '../src/chaos/run-seed.ts';
import { loadPack } from '../src/content/pack/load-pack.ts';

const REPORTS_EVERY = 100;

const whole = z.coerce.number().int().positive();
const flag = { type: 'string' } as const;
const flags = z
  .object({
    seeds: whole.default(100),
    from: whole.default(1),
    seed: whole.optional(),
    bail: z.boolean().default(false),
  })
  .parse(parseArgs({ options: { seeds: flag, from: flag, seed: flag, bail: { type: 'boolean' } } }).values);
const replaying = flags.seed !== undefined;
const [first, seeds] = [flags.seed ?? flags.from, replaying ? 1 : flags.seeds];

const totals = { inputs: 0, accepted: 0, failures: 0 };
const neverAccepted = new Set(COMMAND_TYPES);
const observer: RunObserver = {
  onAnswer(input, outcome, sent) {
    totals.inputs++;
    if (outcome.ok) totals.accepted++;
    if (outcome.ok && input.type === 'command') neverAccepted.delete(input.command.type);
    if (replaying) console.log(sent, JSON.stringify(input), outcome.ok ? 'ok' : outcome.error);
  },
  onEvent(event, tick) {
    if (replaying) console.log(tick, JSON.stringify(event));
  },
};

const options = optionsFor(loadPack());
for (let done = 1; done <= seeds; done++) {
  const seed = first + done - 1;
  const { run, failure } = runSeed(options, seed, observer);
  if (failure) {
    totals.failures++;
    console.log(`Seed ${seed} failed at tick ${run.engine.tick}: ${replaying ? failure.stack : failure.message}`);
    console.log(`  Replay it: npm run chaos -- --seed ${seed}`);
    if (flags.bail) process.exit(1);
  }
  if (replaying) console.log(`State hash ${run.engine.hash()}`);
  if (done % REPORTS_EVERY === 0 && done < seeds) console.error(`${done} seeds, ${totals.failures} failed…`);
}
const { user, system } = process.cpuUsage();
console.log(
  `Seeds ${first} to ${first + seeds - 1}: ${totals.failures} failed, in ${Math.round((user + system) / 1e6)} s of CPU time.`,
);
console.log(`${totals.inputs} inputs, ${totals.accepted} accepted.`);
console.log(`Kinds of command that were always refused: ${[...neverAccepted].join(', ') || 'none'}.`);
process.exitCode = totals.failures > 0 ? 1 : 0;
