// What people do that takes several steps. Scenes run side by side, so each is cut across by the others and by faults.
import { SIEGE_STATES, type SiegeState } from '../content/schema/siege.ts';
import { CONTESTED, isInstance, type WorldMap } from '../content/world-map.ts';
import { FEATURES } from '../features/index.ts';
import { SIDES } from '../features/siege/protocol.ts';
import type { Point } from '../kernel/geometry.ts';
import { travelGraphOf } from '../nav/travel-graph.ts';
import type { CommandType } from '../protocol/commands.ts';
import type { Weighted } from '../sim/chaos-dice.ts';
import type { Resident } from '../sim/engine/api.ts';
import { linkedMaps } from './linked-maps.ts';
import { COMMAND_TYPES, indulge } from './random-actions.ts';
import type { Trial } from './trial.ts';

/** It yields the ticks until its next step. */
export type Steps = Generator<number, void, void>;
export type Scene = (trial: Trial, person: Resident) => Steps;

/** Some steps fall in one tick, and some while the last is still on its way. */
function pause({ dice }: Trial): number {
  return dice.oneOf([0, 1, 1, 2, 3, 3, 5, 10, 25]);
}

function* inTurn(trial: Trial, ...steps: [who: number, type: CommandType][]): Steps {
  for (const [who, type] of steps) {
    indulge(trial, who, type);
    yield pause(trial);
  }
}

function* several(trial: Trial, who: number, types: readonly CommandType[]): Steps {
  for (let left = trial.dice.between(3, 8); left > 0; left--) yield* inTurn(trial, [who, trial.dice.oneOf(types)]);
}

function* goTo(trial: Trial, who: number, map: string, { x, y }: Point): Steps {
  trial.stage(who, { type: 'place', map, x, y });
  yield 2 + pause(trial);
}

function anyLand({ dice, engine }: Trial): WorldMap {
  return dice.oneOf(linkedMaps(engine.content).filter((map) => !isInstance(map)));
}

function kinOf({ engine }: Trial, { id, faction }: Resident): Resident[] {
  return engine.residents().filter((other) => other.id !== id && other.faction === faction && other.online);
}

const randomAction: Scene = (trial, { id }) => inTurn(trial, [id, trial.dice.oneOf(COMMAND_TYPES)]);

const fight: Scene = (trial, { id }) => several(trial, id, ['attack', 'ability', 'ability', 'loot', 'walk', 'use']);

const comeBack: Scene = (trial, { id }) => inTurn(trial, [id, 'release'], [id, 'resurrect']);

function* hunt(trial: Trial, person: Resident): Steps {
  const map = anyLand(trial);
  yield* goTo(trial, person.id, map.id, trial.dice.any(map.spawns) ?? map.entry);
  yield* fight(trial, person);
  yield 100;
  yield* inTurn(trial, [person.id, 'loot']);
}

function* errand(trial: Trial, { id }: Resident): Steps {
  const map = anyLand(trial);
  yield* goTo(trial, id, map.id, trial.dice.any(map.npcs) ?? map.entry);
  yield* several(trial, id, ['buy', 'buy', 'sell', 'repair', ...FEATURES.flatMap(({ chaos }) => chaos?.atNpc ?? [])]);
  yield* inTurn(trial, [id, 'unequip'], [id, 'equip']);
}

function* work(trial: Trial, { id }: Resident): Steps {
  const { dice, engine } = trial;
  const map = anyLand(trial);
  const spots = map.spots.filter(({ kind }) => kind === 'workshop' || kind === 'fishing');
  yield* goTo(trial, id, map.id, dice.any<Point>(dice.chance(0.5) ? spots : map.nodes) ?? map.entry);
  const recipe = dice.oneOf(engine.content.recipes.values());
  for (const [item, count] of Object.entries(recipe.needs)) trial.stage(id, { type: 'give', item, count });
  trial.command(id, { type: 'craft', recipe: recipe.id });
  yield* several(trial, id, ['gather', 'fish', 'learn']);
}

function* journey(trial: Trial, { id }: Resident): Steps {
  const map = anyLand(trial);
  const crossing = trial.dice.any(travelGraphOf(trial.engine.content).departures(map.id));
  if (!crossing) return;
  yield* goTo(trial, id, map.id, crossing.from.stop);
  trial.command(id, { type: 'travel', link: crossing.link.id });
}

function* fly(trial: Trial, { id }: Resident): Steps {
  for (const { id: item, kind } of trial.engine.content.items.values())
    if (kind === 'licence' || kind === 'mount') trial.stage(id, { type: 'give', item, count: 1 });
  yield* inTurn(trial, [id, 'mount'], [id, 'walk']);
  yield 50;
  yield* several(trial, id, ['walk', 'walk', 'land']);
}

function* meet(trial: Trial, person: Resident): Steps {
  const other = trial.dice.any(kinOf(trial, person));
  const there = other && trial.engine.inspect(other.id);
  if (!other || !there) return;
  yield* goTo(trial, person.id, there.map, there);
  const { begin, steps } = trial.dice.oneOf(FEATURES.flatMap(({ chaos }) => chaos?.meeting ?? []));
  const sides = other.bot ? [person.id] : [person.id, other.id];
  trial.command(person.id, begin(other.id));
  if (!other.bot) trial.command(other.id, begin(person.id));
  yield 30;
  for (const step of steps) for (const who of sides) yield* inTurn(trial, [who, step]);
}

/** On contested land and among monsters, with a third who meddles, and a winner who does not stop. */
function* duel(trial: Trial, person: Resident): Steps {
  const { dice, engine } = trial;
  const others = trial.people.filter(({ id }) => id !== person.id);
  const other = dice.any(others.filter(({ faction }) => faction !== person.faction || dice.chance(0.2)));
  const third = dice.any(others.filter((candidate) => candidate !== other));
  const map = dice.any(linkedMaps(engine.content).filter(({ territory }) => territory === CONTESTED));
  if (!other || !third || !map) return;
  const ring = dice.any(dice.chance(0.3) ? map.spawns : []) ?? dice.any(map.nodes) ?? map.entry;
  for (const { id } of [person, other, third]) trial.send({ type: 'login', who: id });
  yield 2;
  for (const { id } of [person, other, third]) {
    trial.stage(id, { type: 'revive' });
    trial.stage(id, { type: 'phase', phase: 0 });
    // So that it is soon over.
    trial.command(id, { type: 'bruise', share: 0.9 });
    trial.stage(id, { type: 'place', map: map.id, x: ring.x, y: ring.y });
  }
  yield 4;
  trial.command(person.id, { type: 'duel', target: other.id });
  trial.command(other.id, { type: 'duel', target: person.id });
  for (let left = 12; left > 0; left--) {
    trial.command(person.id, { type: 'attack', target: other.id });
    if (dice.chance(0.3)) yield* inTurn(trial, [third.id, dice.oneOf(['attack', 'ability'] as const)]);
    if (dice.chance(0.05)) trial.send({ type: 'logout', who: dice.oneOf([person, other]).id, afterFight: true });
    yield 10;
  }
}

/** A member of the owning guild is in the throne room, and loses its place while the siege draws near. */
function* changeSides(trial: Trial, { id, name }: Resident): Steps {
  const { dice, engine } = trial;
  const { siege } = engine.content;
  const lord = dice.any(trial.people.filter((other) => other.badge?.rank === 'master' && other.id !== id));
  if (!siege || !lord?.badge) return;
  const guild = lord.badge.name;
  const hold = (state: SiegeState): void => trial.send({ type: 'siege', staging: { type: 'state', state } });
  hold('Notify');
  for (const who of [id, lord.id]) trial.send({ type: 'login', who });
  trial.send({ type: 'siege', staging: { type: 'owner', guild } });
  yield* inTurn(trial, [id, 'guild-leave']);
  yield 3;
  trial.send({ type: 'guild', staging: { type: 'add', guild, who: id, rank: 'member' } });
  const { x1, y1, x2, y2 } = siege.throneRoom;
  yield* goTo(trial, id, siege.map, { x: dice.between(x1, x2), y: dice.between(y1, y2) });
  yield 10;
  const steps = [
    () => trial.send({ type: 'logout', who: id, afterFight: true }),
    () => hold('Ready'),
    () => trial.command(lord.id, { type: 'guild-kick', name }),
    () => trial.send({ type: 'login', who: id }),
    () => indulge(trial, id, 'siege-enlist'),
    () => hold('Start'),
  ];
  while (steps.length > 0) {
    // Now and then one comes before its turn.
    for (const step of steps.splice(dice.chance(0.7) ? 0 : dice.between(0, steps.length - 1), 1)) step();
    yield 3 + pause(trial);
  }
}

function* formParty(trial: Trial, person: Resident): Steps {
  for (let left = trial.dice.between(1, 5); left > 0; left--) {
    const guest = trial.dice.any(kinOf(trial, person));
    if (!guest) return;
    trial.command(person.id, { type: 'invite', name: guest.name });
    yield pause(trial);
    if (!guest.bot) yield* inTurn(trial, [guest.id, 'accept']);
  }
}

function* delve(trial: Trial, person: Resident): Steps {
  const { dice, engine } = trial;
  yield* formParty(trial, person);
  yield 50;
  if (dice.chance(0.5)) return yield* inTurn(trial, [person.id, 'queue']);
  const map = dice.oneOf([...engine.content.maps.values()].filter(isInstance));
  for (const { id } of engine.view(person.id)?.self.party?.members ?? [person])
    yield* goTo(trial, id, map.id, map.entry);
  yield* inTurn(trial, [person.id, 'order']);
  yield* fight(trial, person);
}

function* guildLife(trial: Trial, person: Resident): Steps {
  const { id } = person;
  const guest = trial.dice.oneOf(trial.people);
  if (!person.badge) yield* inTurn(trial, [id, trial.dice.chance(0.5) ? 'guild-found' : 'guild-apply']);
  trial.command(id, { type: 'guild-invite', name: guest.name });
  yield* inTurn(trial, [id, 'guild-deposit'], [guest.id, 'guild-answer']);
  yield* several(
    trial,
    id,
    COMMAND_TYPES.filter((type) => type.startsWith('guild-')),
  );
}

function* besiege(trial: Trial, { id, badge }: Resident): Steps {
  const { dice, engine } = trial;
  const { siege } = engine.content;
  if (!siege) return;
  const guild = badge?.name;
  if (guild && dice.chance(0.2)) trial.send({ type: 'siege', staging: { type: 'owner', guild } });
  else if (guild) trial.send({ type: 'siege', staging: { type: 'side', guild, side: dice.oneOf(SIDES) } });
  for (const item of [siege.jewel, siege.registration.mark, siege.lifeStone.item])
    trial.stage(id, { type: 'give', item, count: 3 });
  const fitting = dice.oneOf(Object.values(siege.fittings).flatMap(({ posts }) => posts));
  yield* goTo(trial, id, siege.map, dice.chance(0.7) ? fitting.at : dice.oneOf(siege.gate.posts));
  const ofTheSiege = COMMAND_TYPES.filter((type) => /^(siege|castle)-/.test(type));
  yield* several(trial, id, ['lever', 'operate', 'operate', 'fire', 'attack', 'use', 'siege-enlist']);
  yield* several(trial, id, ofTheSiege);
}

function* claim(trial: Trial, { id, badge }: Resident): Steps {
  const mark = trial.engine.content.siege?.registration.mark;
  if (badge?.rank !== 'master' || !mark) return;
  trial.stage(id, { type: 'give', item: mark, count: 2 });
  for (const state of SIEGE_STATES.filter((candidate) => candidate.startsWith('Register'))) {
    trial.send({ type: 'siege', staging: { type: 'state', state } });
    yield* several(trial, id, ['siege-register', 'siege-register', 'siege-mark', 'siege-mark', 'siege-withdraw']);
  }
  trial.send({ type: 'siege', staging: { type: 'state', state: 'Start' } });
}

export const SCENES: readonly Weighted<Scene>[] = [
  [60, randomAction],
  [5, fight],
  [5, comeBack],
  [1.5, hunt],
  [2, errand],
  [1, work],
  [2, journey],
  [1, fly],
  [2, meet],
  [1.5, duel],
  [1, changeSides],
  [2, formParty],
  [3, delve],
  [3, guildLife],
  [3, besiege],
  [0.5, claim],
];
