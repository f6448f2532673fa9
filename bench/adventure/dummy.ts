// Each specialisation at a dummy: played by a bot from its hints, and with each of its buttons alone.

import { entryOf } from '../../src/content/content.ts';
import type { Spec } from '../../src/content/schema/builds.ts';
import { MAX_LEVEL } from '../../src/content/schema/common.ts';
import type { MonsterKind } from '../../src/content/schema/creatures.ts';
import { talentRowsOf } from '../../src/features/builds/rules.ts';
import { camp, GROUND, groundWith, PACK, Scenario } from '../../src/game/test-support.ts';
import type { Point } from '../../src/kernel/geometry.ts';
import { ticks } from '../../src/kernel/time.ts';
import { abilitiesOf, roleOf } from '../../src/rules/builds.ts';
import { errand, fightFor } from '../../src/sim/bots/pilot/errands/steps.ts';
import { check } from '../check.ts';

const SECONDS = 240;
const ROUNDS = 4;
/** So far apart that no splash reaches the next dummy. */
const SPACING = 8;
const [COLUMNS, ROWS] = [6, 8];

const DUMMY = entryOf(PACK.monsters, 'training-dummy');
/** Unlike a dummy it makes a fight, in which mana comes back more slowly. */
const PARTNER: MonsterKind = {
  ...DUMMY,
  id: 'partner',
  behaviour: 'passive',
  rank: 'boss',
  toughness: 1e5,
  ferocity: 0,
};

/** With a null `button`, a bot plays it. In each row it takes the talent at `place`, where -1 is the last. */
export interface Trial {
  spec: Spec;
  button: string | null;
  place: number;
  isFight: boolean;
  level: number;
}

interface Entrant {
  id: number;
  target: number;
  button: string | null;
  place: Point;
  talents: string[];
}

function enter(play: Scenario, { spec, button, place, level }: Trial, index: number): Entrant {
  const { id: target = 0, x = 0, y = 0 } = play.monsters()[index] ?? {};
  const casting = { class: spec.class, spec: spec.id, level, x: x + 1, y };
  const id = button ? play.human(`Trial${index}`, casting) : play.bot(`Trial${index}`, casting);
  const rows = talentRowsOf(PACK, { ...casting, talents: [] }).filter((row) => row.level <= level);
  return {
    id,
    target,
    button,
    place: { x: x + 1, y },
    talents: rows.flatMap(({ talents }) => talents.at(place)?.id ?? []),
  };
}

/** The damage a second of each, with its automatic attack and its pet. */
function runBatch(trials: readonly Trial[]): number[] {
  const spawns = trials.map(({ level, isFight }, index) =>
    camp(
      (isFight ? PARTNER : DUMMY).id,
      level,
      4 + SPACING * (index % COLUMNS),
      4 + SPACING * Math.floor(index / COLUMNS),
    ),
  );
  const play = new Scenario({
    content: groundWith({ spawns }, { ...PACK, monsters: new Map(PACK.monsters).set(PARTNER.id, PARTNER) }),
    settings: { bots: { chatter: 0 } },
  });
  const entered = trials.map((trial, index) => enter(play, trial, index));
  play.wait(2);
  for (const { id, place } of entered) play.place(id, place);
  const pilots = play.engine.snapshot().zones.flatMap((each) => each.pilots);
  const fighters = entered.map((each) => ({ ...each, body: play.body(each.id) }));
  for (const { id, body, talents, target } of fighters) {
    body.talents = talents;
    play.engine.submit({ type: 'command', who: id, command: { type: 'attack', target } });
  }
  const dealt = new Map<number, number>();
  for (let tick = 0; tick < ticks(SECONDS); tick++) {
    for (const { id, body, button, target } of fighters) {
      const pilot = button ? undefined : pilots.find((each) => each.id === id);
      if (pilot && pilot.errand?.doing !== 'drilling') pilot.errand = errand('drilling', fightFor(target, SECONDS));
      if (button && !body.task && play.engine.tick + 1 >= Math.max(body.readyAt, body.cooldowns[button] ?? 0)) {
        const aim = entryOf(PACK.abilities, button).target === 'enemy' ? target : id;
        play.engine.submit({ type: 'command', who: id, command: { type: 'ability', ability: button, target: aim } });
      }
    }
    play.engine.step();
    for (const cue of play.engine.cues(GROUND))
      if (cue.type === 'damage') dealt.set(cue.target, (dealt.get(cue.target) ?? 0) + cue.amount);
  }
  return fighters.map(({ target }) => (dealt.get(target) ?? 0) / SECONDS);
}

export function damageIn(trials: readonly Trial[]): number[] {
  const size = COLUMNS * ROWS;
  const batches = Array.from({ length: Math.ceil(trials.length / size) }, (_, n) =>
    trials.slice(n * size, (n + 1) * size),
  );
  return batches.flatMap(runBatch);
}

const mean = (values: number[]): number => values.reduce((sum, each) => sum + each) / values.length;

function trialsOf(spec: Spec, level: number): Trial[] {
  const buttons = abilitiesOf(PACK, { class: spec.class, spec: spec.id }).filter(
    ({ target, effects, level: learned }) =>
      learned <= level &&
      target !== 'fallen' &&
      !effects.every(({ type }) => ['heal', 'taunt', 'interrupt', 'dispel', 'move', 'call-pet'].includes(type)),
  );
  return [0, -1].flatMap((place) => [
    ...buttons.map(({ id }) => ({ spec, button: id, place, isFight: false, level })),
    ...[false, true].flatMap((isFight) => Array(ROUNDS).fill({ spec, button: null, place, isFight, level })),
  ]);
}

export function dummy(only: readonly string[]): void {
  const level = Number(only.find((word) => /^\d+$/.test(word)) ?? MAX_LEVEL);
  const isMeant = (spec: Spec): boolean => only.includes(spec.id) || only.includes(spec.class);
  const all = [...PACK.specs.values()];
  const specs = all.some(isMeant) ? all.filter(isMeant) : all;
  const trials = specs.flatMap((spec) => trialsOf(spec, level));
  const damages = damageIn(trials);
  const results = trials.map((trial, index) => ({ ...trial, damage: damages[index] ?? 0 }));
  console.log(`Damage a second at level ${level}, with the first and with the last talent of each row`);
  const dealers = specs.flatMap((spec) => {
    const role = roleOf(PACK, { class: spec.class, spec: spec.id });
    const builds = [0, -1].map((place) => {
      const own = results.filter((result) => result.spec === spec && result.place === place);
      const [order = 0, inFight = 0] = [false, true].map((isFight) =>
        mean(own.filter((each) => !each.button && each.isFight === isFight).map(({ damage }) => damage)),
      );
      const [best] = own.filter(({ button }) => button).sort((a, b) => b.damage - a.damage);
      const ratio = order / (best?.damage ?? 0);
      const text = `${order.toFixed(0)}, ${ratio.toFixed(2)} times ${best?.button} alone (${inFight.toFixed(0)} in a fight)`;
      return { order, ratio, text };
    });
    console.log(`  ${spec.id} (${role}): ${builds.map(({ text }) => text).join('; ')}`);
    check(
      builds.every(({ ratio }) => ratio >= 1.5),
      'at least 1.5 times its best button',
    );
    return role === 'damage' ? builds.map(({ order }) => order) : [];
  });
  const spread = Math.max(...dealers) / Math.min(...dealers);
  console.log(`  The strongest damage build does ${spread.toFixed(3)} times the damage of the weakest`);
  check(spread <= 1.15, 'at most 1.15 times');
}
