import type { Codex } from '../../content/content.ts';
import { roleOf, type Specialist } from '../../rules/builds.ts';
import type { Role, Roles } from './protocol.ts';

export const ROLES: readonly Role[] = ['tank', 'healer', 'damage'];

/** One, one and three for five players; two, five and thirteen for twenty. */
export function compositionFor(size: number): Roles {
  const tank = size > 5 ? 2 : Math.min(1, size);
  const healer = Math.floor(size / 4);
  return { tank, healer, damage: size - tank - healer };
}

export function rolesOf(codex: Codex, members: readonly Specialist[]): Roles {
  const roles = { tank: 0, healer: 0, damage: 0 };
  for (const member of members) roles[roleOf(codex, member)]++;
  return roles;
}

export function lacking(wanted: Roles, present: Roles): Roles {
  const short = (role: Role): number => Math.max(0, wanted[role] - present[role]);
  return { tank: short('tank'), healer: short('healer'), damage: short('damage') };
}

export function headcount({ tank, healer, damage }: Roles): number {
  return tank + healer + damage;
}

/** Highest less lowest. */
export function levelSpread(members: readonly { level: number }[]): number {
  const levels = members.map(({ level }) => level);
  return Math.max(...levels) - Math.min(...levels);
}
