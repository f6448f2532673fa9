// Finding the guilds and people that a client names.

import type { Rank } from '../../features/guilds/protocol.ts';
import { withinSquare } from '../../kernel/geometry.ts';
import type { CharacterView, EntityView } from '../../protocol/views.ts';
import type { Resident } from '../../sim/engine/api.ts';
import { isShownAs } from '../mapping/names.ts';
import type { WorldContext } from '../session/world-context.ts';
import { SCOPE_TILES } from '../world/scope.ts';

export const ROLES: Record<Rank, number> = { master: 128, assistant: 64, member: 0 };

/** What anyone may know of a guild. */
export interface GuildProfile {
  id: number;
  name: string;
  master: Resident;
  members: number;
  /** The guild that leads its alliance, which may be itself. Null with no alliance. */
  leader: string | null;
}

export function guildsIn({ engine }: WorldContext): GuildProfile[] {
  const residents = engine.residents();
  const badges = residents.flatMap(({ badge }) => badge ?? []);
  return residents.flatMap((master) => {
    if (master.badge?.rank !== 'master') return [];
    const { guild: id, name, alliance } = master.badge;
    const hasAllies = badges.some((badge) => badge.alliance === alliance && badge.guild !== id);
    const leader = hasAllies ? badges.find(({ guild }) => guild === alliance)?.name : undefined;
    return { id, name, master, members: badges.filter(({ guild }) => guild === id).length, leader: leader ?? null };
  });
}

export function guildNamed(world: WorldContext, name: string | null): GuildProfile | undefined {
  return guildsIn(world).find((guild) => guild.name === name);
}

/** The name that was cut to this. If several were, it is none, so that nobody is thrown out by mistake. */
export function uncut(names: readonly string[], shown: string, bytes: number): string | undefined {
  const [match, another] = names.filter((name) => isShownAs(name, shown, bytes));
  return another === undefined ? match : undefined;
}

/** A client has less on its map than a view holds. */
export function entitiesInScope({ self, view }: WorldContext): EntityView[] {
  return view.entities.filter((entity) => withinSquare(self, entity, SCOPE_TILES));
}

export function charactersInScope(world: WorldContext): CharacterView[] {
  return entitiesInScope(world).filter((entity) => entity.kind === 'character');
}

export function characterAt(world: WorldContext, object: number): CharacterView | undefined {
  const entity = world.entity(object);
  return entity?.kind === 'character' ? entity : undefined;
}

/** Its object id, if the client has it on its map, and so can put its name into a dialog. */
export function objectInScope(world: WorldContext, name: string | undefined): number | undefined {
  const character = charactersInScope(world).find((other) => other.name === name);
  return character && world.objects.of(character.id);
}
