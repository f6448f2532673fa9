// What several characters are shown of one zone in one tick. It shares nothing with the zone's state.
import { NEVER } from '../kernel/time.ts';
import { type Character, NOBODY } from '../protocol/bodies.ts';
import type { Cue } from '../protocol/events.ts';
import { type EntityView, type MemberView, VIEW_TILES, type View } from '../protocol/views.ts';
import { castleEntities, castleView } from './castle/view.ts';
import { truceBetween } from './combat/sides.ts';
import { isDepleted } from './goods/professions.ts';
import { selfView } from './self-view.ts';
import { canSee, cueAsSeen, inView, seenBy } from './sight.ts';
import type { Fighter } from './state.ts';
import { ferriesOf, fighterView } from './view.ts';
import type { Zone } from './zone.ts';

export interface Lookers {
  viewers: number[];
  /** Members of viewers' parties, wherever those viewers are. */
  companions: number[];
}

export type Condition = Omit<MemberView, 'online' | 'here'> & { phase: number };

export interface Glimpse extends Pick<View, 'zone' | 'map' | 'phase' | 'self' | 'castle'> {
  /** Indexes into the panorama's entities. */
  shown: number[];
  cues: Cue[];
}

export interface Panorama {
  entities: EntityView[];
  glimpses: Glimpse[];
  companions: Condition[];
}

export function conditionOf(character: Character): Condition {
  const { id, name, level, map, x, y, life, health, maxHealth, mana, phase, afkSince } = character;
  const afk = afkSince !== NEVER;
  return { id, name, class: character.class, level, map, x, y, life, health, maxHealth, mana, afk, phase };
}

/** Makes each entity once, for all who see it alike. */
class Gallery {
  readonly entities: EntityView[] = [];
  readonly #zone: Zone;
  readonly #indexes = new Map<number, number>();
  /** What is the same for everyone, in every phase. */
  readonly #scenery: EntityView[];

  constructor(zone: Zone) {
    const { townsfolk, deposits } = zone.fixtures;
    this.#zone = zone;
    this.#scenery = ferriesOf(zone);
    for (const { id, x, y, facing, npc } of townsfolk)
      this.#scenery.push({ kind: 'npc', id, x, y, facing, arrives: 0, npc: npc.id });
    for (const { id, x, y, resource } of deposits.filter((deposit) => !isDepleted(zone, deposit)))
      this.#scenery.push({ kind: 'node', id, x, y, facing: 0, arrives: 0, resource: resource.id });
  }

  shownTo(viewer: Character): number[] {
    const zone = this.#zone;
    const shown: number[] = [];
    for (const fighter of zone.bodies.fightersNear(viewer, VIEW_TILES * Math.SQRT2 + 1))
      if (canSee(viewer, fighter)) this.#showFighter(viewer, fighter, shown);
    for (const entity of this.#scenery)
      if (inView(viewer, entity)) shown.push(this.#indexes.get(entity.id * 8) ?? this.#hang(entity.id * 8, entity));
    for (const { id, x, y, radius, starts, ends, source } of zone.state.marks) {
      if (!inView(viewer, { x, y }) || zone.bodies.get(source)?.phase !== viewer.phase) continue;
      shown.push(this.entities.push({ kind: 'mark', id, x, y, facing: 0, arrives: 0, radius, starts, ends }) - 1);
    }
    for (const entity of zone.castle ? castleEntities(zone, zone.castle, viewer) : [])
      shown.push(this.entities.push(entity) - 1);
    return shown;
  }

  #showFighter(viewer: Character, fighter: Fighter, shown: number[]): void {
    const zone = this.#zone;
    const hostile = truceBetween(zone, viewer, fighter) === null;
    const lootable = fighter.kind === 'monster' && fighter.spoils.some(({ owner }) => owner === viewer.id);
    // Whom another has selected would tell who is just out of sight.
    const showsTarget = fighter.target !== NOBODY && (fighter === viewer || !!seenBy(zone, viewer, fighter.target));
    const key = fighter.id * 8 + (hostile ? 4 : 0) + (lootable ? 2 : 0) + (showsTarget ? 1 : 0);
    const index = this.#indexes.get(key);
    const fresh = index === undefined && fighterView(zone, fighter, { hostile, lootable, showsTarget });
    if (index !== undefined) shown.push(index);
    else if (fresh) shown.push(this.#hang(key, fresh));
  }

  #hang(key: number, entity: EntityView): number {
    this.#indexes.set(key, this.entities.length);
    return this.entities.push(entity) - 1;
  }
}

function glimpseOf(zone: Zone, viewer: Character, gallery: Gallery): Glimpse {
  const shown = gallery.shownTo(viewer);
  const sees = (id: number): boolean => {
    const body = zone.bodies.get(id);
    return body ? canSee(viewer, body) : shown.some((index) => gallery.entities[index]?.id === id);
  };
  const cues: Cue[] = [];
  for (const cue of zone.cues) {
    const seen = cueAsSeen(cue, sees);
    if (seen) cues.push(seen);
  }
  const castle = zone.castle && castleView(zone, zone.castle, viewer);
  return {
    zone: zone.state.id,
    map: zone.map.id,
    phase: viewer.phase,
    self: selfView(zone, viewer),
    castle,
    shown,
    cues,
  };
}

export function panoramaOf(zone: Zone, lookers: Lookers): Panorama {
  const present = (ids: number[]): Character[] => ids.flatMap((id) => zone.bodies.character(id) ?? []);
  const gallery = new Gallery(zone);
  return {
    entities: gallery.entities,
    glimpses: present(lookers.viewers).map((viewer) => glimpseOf(zone, viewer, gallery)),
    companions: present(lookers.companions).map(conditionOf),
  };
}
