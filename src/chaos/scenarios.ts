// What people do that takes several steps. Scenarios run side by side, so other scenarios and faults interrupt them.
import { SIEGE_STATES, type SiegeState } from '../content/schema/siege.ts';
import { CONTESTED, isInstance, type WorldMap } from '../content/world-map.ts';
import { FEATURES } from '../features/index.ts';
import { SIDES } from '../features/siege/protocol/sides.ts';
import type { Point } from '../kernel/geometry.ts';
import { travelGraphOf } from '../nav/travel-graph.ts';
import type { CommandType } from '../protocol/commands.ts';
import { marketSquaresOf } from '../rules/market-square.ts';
import type { Weighted } from '../sim/chaos-dice.ts';
import type { Resident } from '../sim/engine/api.ts';
import type { ChaosRun } from './chaos-run.ts';
import { linkedMaps } from './linked-maps.ts';
import { COMMAND_TYPES, sendRandomCommand } from './random-actions.ts';

/** It yields the ticks until its next step. */
export type Steps = Generator<number, void, void>;
export type Scenario = (run: ChaosRun, person: Resident) => Steps;

/** Some steps fall in one tick, and some while the last is still on its way. */
function pause({ dice }: ChaosRun): number {
  return dice.oneOf([0, 1, 1, 2, 3, 3, 5, 10, 25]);
}

function* inTurn(run: ChaosRun, ...steps: [who: number, type: CommandType][]): Steps {
  for (const [who, type] of steps) {
    sendRandomCommand(run, who, type);
    yield pause(run);
  }
}

function* several(run: ChaosRun, who: number, types: readonly CommandType[]): Steps {
  for (let left = run.dice.between(3, 8); left > 0; left--) yield* inTurn(run, [who, run.dice.oneOf(types)]);
}

function* goTo(run: ChaosRun, who: number, map: string, { x, y }: Point): Steps {
  run.stage(who, { type: 'place', map, x, y });
  yield 2 + pause(run);
}

function anyLand({ dice, engine }: ChaosRun): WorldMap {
  return dice.oneOf(linkedMaps(engine.content).filter((map) => !isInstance(map)));
}

function onlineAlliesOf({ engine }: ChaosRun, { id, faction }: Resident): Resident[] {
  return engine.residents().filter((other) => other.id !== id && other.faction === faction && other.online);
}

const randomAction: Scenario = (run, { id }) => inTurn(run, [id, run.dice.oneOf(COMMAND_TYPES)]);

const fight: Scenario = (run, { id }) => several(run, id, ['attack', 'ability', 'ability', 'loot', 'walk', 'use']);

const comeBack: Scenario = (run, { id }) => inTurn(run, [id, 'release'], [id, 'resurrect']);

function* hunt(run: ChaosRun, person: Resident): Steps {
  const map = anyLand(run);
  yield* goTo(run, person.id, map.id, run.dice.any(map.spawns) ?? map.entry);
  yield* fight(run, person);
  yield 100;
  yield* inTurn(run, [person.id, 'loot']);
}

function* errand(run: ChaosRun, { id }: Resident): Steps {
  const map = anyLand(run);
  yield* goTo(run, id, map.id, run.dice.any(map.npcs) ?? map.entry);
  yield* several(run, id, ['buy', 'buy', 'sell', 'repair', ...FEATURES.flatMap(({ chaos }) => chaos?.atNpc ?? [])]);
  yield* inTurn(run, [id, 'unequip'], [id, 'equip']);
}

/** With a little of one item, so that people's orders meet each other's and the bots'. */
function* goToMarket(run: ChaosRun, { id }: Resident): Steps {
  const { dice, engine } = run;
  const map = dice.any(linkedMaps(engine.content).filter((each) => marketSquaresOf(each).length > 0));
  if (!map) return;
  const [item] = engine.content.items.keys();
  if (item) run.stage(id, { type: 'give', item, count: 5 });
  yield* goTo(run, id, map.id, dice.oneOf(marketSquaresOf(map)));
  const types = FEATURES.flatMap(({ chaos }) => chaos?.atMarket ?? []);
  for (let round = 0; round < 2; round++) yield* several(run, id, types);
}

function* work(run: ChaosRun, { id }: Resident): Steps {
  const { dice, engine } = run;
  const map = anyLand(run);
  const spots = map.spots.filter(({ kind }) => kind === 'workshop' || kind === 'fishing');
  yield* goTo(run, id, map.id, dice.any<Point>(dice.chance(0.5) ? spots : map.nodes) ?? map.entry);
  const recipe = dice.oneOf(engine.content.recipes.values());
  for (const [item, count] of Object.entries(recipe.needs)) run.stage(id, { type: 'give', item, count });
  run.command(id, { type: 'craft', recipe: recipe.id });
  yield* several(run, id, ['gather', 'fish', 'learn']);
}

function* journey(run: ChaosRun, { id }: Resident): Steps {
  const map = anyLand(run);
  const crossing = run.dice.any(travelGraphOf(run.engine.content).departures(map.id));
  if (!crossing) return;
  yield* goTo(run, id, map.id, crossing.from.stop);
  run.command(id, { type: 'travel', link: crossing.link.id });
}

function* fly(run: ChaosRun, { id }: Resident): Steps {
  for (const { id: item, kind } of run.engine.content.items.values())
    if (kind === 'licence' || kind === 'mount') run.stage(id, { type: 'give', item, count: 1 });
  yield* inTurn(run, [id, 'mount'], [id, 'walk']);
  yield 50;
  yield* several(run, id, ['walk', 'walk', 'land']);
}

function* meet(run: ChaosRun, person: Resident): Steps {
  const other = run.dice.any(onlineAlliesOf(run, person));
  const there = other && run.engine.inspect(other.id);
  if (!other || !there) return;
  yield* goTo(run, person.id, there.map, there);
  const { begin, steps } = run.dice.oneOf(FEATURES.flatMap(({ chaos }) => chaos?.meeting ?? []));
  const sides = other.bot ? [person.id] : [person.id, other.id];
  run.command(person.id, begin(other.id));
  if (!other.bot) run.command(other.id, begin(person.id));
  yield 30;
  for (const step of steps) for (const who of sides) yield* inTurn(run, [who, step]);
}

/** On contested land and among monsters, with a third who meddles, and a winner who does not stop. */
function* duel(run: ChaosRun, person: Resident): Steps {
  const { dice, engine } = run;
  const others = run.people.filter(({ id }) => id !== person.id);
  const other = dice.any(others.filter(({ faction }) => faction !== person.faction || dice.chance(0.2)));
  const third = dice.any(others.filter((candidate) => candidate !== other));
  const map = dice.any(linkedMaps(engine.content).filter(({ territory }) => territory === CONTESTED));
  if (!other || !third || !map) return;
  const ring = dice.any(dice.chance(0.3) ? map.spawns : []) ?? dice.any(map.nodes) ?? map.entry;
  for (const { id } of [person, other, third]) run.send({ type: 'login', who: id });
  yield 2;
  for (const { id } of [person, other, third]) {
    run.stage(id, { type: 'revive' });
    run.stage(id, { type: 'phase', phase: 0 });
    // So that it is soon over.
    run.command(id, { type: 'bruise', share: 0.9 });
    run.stage(id, { type: 'place', map: map.id, x: ring.x, y: ring.y });
  }
  yield 4;
  run.command(person.id, { type: 'duel', target: other.id });
  run.command(other.id, { type: 'duel', target: person.id });
  for (let left = 12; left > 0; left--) {
    run.command(person.id, { type: 'attack', target: other.id });
    if (dice.chance(0.3)) yield* inTurn(run, [third.id, dice.oneOf(['attack', 'ability'] as const)]);
    if (dice.chance(0.05)) run.send({ type: 'logout', who: dice.oneOf([person, other]).id, afterFight: true });
    yield 10;
  }
}

/** A member of the owning guild is in the throne room, and loses its place while the siege draws near. */
function* changeSides(run: ChaosRun, { id, name }: Resident): Steps {
  const { dice, engine } = run;
  const { siege } = engine.content;
  const lord = dice.any(run.people.filter((other) => other.badge?.rank === 'master' && other.id !== id));
  if (!siege || !lord?.badge) return;
  const guild = lord.badge.name;
  const hold = (state: SiegeState): void => run.send({ type: 'siege', staging: { type: 'state', state } });
  hold('Notify');
  for (const who of [id, lord.id]) run.send({ type: 'login', who });
  run.send({ type: 'siege', staging: { type: 'owner', guild } });
  yield* inTurn(run, [id, 'guild-leave']);
  yield 3;
  run.send({ type: 'guild', staging: { type: 'add', guild, who: id, rank: 'member' } });
  const { x1, y1, x2, y2 } = siege.throneRoom;
  yield* goTo(run, id, siege.map, { x: dice.between(x1, x2), y: dice.between(y1, y2) });
  yield 10;
  const steps = [
    () => run.send({ type: 'logout', who: id, afterFight: true }),
    () => hold('Ready'),
    () => run.command(lord.id, { type: 'guild-kick', name }),
    () => run.send({ type: 'login', who: id }),
    () => sendRandomCommand(run, id, 'siege-enlist'),
    () => hold('Start'),
  ];
  while (steps.length > 0) {
    // Now and then one comes before its turn.
    for (const step of steps.splice(dice.chance(0.7) ? 0 : dice.between(0, steps.length - 1), 1)) step();
    yield 3 + pause(run);
  }
}

function* formParty(run: ChaosRun, person: Resident): Steps {
  for (let left = run.dice.between(1, 5); left > 0; left--) {
    const guest = run.dice.any(onlineAlliesOf(run, person));
    if (!guest) return;
    run.command(person.id, { type: 'invite', name: guest.name });
    yield pause(run);
    if (!guest.bot) yield* inTurn(run, [guest.id, 'accept']);
  }
}

function* visitDungeon(run: ChaosRun, person: Resident): Steps {
  const { dice, engine } = run;
  yield* formParty(run, person);
  yield 50;
  if (dice.chance(0.5)) return yield* inTurn(run, [person.id, 'queue']);
  const map = dice.oneOf([...engine.content.maps.values()].filter(isInstance));
  for (const { id } of engine.view(person.id)?.self.party?.members ?? [person]) yield* goTo(run, id, map.id, map.entry);
  yield* inTurn(run, [person.id, 'order']);
  yield* fight(run, person);
}

function* guildLife(run: ChaosRun, person: Resident): Steps {
  const { id } = person;
  const guest = run.dice.oneOf(run.people);
  if (!person.badge) yield* inTurn(run, [id, run.dice.chance(0.5) ? 'guild-found' : 'guild-apply']);
  run.command(id, { type: 'guild-invite', name: guest.name });
  yield* inTurn(run, [id, 'guild-deposit'], [guest.id, 'guild-answer']);
  yield* several(
    run,
    id,
    COMMAND_TYPES.filter((type) => type.startsWith('guild-')),
  );
}

function* besiege(run: ChaosRun, { id, badge }: Resident): Steps {
  const { dice, engine } = run;
  const { siege } = engine.content;
  if (!siege) return;
  const guild = badge?.name;
  if (guild && dice.chance(0.2)) run.send({ type: 'siege', staging: { type: 'owner', guild } });
  else if (guild) run.send({ type: 'siege', staging: { type: 'side', guild, side: dice.oneOf(SIDES) } });
  for (const item of [siege.jewel, siege.registration.mark, siege.lifeStone.item])
    run.stage(id, { type: 'give', item, count: 3 });
  const fitting = dice.oneOf(Object.values(siege.fittings).flatMap(({ posts }) => posts));
  yield* goTo(run, id, siege.map, dice.chance(0.7) ? fitting.at : dice.oneOf(siege.gate.posts));
  const ofTheSiege = COMMAND_TYPES.filter((type) => /^(siege|castle)-/.test(type));
  yield* several(run, id, ['lever', 'operate', 'operate', 'fire', 'attack', 'use', 'siege-enlist']);
  yield* several(run, id, ofTheSiege);
}

function* claim(run: ChaosRun, { id, badge }: Resident): Steps {
  const mark = run.engine.content.siege?.registration.mark;
  if (badge?.rank !== 'master' || !mark) return;
  run.stage(id, { type: 'give', item: mark, count: 2 });
  for (const state of SIEGE_STATES.filter((candidate) => candidate.startsWith('Register'))) {
    run.send({ type: 'siege', staging: { type: 'state', state } });
    yield* several(run, id, ['siege-register', 'siege-register', 'siege-mark', 'siege-mark', 'siege-withdraw']);
  }
  run.send({ type: 'siege', staging: { type: 'state', state: 'Start' } });
}

export const SCENARIOS: readonly Weighted<Scenario>[] = [
  [60, randomAction],
  [5, fight],
  [5, comeBack],
  [1.5, hunt],
  [2, errand],
  [3, goToMarket],
  [1, work],
  [2, journey],
  [1, fly],
  [2, meet],
  [1.5, duel],
  [1, changeSides],
  [2, formParty],
  [3, visitDungeon],
  [3, guildLife],
  [3, besiege],
  [0.5, claim],
];
