import { handOver } from '../../../rules/goods.ts';
import { hear } from '../../events.ts';
import { cancelLogout, logOut, logOutAfterFight } from '../bodies/logout.ts';
import { useAbility } from '../combat/abilities.ts';
import { release, resurrect } from '../combat/afterlife.ts';
import { attack } from '../combat/attack.ts';
import { discard, equip, loot, unequip, use } from '../goods/belongings.ts';
import { buy, buyBack, repair, sell } from '../goods/vendors.ts';
import { rejoin, sendOut, transfer } from '../movement/arrival.ts';
import type { CharacterHandlers, CommandRules } from '../rules.ts';
import { face, pose, select, stop, walk } from './body.ts';
import { perform } from './dispatch.ts';
import { emote } from './gestures.ts';
import { stage } from './staging.ts';

export const CORE_COMMANDS: CommandRules = {
  walk,
  face,
  stop,
  pose,
  select,
  emote,
  attack,
  ability: useAbility,
  release,
  resurrect,
  loot,
  use,
  equip,
  unequip,
  discard,
  buy,
  sell,
  'buy-back': buyBack,
  repair,
  custom: (zone, actor, { name, text }) => zone.rules.textCommands.get(name)?.(zone, actor, text) ?? 'unknown-command',
};

export const CORE_MESSAGES: CharacterHandlers = {
  command: (zone, character, { command, ticket }) => perform(zone, character, command, ticket),
  stage: (zone, character, { staging, ticket }) => stage(zone, character, staging, ticket),
  transfer,
  event: (zone, _character, { event }) => hear(zone.rules.events, zone, event.type, event),
  return(zone, character) {
    if (zone.state.copy) sendOut(zone, character);
  },
  rejoin(zone, character, { map }) {
    if (map === character.map) rejoin(zone, character);
  },
  parcel: (zone, character, parcel) => handOver(zone.outbox, character, parcel),
  logout: (zone, character, { afterFight, ticket }) =>
    (afterFight ? logOutAfterFight : logOut)(zone, character, ticket),
  login: (zone, character, { ticket }) => cancelLogout(zone, character, ticket),
};
