import type { Command } from '../commands.ts';
import type { Preference, Scene } from './scene.ts';
import { entityNamed, nearestEntity } from './scene.ts';
import type { Wording } from './wording.ts';
import type { Words } from './words.ts';

/** A parsed command, whose names are still to be looked up. Throws a `Rejection` if one is not found. */
export type TypedCommand = (scene: Scene) => Command;

/** `usage` starts with the names that it answers to, as in `/select|/target NAME`, and then any keyword, as in `/guild found NAME`. */
export interface Entry {
  usage: string;
  summary: Wording;
  read(words: Words, name: string): TypedCommand;
}

export function always(command: Command): TypedCommand {
  return () => command;
}

/** For a command that names nothing in view. */
export function plain(usage: string, summary: Wording, read: (words: Words) => Command): Entry {
  return { usage, summary, read: (words) => always(read(words)) };
}

/** For a command whose argument is the rest of the line, since names may have spaces. */
export function naming(field: string, make: (scene: Scene, name: string) => Command): Entry['read'] {
  return (words) => {
    const name = words.rest(field);
    return (scene) => make(scene, name);
  };
}

export function perhapsNaming(make: (scene: Scene, name: string | null) => Command): Entry['read'] {
  return (words) => {
    const name = words.optionalRest();
    return (scene) => make(scene, name);
  };
}

export function namedOrNone(scene: Scene, name: string | null): number | null {
  return name === null ? null : entityNamed(scene, name);
}

export function namedOrNearest(scene: Scene, name: string | null, wanted: Preference): number {
  return name === null ? nearestEntity(scene, wanted) : entityNamed(scene, name, wanted);
}

/** For a command that is nothing but its name. */
export function bare(command: Command, summary: Wording): Entry {
  return { usage: `/${command.type}`, summary, read: () => always(command) };
}
