import type { Channel, Command } from '../commands.ts';
import type { Scene } from './scene.ts';
import type { Manual, Words } from './words.ts';

/** A parsed command, whose names are still to be looked up. Throws a `Rejection` if one is not found. */
export type TypedCommand = (scene: Scene) => Command;

/** `usage` starts with the names that it answers to, as in `/select|/target NAME`, and then any keyword, as in `/guild found NAME`. */
export interface Entry extends Manual {
  read(words: Words, name: string): TypedCommand;
}

export function always(command: Command): TypedCommand {
  return () => command;
}

export function chat(channel: Channel, summary: string): Entry {
  return {
    usage: `/${channel} TEXT`,
    summary,
    read: (words) => always({ type: 'chat', channel, to: null, say: words.rest('TEXT') }),
  };
}
