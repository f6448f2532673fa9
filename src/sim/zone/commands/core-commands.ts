import type { CommandRules } from '../rules.ts';
import { walk } from './body.ts';
import { face } from './body.ts';
import { stop } from './body.ts';
import { pose } from './body.ts';
import { select } from './body.ts';
import { emote } from './gestures.ts';
import { attack } from '../combat/attack.ts';
import { useAbility } from '../combat/abilities.ts';
import { release } from '../combat/afterlife.ts';
import { resurrect } from '../combat/afterlife.ts';
import { loot } from '../goods/belongings.ts';
import { use } from '../goods/belongings.ts';
import { equip } from '../goods/belongings.ts';
import { unequip } from '../goods/belongings.ts';
import { discard } from '../goods/belongings.ts';
import { buy } from '../goods/vendors.ts';
import { sell } from '../goods/vendors.ts';
import { buyBack } from '../goods/vendors.ts';
import { repair } from '../goods/vendors.ts';
import type { CharacterHandlers } from '../rules.ts';
import { perform } from './dispatch.ts';
import { stage } from './staging.ts';
import { transfer } from '../movement/arrival.ts';
import { hear } from '../events.ts';
import { sendOut } from '../movement/arrival.ts';
import { rejoin } from '../movement/arrival.ts';
import { handOver } from '../../../rules/goods.ts';
import { logOutAfterFight } from '../bodies/logout.ts';
import { logOut } from '../bodies/logout.ts';
import { cancelLogout } from '../bodies/logout.ts';

export const CORE_COMMANDS: CommandRules = {
  walk, face, stop, pose, select, emote, attack, ability: useAbility, release, resurrect, loot, use, equip, unequip, discard, buy, sell, 'buy-back': buyBack, repair,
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
  logout: (zone, character, { afterFight, ticket }) => (afterFight ? logOutAfterFight : logOut)(zone, character, ticket),
  login: (zone, character, { ticket }) => cancelLogout(zone, character, ticket),
};
