// The packets of Season 6 Episode 3, by the names that OpenMU gives them.

import * as character from './packets/character.ts';
import * as guild from './packets/guild.ts';
import * as inventory from './packets/inventory.ts';
import * as login from './packets/login.ts';
import * as party from './packets/party.ts';
import * as siege from './packets/siege.ts';
import * as trade from './packets/trade.ts';
import * as world from './packets/world.ts';

/** From the client. */
export const C2S = {
  ...login.C2S,
  ...character.C2S,
  ...world.C2S,
  ...party.C2S,
  ...guild.C2S,
  ...inventory.C2S,
  ...trade.C2S,
  ...siege.C2S,
};

/** To the client. */
export const S2C = {
  ...login.S2C,
  ...character.S2C,
  ...world.S2C,
  ...party.S2C,
  ...guild.S2C,
  ...inventory.S2C,
  ...trade.S2C,
  ...siege.S2C,
};
