// Groups of bots in dungeons and raids: who clears what.
import { entryOf } from '../../src/content/content.ts';
import type { Grade } from '../../src/content/schema/instances.ts';
import { difficultyFor, USUAL_WISH } from '../../src/features/instances/rules.ts';
import { compositionFor, ROLES } from '../../src/features/parties/rules.ts';
import { NO_RECRUITING, PACK, Scenario } from '../../src/game/test-support.ts';
import { createRandom, pick } from '../../src/kernel/random.ts';
import { roleOf } from '../../src/rules/builds.ts';
import { check } from '../check.ts';

const SEEDS = Number(process.env.SEEDS ?? 10);
/** A planned run has this long. */
const SECONDS = 3300;

export interface Run {
  map: string;
  grade?: Grade;
  /** If it is not the map's. */
  players?: number;
  gearScore?: number;
  heedsMechanics?: boolean;
}

interface Outcome {
  isCleared: boolean;
  /** For each, the bosses that were dead by then. */
  wipes: number[];
  deaths: number;
  minutes: number;
}

/** Bots with every role, of specialisations drawn at random, with supplies. */
export function gather(play: Scenario, seed: number, size: number, level: number, gearScore?: number): number[] {
  const random = createRandom(seed, 'specs');
  const roles = compositionFor(size);
  return ROLES.flatMap((role) => {
    const specs = [...PACK.specs.values()].filter(
      (spec) => roleOf(PACK, { class: spec.class, spec: spec.id }) === role,
    );
    return Array.from({ length: roles[role] }, (_, index) => {
      const spec = pick(random, specs);
      return play.company(`${role}${index}n`, [spec?.class ?? ''], { spec: spec?.id, level, gearScore });
    }).flat();
  });
}

/** Until the last boss falls, or they give up after the usual three wipes, or their time is up. */
export function attempt(
  { map, grade = 'normal', players, gearScore, heedsMechanics = true }: Run,
  seed: number,
): Outcome {
  const wish = { ...USUAL_WISH, grade };
  const difficulty = difficultyFor(entryOf(PACK.maps, map), wish);
  const size = players ?? difficulty?.players ?? 0;
  const groups = { ...NO_RECRUITING.bots.groups, capacity: { raid: size } };
  const play = new Scenario({ seed, settings: { bots: { groups, heedsMechanics, chatter: 0 } } });
  const [leader = 0, ...others] = gather(play, seed, size, difficulty?.level ?? 1, gearScore);
  play.as(leader, { type: 'difficulty', ...wish });
  for (const other of others) play.party(leader, other);
  play.enter([leader, ...others], map, SECONDS + 300);
  const started = play.now;
  const isOver = (): boolean =>
    play.events('INSTANCE_CLEARED').length > 0 ||
    play.events('GROUP_WIPED').length >= play.engine.settings.instances.wipesToGiveUp;
  while (!isOver() && play.now < started + SECONDS) play.wait(20);
  const kills = play.events('BOSS_KILLED');
  return {
    isCleared: play.events('INSTANCE_CLEARED').length > 0,
    wipes: play.events('GROUP_WIPED').map(({ t }) => kills.filter((kill) => kill.t < t).length),
    deaths: play.events('DEATH').length,
    minutes: (play.now - started) / 60,
  };
}

function row(name: string, run: Run, least: number, most: number): Outcome[] {
  const outcomes = Array.from({ length: SEEDS }, (_, index) => attempt(run, index + 1));
  const cleared = outcomes.filter(({ isCleared }) => isCleared);
  const wipes = outcomes.flatMap((outcome) => outcome.wipes);
  const byBoss = [0, 1, 2].map((slain) => wipes.filter((each) => each === slain).length);
  const minutes = cleared.reduce((sum, each) => sum + each.minutes, 0) / cleared.length;
  const deaths = outcomes.reduce((sum, each) => sum + each.deaths, 0) / SEEDS;
  console.log(
    `  ${run.map}, ${name}: ${cleared.length} of ${SEEDS} clear${cleared.length > 0 ? `, in ${minutes.toFixed(0)} minutes` : ''}; wipes by boss ${byBoss.join(', ')}; ${deaths.toFixed(1)} deaths a run`,
  );
  check(cleared.length >= least * SEEDS && cleared.length <= most * SEEDS, `${100 * least} to ${100 * most}%`);
  return outcomes;
}

export function ladder(only: readonly string[]): void {
  const maps = [...PACK.maps.values()].filter(
    ({ id, kind }) => only.length === 0 || only.includes(id) || only.includes(kind),
  );
  const rungs = maps.flatMap((map) => {
    const difficulty = difficultyFor(map, USUAL_WISH);
    return difficulty
      ? { ...difficulty, map: map.id, kind: map.kind, heroic: map.difficulties.find(({ grade }) => grade === 'heroic') }
      : [];
  });
  rungs.sort((a, b) => (a.level ?? 0) - (b.level ?? 0) || a.players - b.players);
  console.log(`Clears over ${SEEDS} seeds a row`);
  for (const { map, kind, players, gearScore, heroic } of rungs) {
    if (kind === 'dungeon') {
      const outcomes = row('five of its level', { map }, 0.8, 1);
      check(
        outcomes.some(({ wipes }) => wipes.length > 0),
        'a wipe in some',
      );
      row('ignoring the mechanics', { map, heedsMechanics: false }, 0, 0.29);
      if (heroic?.gearScore)
        row('heroic, with gear from normal', { map, grade: 'heroic', gearScore: heroic.gearScore }, 0.4, 1);
      continue;
    }
    row(`${players} with the gear of the rung before`, { map, gearScore }, 0.4, players === 40 ? 0.9 : 1);
    if (players < 40) continue;
    row('40 fresh level 85s', { map }, 0, 0);
    row('20 with the gear of the rung before', { map, gearScore, players: 20 }, 0, 0);
  }
}
