// One command of every kind, mostly about what its sender has, sees or knows, and sometimes about anything.
import { SLOTS } from '../content/schema/items.ts';
import { FEATURES } from '../features/index.ts';
import { type Command, type CommandOf, type CommandType, EMOTES, POSES } from '../protocol/commands.ts';
import type { Chaos } from '../sim/chaos.ts';
import { Picker } from '../sim/chaos.ts';
import type { ChaosRun } from './chaos-run.ts';

function ability(pick: Picker): CommandOf<'ability'> {
  const { content } = pick.engine;
  const self = pick.engine.find(pick.view.self.id);
  const known = [...content.abilities.values()].filter((candidate) => candidate.class === self?.class);
  const target = pick.flag() ? pick.entity('monster', 'character', 'structure') : null;
  return { type: 'ability', ability: pick.either(known, content.abilities.values()).id, target };
}

function buy(pick: Picker): CommandOf<'buy'> {
  const { npcs, items } = pick.engine.content;
  const vendor = pick.entity('npc');
  const seen = pick.view.entities.find(({ id }) => id === vendor);
  const wares = (seen?.kind === 'npc' && npcs.get(seen.npc)?.vendor?.sells) || [];
  return { type: 'buy', vendor, item: pick.either(wares, items.keys()), count: pick.count() };
}

const CORE_ACTIONS: Chaos['commands'] = {
  walk: (pick) => ({ type: 'walk', ...pick.tile() }),
  face: (pick) => ({ type: 'face', ...pick.tile() }),
  stop: () => ({ type: 'stop' }),
  pose: (pick) => ({ type: 'pose', pose: pick.dice.oneOf(POSES) }),
  emote: (pick) => ({ type: 'emote', emote: pick.dice.oneOf(EMOTES), target: pick.entity('character') }),
  select: (pick) => ({ type: 'select', target: pick.flag() ? pick.entity('monster', 'character') : null }),
  attack: (pick) => ({ type: 'attack', target: pick.entity('monster', 'character', 'structure', 'pet') }),
  ability,
  release: () => ({ type: 'release' }),
  resurrect: (pick) => ({ type: 'resurrect', at: pick.flag() ? 'graveyard' : 'corpse' }),
  loot: (pick) => ({ type: 'loot', target: pick.entity('monster') }),
  use: (pick) => ({ type: 'use', item: pick.carried() }),
  equip: (pick) => ({ type: 'equip', item: pick.carried() }),
  unequip: (pick) => ({ type: 'unequip', slot: pick.dice.oneOf(SLOTS) }),
  discard: (pick) => ({ type: 'discard', item: pick.carried(), count: pick.count() }),
  buy,
  sell: (pick) => ({ type: 'sell', vendor: pick.entity('npc'), item: pick.carried(), count: pick.count() }),
  'buy-back': (pick) => ({
    type: 'buy-back',
    vendor: pick.entity('npc'),
    item: pick.view.self.sold.at(-1)?.item ?? pick.carried(),
    count: pick.count(),
  }),
  repair: (pick) => ({ type: 'repair', vendor: pick.entity('npc') }),
  custom: () => ({ type: 'custom', name: 'roll', text: '' }),
};

const ACTIONS: Chaos['commands'] = Object.assign({}, CORE_ACTIONS, ...FEATURES.map(({ chaos }) => chaos?.commands));

export const COMMAND_TYPES: readonly CommandType[] = Object.keys(ACTIONS).filter(
  (type): type is CommandType => type in ACTIONS,
);

/** Someone who is offline or between maps sees nothing, and sends a command all the same. */
export function sendRandomCommand(run: ChaosRun, who: number, type: CommandType): void {
  const view = run.engine.view(who);
  const command: Command = (view && ACTIONS[type]?.(new Picker(run.engine, run.dice, view))) ?? { type: 'leave' };
  run.command(who, command);
}
