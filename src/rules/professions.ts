import type { Character } from '../protocol/bodies.ts';
import type { Bounty } from '../features/bounties/protocol.ts';

/** The skill in the old profession is put by, and that in the new one taken up where it was left. */
export function changeProfession(character: Character, profession: string): void {
  const skills = new Map(Object.entries(character.skills ?? {})).set(character.profession, character.skill);
  character.profession = profession;
  character.skill = skills.get(profession) ?? 0;
  skills.delete(profession);
  character.skills = Object.fromEntries(skills);
}

/** Those that only the present profession can finish. */
export function unfinishedHarvests(bounties: readonly Bounty[]): Bounty[] {
  return bounties.filter(({ kind, done, needed }) => kind === 'gather' && done < needed);
}
