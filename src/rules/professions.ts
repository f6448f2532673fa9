import type { Character } from '../protocol/bodies.ts';

/** The skill in the old profession is put by, and that in the new one taken up where it was left. */
export function changeProfession(character: Character, profession: string): void {
  const skills = new Map(Object.entries(character.skills)).set(character.profession, character.skill);
  character.profession = profession;
  character.skill = skills.get(profession) ?? 0;
  skills.delete(profession);
  character.skills = Object.fromEntries(skills);
}
