// Who is in which squad.
import type { Role } from '../../../content/schema/classes.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { buildOf } from '../../../rules/builds.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { isCommander } from '../rules/sides.ts';
import type { Army, Squad } from './state.ts';

export const SQUAD_SIZE = 5;
/** A smaller army can spare nobody to scout or to work a machine. */
const FULL_STRENGTH = 15;
const DEALT_FIRST: readonly Role[] = ['tank', 'healer', 'damage'];

function newSquad(members: number[], detail: Squad['detail']): Squad {
  return { members, detail, job: { kind: 'wait', number: 0, x: 0, y: 0 }, order: null, alive: 0, at: null };
}

/** Deals out the tanks and then the healers, so that each squad has its share. */
export function formSquads({ content }: Zone, fighters: readonly Character[]): Squad[] {
  const rank = (fighter: Character): number =>
    isCommander(fighter) ? -1 : DEALT_FIRST.indexOf(buildOf(content, fighter).role);
  const ids = fighters.toSorted((a, b) => rank(a) - rank(b) || b.id - a.id).map(({ id }) => id);
  const details = fighters.length < FULL_STRENGTH ? [] : (['gunner', 'scout'] as const);
  const spared = details.map((detail) => newSquad(ids.splice(-1), detail));
  const count = Math.ceil(ids.length / SQUAD_SIZE);
  const dealt = Array.from({ length: count }, (_, squad) => ids.filter((_id, index) => index % count === squad));
  return [...dealt.map((members) => newSquad(members, null)), ...spared];
}

/** Those who have gone leave their seats to those who come. A squad keeps its number while it is empty. */
export function fillSquads({ squads }: Army, fighters: readonly Character[]): void {
  const unseated = new Set(fighters.map(({ id }) => id));
  for (const squad of squads) squad.members = squad.members.filter((id) => unseated.delete(id));
  for (const id of unseated) {
    const squad = squads.find(({ members, detail }) => !detail && members.length < SQUAD_SIZE);
    if (squad) squad.members.push(id);
    else squads.push(newSquad([id], null));
  }
}

export function callRoll({ bodies }: Zone, { squads }: Army): void {
  for (const squad of squads) {
    const living = squad.members.flatMap((id) => bodies.character(id) ?? []).filter(({ life }) => life === 'alive');
    const [leader] = living;
    squad.alive = living.length;
    squad.at = leader ? { x: leader.x, y: leader.y } : null;
  }
}

/** That of the guild that leads it, while a member is on the map. */
export function nameOfArmy({ state }: Zone, { guild }: Army): string | null {
  return state.characters.find(({ badge }) => badge?.guild === guild)?.badge?.name ?? null;
}
