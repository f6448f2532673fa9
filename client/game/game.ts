import type { SpriteBaker } from '../art/sprite-baker.ts';
import { Combat } from './actions/combat.ts';
import { CommandSender } from './actions/command-sender.ts';
import { Confirmations } from './actions/confirmations.ts';
import { endVisitIfGone } from './actions/interaction.ts';
import type { ClientFeature } from './feature.ts';
import { linesOf } from './messages/event-lines.ts';
import type { MessageLog } from './messages/message-log.ts';
import { Movement } from './movement/movement.ts';
import type { Send } from './session/connection.ts';
import { followPluginWindows } from './windows/follow-plugin-windows.ts';
import { Windows } from './windows/windows.ts';
import type { World } from './world/world.ts';

/** What keys, clicks, buttons and features act on. Each connection has its own. */
export interface Game {
  features: readonly ClientFeature[];
  world: World;
  /** For questions, whose replies are not for the chat. */
  ask: Send;
  baker: SpriteBaker;
  messages: MessageLog;
  confirmations: Confirmations;
  commands: CommandSender;
  windows: Windows;
  movement: Movement;
  combat: Combat;
}

export type WorldAndFeatures = Pick<Game, 'world' | 'features'>;

/** It follows the world's frames for as long as that lasts. */
export function createGame(given: Pick<Game, 'features' | 'world' | 'ask' | 'baker' | 'messages'>): Game {
  const { features, world, ask, messages } = given;
  const confirmations = new Confirmations(given);
  const commands = new CommandSender(ask, messages, confirmations);
  const movement = new Movement(world, commands, {
    obstacles: () => features.flatMap(({ rules }) => rules?.obstacles?.(world) ?? []),
    passages: () => features.flatMap(({ rules }) => rules?.passages?.(world) ?? []),
    endsWalk: (from, goal) => features.some(({ rules }) => rules?.endsWalk?.(game, from, goal)),
  });
  const combat = new Combat(given, commands, movement, messages);
  const game: Game = { ...given, confirmations, commands, windows: new Windows(), movement, combat };
  world.hideEvents((event) => features.some(({ hides }) => hides?.(event, world)));
  world.onFrame((frame, newMap) => {
    movement.advance(newMap, frame.cues);
    combat.advance();
    endVisitIfGone(game, newMap);
    for (const line of linesOf(features, world, frame.events, world.me.value.name)) messages.write(line);
    for (const { onFrame } of features) onFrame?.(game, frame, newMap);
  });
  followPluginWindows(game);
  return game;
}
