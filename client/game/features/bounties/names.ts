import type { Bounty } from '../../../../src/features/bounties/protocol.ts';
import { ERRAND_TEXT } from '../../errand-text.ts';
import type { Realm } from '../../world/realm.ts';

type Names = Pick<Realm, 'codex' | 'maps'>;
type Task = Pick<Bounty, 'kind' | 'subject'>;

/** A bounty that is held may outlive its subject's place in the pack. */
export function subjectOf({ codex, maps }: Names, { kind, subject }: Task): string {
  return { kill: codex.monsters, gather: codex.resources, dungeon: maps }[kind].get(subject)?.name ?? subject;
}

export function taskOf(names: Names, task: Task): string {
  return ERRAND_TEXT.bounties.tasks[task.kind](subjectOf(names, task));
}
