// One command of every kind, mostly about what its sender has, sees or knows, and sometimes about anything.
import { GRADES } from '../content/schema/instances.ts';
import { SLOTS } from '../content/schema/items.ts';
import { UPGRADES, WORKS, type WorkKind } from '../content/schema/siege.ts';
import { isInstance, MAX_MAP_SIDE } from '../content/world-map.ts';
import { clamp, distance, type Point } from '../kernel/geometry.ts';
import {
  CHANNELS,
  type Command,
  type CommandOf,
  type CommandType,
  commandSchema,
  EMOTES,
  POSES,
} from '../protocol/commands.ts';
import type { Goods } from '../protocol/goods.ts';
import { RANKS } from '../features/guilds/protocol.ts';
import { ORDERS } from '../features/parties/protocol.ts';
import { BATTLE_ORDERS, SIDES, TAXES } from '../features/siege/protocol.ts';
import type { EntityView, View } from '../protocol/views.ts';
import type { Dice } from './dice.ts';
import type { Trial } from './trial.ts';

const GUILD_NAMES = ['Larks', 'Moles', 'Newts', 'Owls'];
const SENSIBLE = 0.9;

/** What one person might name. */
class RandomAction {
  readonly dice: Dice;
  readonly view: View;
  readonly trial: Trial;
  readonly #here: Point;

  constructor(trial: Trial, view: View) {
    this.trial = trial;
    this.dice = trial.dice;
    this.view = view;
    this.#here = view.entities.find(({ id }) => id === view.self.id) ?? { x: 0, y: 0 };
  }

  either<T>(sensible: Iterable<T>, others: Iterable<T>): T {
    return (this.dice.chance(SENSIBLE) ? this.dice.any(sensible) : undefined) ?? this.dice.oneOf(others);
  }

  flag(): boolean {
    return this.dice.chance(0.7);
  }

  tile(): Point {
    const near = (at: number): number => clamp(Math.round(at) + this.dice.between(-15, 15), 0, MAX_MAP_SIDE - 1);
    return { x: near(this.#here.x), y: near(this.#here.y) };
  }

  entity(...kinds: EntityView['kind'][]): number {
    const { entities, self } = this.view;
    const nearest = entities
      .filter(({ id, kind }) => id !== self.id && kinds.includes(kind))
      .sort((a, b) => distance(this.#here, a) - distance(this.#here, b))
      .slice(0, this.dice.between(1, 3));
    return this.either(nearest, [...entities, self, { id: 77_777 }]).id;
  }

  someone(likely: Iterable<{ name: string }> = this.trial.people): { name: string } {
    return { name: this.either(likely, [...this.trial.engine.residents(), { name: 'Nobody' }]).name };
  }

  companion(): { name: string } {
    return this.someone(this.view.self.party?.members ?? []);
  }

  comrade(): { name: string } {
    return this.someone(this.view.guild?.members ?? []);
  }

  guild(): { name: string } {
    return { name: this.either(this.trial.engine.guildNames(), GUILD_NAMES) };
  }

  carried(): string {
    const carried = this.view.self.bag.map(({ item }) => item);
    return this.either(carried, this.trial.engine.content.items.keys());
  }

  goods(): Goods {
    const items = Array.from({ length: this.dice.between(0, 2) }, () => ({
      item: this.carried(),
      count: this.count(),
    }));
    return { zen: this.dice.oneOf([0, 7, 5000, this.view.self.zen]), items };
  }

  count(): number {
    return this.dice.oneOf([1, 1, 1, 2, 5, 999]);
  }

  work(): { kind: WorkKind; number: number } {
    return { kind: this.dice.oneOf(WORKS), number: this.dice.between(0, 6) };
  }

  bounty(likely: readonly { id: string }[] | null): { bounty: string } {
    return { bounty: this.either(likely ?? [], [{ id: 'kill/nothing' }]).id };
  }

  idIn(table: 'abilities' | 'recipes' | 'professions' | 'links'): string {
    return this.dice.oneOf(this.trial.engine.content[table].keys());
  }
}

function ability(randomAction: RandomAction): CommandOf<'ability'> {
  const { content } = randomAction.trial.engine;
  const self = randomAction.trial.engine.find(randomAction.view.self.id);
  const known = [...content.abilities.values()].filter((candidate) => candidate.class === self?.class);
  const target = randomAction.flag() ? randomAction.entity('monster', 'character', 'structure') : null;
  return { type: 'ability', ability: randomAction.either(known, content.abilities.values()).id, target };
}

function buy(randomAction: RandomAction): CommandOf<'buy'> {
  const { npcs, items } = randomAction.trial.engine.content;
  const vendor = randomAction.entity('npc');
  const seen = randomAction.view.entities.find(({ id }) => id === vendor);
  const wares = (seen?.kind === 'npc' && npcs.get(seen.npc)?.vendor?.sells) || [];
  return { type: 'buy', vendor, item: randomAction.either(wares, items.keys()), count: randomAction.count() };
}

function queue(randomAction: RandomAction): CommandOf<'queue'> {
  const maps = [...randomAction.trial.engine.content.maps.values()].filter(isInstance).map(({ id }) => id);
  return { type: 'queue', wish: randomAction.dice.oneOf([null, 'raid', randomAction.dice.oneOf(maps)]), flexible: !randomAction.flag() };
}

const RANDOM_ACTIONS: { [T in CommandType]: (randomAction: RandomAction) => CommandOf<T> } = {
  walk: (w) => ({ type: 'walk', ...w.tile() }),
  face: (w) => ({ type: 'face', ...w.tile() }),
  stop: () => ({ type: 'stop' }),
  pose: (w) => ({ type: 'pose', pose: w.dice.oneOf(POSES) }),
  emote: (w) => ({ type: 'emote', emote: w.dice.oneOf(EMOTES), target: w.entity('character') }),
  travel: (w) => ({ type: 'travel', link: w.idIn('links') }),
  mount: () => ({ type: 'mount' }),
  land: () => ({ type: 'land' }),
  bruise: (w) => ({ type: 'bruise', share: w.dice.between(0, 10) / 10 }),
  select: (w) => ({ type: 'select', target: w.flag() ? w.entity('monster', 'character') : null }),
  attack: (w) => ({ type: 'attack', target: w.entity('monster', 'character', 'structure', 'pet') }),
  ability,
  release: () => ({ type: 'release' }),
  resurrect: (w) => ({ type: 'resurrect', at: w.flag() ? 'graveyard' : 'corpse' }),
  loot: (w) => ({ type: 'loot', target: w.entity('monster') }),
  use: (w) => ({ type: 'use', item: w.carried() }),
  equip: (w) => ({ type: 'equip', item: w.carried() }),
  unequip: (w) => ({ type: 'unequip', slot: w.dice.oneOf(SLOTS) }),
  discard: (w) => ({ type: 'discard', item: w.carried(), count: w.count() }),
  buy,
  sell: (w) => ({ type: 'sell', vendor: w.entity('npc'), item: w.carried(), count: w.count() }),
  'buy-back': (w) => ({
    type: 'buy-back',
    vendor: w.entity('npc'),
    item: w.view.self.sold.at(-1)?.item ?? w.carried(),
    count: w.count(),
  }),
  repair: (w) => ({ type: 'repair', vendor: w.entity('npc') }),
  gather: (w) => ({ type: 'gather', node: w.entity('node') }),
  craft: (w) => ({ type: 'craft', recipe: w.idIn('recipes') }),
  fish: () => ({ type: 'fish' }),
  learn: (w) => ({ type: 'learn', profession: w.idIn('professions') }),
  invite: (w) => ({ type: 'invite', ...w.someone(w.trial.engine.residents()) }),
  join: (w) => ({ type: 'join', ...w.someone(w.trial.engine.residents()) }),
  accept: () => ({ type: 'accept', offer: null }),
  decline: () => ({ type: 'decline', offer: null }),
  leave: () => ({ type: 'leave' }),
  kick: (w) => ({ type: 'kick', ...w.companion() }),
  promote: (w) => ({ type: 'promote', ...w.companion() }),
  'take-lead': () => ({ type: 'take-lead' }),
  order: (w) => ({ type: 'order', order: w.dice.oneOf(ORDERS) }),
  open: (w) => ({ type: 'open', open: w.flag() }),
  destination: (w) => ({
    type: 'destination',
    map: w.flag() ? w.dice.oneOf([...w.trial.engine.content.maps.keys()]) : null,
  }),
  difficulty: (w) => ({ type: 'difficulty', grade: w.dice.oneOf(GRADES), players: w.dice.oneOf([1, 5, 10, 25, 40]) }),
  queue,
  unqueue: () => ({ type: 'unqueue' }),
  exit: () => ({ type: 'exit' }),
  afk: () => ({ type: 'afk' }),
  duel: (w) => ({ type: 'duel', target: w.entity('character') }),
  forfeit: () => ({ type: 'forfeit' }),
  home: () => ({ type: 'home' }),
  'bounty-take': (w) => ({ type: 'bounty-take', ...w.bounty(w.view.self.board) }),
  'bounty-claim': (w) => ({ type: 'bounty-claim', ...w.bounty(w.view.self.bounties) }),
  'bounty-drop': (w) => ({ type: 'bounty-drop', ...w.bounty(w.view.self.bounties) }),
  barter: (w) => ({ type: 'barter', target: w.view.self.barter?.partner ?? w.entity('character') }),
  'barter-offer': (w) => ({ type: 'barter-offer', ...w.goods() }),
  'barter-agree': (w) => ({ type: 'barter-agree', round: w.view.self.barter?.round ?? 0 }),
  'barter-cancel': () => ({ type: 'barter-cancel' }),
  befriend: (w) => ({ type: 'befriend', ...w.someone(), on: w.flag() }),
  ignore: (w) => ({ type: 'ignore', ...w.someone(), on: !w.flag() }),
  'guild-found': (w) => ({ type: 'guild-found', name: w.dice.oneOf(GUILD_NAMES) }),
  'guild-invite': (w) => ({ type: 'guild-invite', ...w.someone(w.trial.engine.residents()) }),
  'guild-answer': (w) => ({ type: 'guild-answer', accept: w.flag() }),
  'guild-apply': (w) => ({
    type: 'guild-apply',
    ...w.someone(w.trial.engine.residents().filter(({ badge }) => badge)),
  }),
  'guild-admit': (w) => ({ type: 'guild-admit', ...w.someone(), accept: w.flag() }),
  'guild-leave': () => ({ type: 'guild-leave' }),
  'guild-kick': (w) => ({ type: 'guild-kick', ...w.comrade() }),
  'guild-rank': (w) => ({ type: 'guild-rank', ...w.comrade(), rank: w.dice.oneOf(RANKS) }),
  'guild-ally': (w) => ({ type: 'guild-ally', ...w.guild() }),
  'guild-decline': (w) => ({ type: 'guild-decline', ...w.guild() }),
  'guild-revoke': (w) => ({ type: 'guild-revoke', ...w.guild() }),
  'guild-take-over': () => ({ type: 'guild-take-over' }),
  'guild-unally': (w) => ({ type: 'guild-unally', name: w.flag() ? null : w.guild().name }),
  'guild-deposit': (w) => ({ type: 'guild-deposit', ...w.goods() }),
  'guild-withdraw': (w) => ({ type: 'guild-withdraw', ...w.goods() }),
  'siege-register': () => ({ type: 'siege-register' }),
  'siege-withdraw': () => ({ type: 'siege-withdraw' }),
  'siege-mark': () => ({ type: 'siege-mark' }),
  'siege-enlist': (w) => ({ type: 'siege-enlist', side: w.dice.oneOf([...SIDES, null]) }),
  'siege-order': (w) => ({ type: 'siege-order', order: w.dice.oneOf([...BATTLE_ORDERS, null]), ...w.tile() }),
  lever: () => ({ type: 'lever' }),
  operate: (w) => ({ type: 'operate', target: w.entity('fitting') }),
  fire: (w) => ({ type: 'fire', target: w.dice.between(0, 4) }),
  'castle-upgrade': (w) => ({ type: 'castle-upgrade', ...w.work(), upgrade: w.dice.oneOf(UPGRADES) }),
  'castle-buy': (w) => ({ type: 'castle-buy', ...w.work() }),
  'castle-repair': (w) => ({ type: 'castle-repair', ...w.work() }),
  'castle-list': (w) => ({ type: 'castle-list', kind: w.dice.oneOf(WORKS) }),
  'castle-tax': (w) => ({ type: 'castle-tax', tax: w.dice.oneOf(TAXES), value: w.dice.oneOf([-1, 0, 1, 3, 10_000]) }),
  'castle-hunt': (w) => ({ type: 'castle-hunt', open: w.flag() }),
  'castle-withdraw': (w) => ({ type: 'castle-withdraw', zen: w.view.siege?.treasury ?? 1 }),
  custom: () => ({ type: 'custom', name: 'roll', text: '' }),
  chat: (w) => ({ type: 'chat', channel: w.dice.oneOf(CHANNELS), to: w.someone().name, say: 'Hello.' }),
};

export const COMMAND_TYPES: readonly CommandType[] = commandSchema.options.map(({ shape }) => shape.type.value);

/** Someone who is offline or between maps sees nothing, and sends a command all the same. */
export function indulge(trial: Trial, who: number, type: CommandType): void {
  const view = trial.engine.view(who);
  const command: Command = view ? RANDOM_ACTIONS[type](new RandomAction(trial, view)) : { type: 'leave' };
  trial.command(who, command);
}
