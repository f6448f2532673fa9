import type { Atelier } from '../art/atelier.ts';
import { Combat } from './actions/combat.ts';
import { Orders } from './actions/command-sender.ts';
import { Confirmations } from './actions/confirmations.ts';
import { endVisitIfGone } from './actions/interaction.ts';
import type { ClientFeature } from './feature.ts';
import { linesOf } from './messages/event-lines.ts';
import type { Journal } from './messages/message-log.ts';
import { Legs } from './movement/movement.ts';
import type { Send } from './session/connection.ts';
import { Windows } from './windows/windows.ts';
import type { World } from './world/world.ts';

/** What keys, clicks, buttons and features act on. Each connection has its own. */
export interface Game {
  features: readonly ClientFeature[];
  world: World;
  /** For questions, whose replies are not for the chat. */
  ask: Send;
  atelier: Atelier;
  journal: Journal;
  confirmations: Confirmations;
  orders: Orders;
  windows: Windows;
  legs: Legs;
  combat: Combat;
}

export type WorldAndFeatures = Pick<Game, 'world' | 'features'>;

/** It follows the world's frames for as long as that lasts. */
export function createGame(given: Pick<Game, 'features' | 'world' | 'ask' | 'atelier' | 'journal'>): Game {
  const { features, world, ask, journal } = given;
  const confirmations = new Confirmations(given);
  const orders = new Orders(ask, journal, confirmations);
  const legs = new Legs(world, orders, {
    obstacles: () => features.flatMap(({ rules }) => rules?.obstacles?.(world) ?? []),
    passages: () => features.flatMap(({ rules }) => rules?.passages?.(world) ?? []),
    endsWalk: (from, goal) => features.some(({ rules }) => rules?.endsWalk?.(game, from, goal)),
  });
  const combat = new Combat(given, orders, legs, journal);
  const game: Game = { ...given, confirmations, orders, windows: new Windows(), legs, combat };
  world.hideEvents((event) => features.some(({ hides }) => hides?.(event, world)));
  world.onFrame((frame, newMap) => {
    legs.advance(newMap);
    combat.advance();
    endVisitIfGone(game, newMap);
    for (const line of linesOf(features, world, frame.events, world.me.value.name)) journal.write(line);
    for (const { onFrame } of features) onFrame?.(game, frame, newMap);
  });
  return game;
}
