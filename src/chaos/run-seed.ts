import type { Content } from '../content/content.ts';
import { settingsSchema } from '../content/settings.ts';
import type { EngineOptions } from '../game/engine.ts';
import { DAY_MS, ticks } from '../kernel/time.ts';
import { Dice } from '../sim/chaos-dice.ts';
import { DEFAULT_CLOCK } from '../sim/engine/api.ts';
import { BOTS, createPerson, FAULTS, logPeopleIn, PEOPLE } from './faults.ts';
import { looseEndsIn } from './progress.ts';
import { SCENES, type Steps } from './scenes.ts';
import { Trial, type Witness } from './trial.ts';

const STORM = ticks(600);
/** Enough for the longest trip, with a death or two on the way. */
const LONGEST_CALM = ticks(1200);
const AUDIT_EVERY = ticks(5);
const SCENES_A_TICK = 0.1;
const FAULTS_A_TICK = 0.03;

/** Guilds and zones are small and patience is short, so that thirty characters meet in minutes what a realm does in days. */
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

function storm(trial: Trial): void {
  const { dice } = trial;
  let scenes: { steps: Steps; dueAt: number }[] = [];
  for (let tick = 0; tick < STORM; tick++) {
    if (dice.chance(FAULTS_A_TICK)) dice.weighted(FAULTS)(trial);
    if (dice.chance(SCENES_A_TICK))
      scenes.push({ steps: dice.weighted(SCENES)(trial, dice.oneOf(trial.people)), dueAt: tick });
    scenes = scenes.filter((scene) => {
      while (scene.dueAt <= tick) {
        const next = scene.steps.next();
        if (next.done) return false;
        scene.dueAt += next.value;
      }
      return true;
    });
    trial.step();
    // At odd moments, so that what is wrong only between two rounds is seen too.
    if (dice.chance(1 / AUDIT_EVERY)) trial.audit();
  }
}

function calm(trial: Trial): void {
  const advance = (): string[] => {
    for (let tick = 0; tick < AUDIT_EVERY; tick++) trial.step();
    trial.audit();
    return looseEndsIn(trial.engine.snapshot());
  };
  advance();
  for (const { id } of trial.people) trial.send({ type: 'logout', who: id });
  trial.send({ type: 'population', bots: BOTS });
  trial.send({ type: 'siege', staging: { type: 'resume' } });
  const deadline = trial.engine.tick + LONGEST_CALM;
  for (let loose = advance(); loose.length > 0; ) {
    if (trial.engine.tick >= deadline) throw new Error(loose.join(' '));
    loose = advance().filter((end) => loose.includes(end));
  }
}

export interface SeedResult {
  /** The realm as it was left. */
  trial: Trial;
  failure: Error | null;
}

/** The same seed gives the same run. */
export function runSeed(options: EngineOptions, seed: number, witness: Witness = {}): SeedResult {
  const dice = new Dice(seed);
  // A third of the realms start just before a battle.
  const clock = DEFAULT_CLOCK + (dice.chance(1 / 3) ? 840_000 : dice.between(0, DAY_MS));
  const trial = new Trial(options, { seed, clock, bots: BOTS, catalog: options.content.catalog }, dice, witness);
  try {
    for (let made = 0; made < PEOPLE; made++) createPerson(trial);
    trial.step();
    logPeopleIn(trial);
    storm(trial);
    calm(trial);
    return { trial, failure: null };
  } catch (error) {
    return { trial, failure: error instanceof Error ? error : new Error(String(error)) };
  }
}
