import type { Bounty } from '../../../../src/features/bounties/protocol.ts';
import type { Names } from '../../world/realm.ts';
import { BOUNTY_TEXT } from './text.ts';

type Task = Pick<Bounty, 'kind' | 'subject'>;

/** A bounty that is held may outlive its subject's place in the pack. */
export function subjectOf({ codex, maps }: Names, { kind, subject }: Task): string {
  return { kill: codex.monsters, gather: codex.resources, dungeon: maps }[kind].get(subject)?.name ?? subject;
}

export function taskOf(names: Names, task: Task): string {
  return BOUNTY_TEXT.tasks[task.kind](subjectOf(names, task));
}
