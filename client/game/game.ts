import type { Send } from './session/connection.ts';
import { linesOf } from './messages/event-lines.ts';
import type { Journal } from './messages/message-log.ts';
import type { World } from './world/world.ts';
import { Combat } from './actions/combat.ts';
import { Company } from './control/company.ts';
import { Confirmations } from './actions/confirmations.ts';
import { Dealings } from './actions/interaction.ts';
import { Legs } from './movement/movement.ts';
import { Orders } from './actions/command-sender.ts';
import { Windows } from './windows/windows.ts';

/** What keys, clicks and buttons act on. */
export interface Controls {
  world: World;
  journal: Journal;
  confirmations: Confirmations;
  orders: Orders;
  windows: Windows;
  legs: Legs;
  combat: Combat;
  dealings: Dealings;
  company: Company;
}

/** They follow the world's frames for as long as it lasts. */
export function controlsFor(world: World, send: Send, journal: Journal): Controls {
  const confirmations = new Confirmations(world);
  const orders = new Orders(send, journal, confirmations);
  const windows = new Windows();
  const legs = new Legs(world, orders);
  const combat = new Combat(world, orders, legs, journal);
  const dealings = new Dealings(world, orders, legs, windows);
  const company = new Company(world, orders, combat, windows, journal);
  world.onFrame((frame, newMap) => {
    legs.advance(newMap);
    combat.advance();
    dealings.advance(newMap);
    company.advance();
    // The dungeon browser has done its work once the group is inside.
    if (newMap && world.self.value.instance && windows.isOpen('dungeons')) windows.toggle('dungeons');
    for (const line of linesOf({ items: world.codex.items, maps: world.maps }, frame.events, world.me.value.name))
      journal.write(line);
  });
  return { world, journal, confirmations, orders, windows, legs, combat, dealings, company };
}
