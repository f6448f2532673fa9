import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';
import { teamOf } from '../zone.ts';
import { masterOf } from './sides.ts';

/** Lets those who are fighting the victim know of a stranger's blow. It must come before a kill is cleaned up. */
export function noteHelp(zone: Zone, source: Fighter, victim: Fighter): void {
  const helper = masterOf(zone, source);
  if (!helper || victim.kind === 'pet' || victim.kind === 'structure') return;
  const team = teamOf(zone, helper.id);
  const fighters = victim.kind === 'monster' ? victim.foes.map(({ id }) => id) : [victim.target, ...victim.attackers];
  for (const id of fighters) {
    const helped = id === helper.id ? undefined : zone.bodies.character(id);
    if (helped?.target !== victim.id || helped.stance === 'peace') continue;
    if (!team || teamOf(zone, id) !== team) zone.notices.push({ type: 'helped', to: id, from: helper.id });
  }
}
