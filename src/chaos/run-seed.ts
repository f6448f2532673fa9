import type { Content } from '../content/content.ts';
import { settingsSchema } from '../content/settings.ts';
import type { EngineOptions } from '../game/engine.ts';
import { DAY_MS, ticks } from '../kernel/time.ts';
import { Dice } from '../sim/chaos-dice.ts';
import { DEFAULT_CLOCK } from '../sim/engine/api.ts';
import { ChaosRun, type RunObserver } from './chaos-run.ts';
import { BOTS, createPerson, FAULTS, logPeopleIn, PEOPLE } from './faults.ts';
import { looseEndsIn } from './progress.ts';
import { SCENARIOS, type Steps } from './scenarios.ts';

const FAULT_TICKS = ticks(600);
/** Enough for the longest trip, with a death or two on the way. */
const MOST_RECOVERY_TICKS = ticks(1200);
const AUDIT_EVERY = ticks(5);
const SCENARIOS_A_TICK = 0.1;
const FAULTS_A_TICK = 0.03;

/** Small guilds and zones, and short timeouts, let thirty characters reach in minutes what takes a realm days. */
export function optionsFor(pack: Content): EngineOptions {
  const siege = pack.siege && { ...pack.siege, registration: { ...pack.siege.registration, members: 1 } };
  const settings = settingsSchema.parse({
    room: { capital: 4, wild: 2 },
    instances: { releaseSeconds: 20 },
    bots: {
      party: { idleSeconds: 60, afkSeconds: 60, loyaltyAfterSeconds: 120 },
      guilds: { size: 3, warChest: 10_000_000 },
      retirement: { afterSeconds: 60, everySeconds: 60, veteranShare: 0.3 },
    },
  });
  return { content: { ...pack, siege }, settings };
}

function injectFaults(run: ChaosRun): void {
  const { dice } = run;
  let scenarios: { steps: Steps; dueAt: number }[] = [];
  for (let tick = 0; tick < FAULT_TICKS; tick++) {
    if (dice.chance(FAULTS_A_TICK)) dice.weighted(FAULTS)(run);
    if (dice.chance(SCENARIOS_A_TICK))
      scenarios.push({ steps: dice.weighted(SCENARIOS)(run, dice.oneOf(run.people)), dueAt: tick });
    scenarios = scenarios.filter((scenario) => {
      while (scenario.dueAt <= tick) {
        const next = scenario.steps.next();
        if (next.done) return false;
        scenario.dueAt += next.value;
      }
      return true;
    });
    run.step();
    // At odd moments, so that what is wrong only between two rounds is seen too.
    if (dice.chance(1 / AUDIT_EVERY)) run.audit({ quick: true });
  }
}

function awaitRecovery(run: ChaosRun): void {
  const advance = (): string[] => {
    for (let tick = 0; tick < AUDIT_EVERY; tick++) run.step();
    run.audit();
    return looseEndsIn(run.engine.snapshot());
  };
  advance();
  for (const { id } of run.people) run.send({ type: 'logout', who: id });
  run.send({ type: 'population', bots: BOTS });
  run.send({ type: 'siege', staging: { type: 'resume' } });
  const deadline = run.engine.tick + MOST_RECOVERY_TICKS;
  for (let loose = advance(); loose.length > 0; ) {
    if (run.engine.tick >= deadline) throw new Error(loose.join(' '));
    loose = advance().filter((end) => loose.includes(end));
  }
}

export interface SeedResult {
  /** The realm as it was left. */
  run: ChaosRun;
  failure: Error | null;
}

/** The same seed gives the same run. */
export function runSeed(options: EngineOptions, seed: number, observer: RunObserver = {}): SeedResult {
  const dice = new Dice(seed);
  // A third of the realms start just before a battle.
  const clock = DEFAULT_CLOCK + (dice.chance(1 / 3) ? 840_000 : dice.between(0, DAY_MS));
  const run = new ChaosRun(options, { seed, clock, bots: BOTS, catalog: options.content.catalog }, dice, observer);
  try {
    for (let made = 0; made < PEOPLE; made++) createPerson(run);
    run.step();
    logPeopleIn(run);
    injectFaults(run);
    awaitRecovery(run);
    return { run, failure: null };
  } catch (error) {
    return { run, failure: error instanceof Error ? error : new Error(String(error)) };
  }
}
