import { askAll } from '../../../kernel/hooks.ts';
import { type Character, NOBODY } from '../../../protocol/bodies.ts';
import { type EntityView, VIEW_TILES } from '../../../protocol/views.ts';
import { truceBetween } from '../combat/sides.ts';
import { canSee, inView, seenBy } from '../movement/sight.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';
import { portraitOf } from './view-reuse.ts';

/** A fighter looks hostile or not, lootable or not, and shows its target or not. */
const REGARDS = 8;

const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id;

/** What is the same for everyone, in every phase. */
function sceneryOf(zone: Zone): EntityView[] {
  const { townsfolk } = zone.fixtures;
  const scenery: EntityView[] = askAll(zone.rules.views.scenery, zone).flat();
  for (const { id, x, y, facing, npc } of townsfolk)
    scenery.push({ kind: 'npc', id, x, y, facing, arrives: 0, npc: npc.id });
  return scenery.sort(byId);
}

/** A zone's entities in one tick. Each is made once, for all who see it alike. */
export class EntityViewCache {
  readonly entities: EntityView[];
  readonly #zone: Zone;
  /** The first of the entities. */
  readonly #scenery: EntityView[];
  /** In order of id, so the characters come first. */
  readonly #fighters: Fighter[];
  /** Their x and y side by side, which is much quicker to search than they are. */
  readonly #places: Int16Array;
  /** For each fighter and regard, one more than its index among the entities. */
  readonly #made: Int32Array;

  constructor(zone: Zone) {
    const { characters, monsters, pets } = zone.state;
    const creatures: Fighter[] = [...monsters, ...pets, ...zone.bodies.structures];
    this.#zone = zone;
    this.#scenery = sceneryOf(zone);
    this.entities = [...this.#scenery];
    this.#fighters = [...characters, ...creatures.sort(byId)];
    this.#places = new Int16Array(2 * this.#fighters.length);
    this.#made = new Int32Array(REGARDS * this.#fighters.length);
    this.#fighters.forEach(({ x, y }, slot) => {
      this.#places[2 * slot] = x;
      this.#places[2 * slot + 1] = y;
    });
  }

  /** Indexes into the entities, in order of id. */
  shownTo(viewer: Character): number[] {
    const zone = this.#zone;
    const { entities } = this;
    const shown: number[] = [];
    const characters = zone.state.characters.length;
    this.#showFighters(viewer, 0, characters, shown);
    this.#scenery.forEach((entity, index) => {
      if (inView(viewer, entity)) shown.push(index);
    });
    this.#showFighters(viewer, characters, this.#fighters.length, shown);
    const own: EntityView[] = askAll(zone.rules.views.entities, zone, viewer).flat();
    for (const { id, x, y, radius, starts, ends, source } of zone.state.marks) {
      if (inView(viewer, { x, y }) && zone.bodies.get(source)?.phase === viewer.phase)
        own.push({ kind: 'mark', id, x, y, facing: 0, arrives: 0, radius, starts, ends });
    }
    if (own.length === 0) return shown;
    for (const entity of own) shown.push(entities.push(entity) - 1);
    return shown.sort((a, b) => (entities[a]?.id ?? 0) - (entities[b]?.id ?? 0));
  }

  #showFighters(viewer: Character, first: number, end: number, shown: number[]): void {
    const [zone, places, made] = [this.#zone, this.#places, this.#made];
    const { x, y } = viewer;
    for (let slot = first; slot < end; slot++) {
      if (Math.abs((places[2 * slot] ?? 0) - x) > VIEW_TILES || Math.abs((places[2 * slot + 1] ?? 0) - y) > VIEW_TILES)
        continue;
      const fighter = this.#fighters[slot];
      if (!fighter || !canSee(viewer, fighter)) continue;
      const hostile = truceBetween(zone, viewer, fighter) === null;
      const lootable =
        fighter.kind === 'monster' &&
        fighter.life === 'dead' &&
        fighter.spoils.some(({ owner }) => owner === viewer.id);
      // Whom another has selected would tell who is just out of sight.
      const showsTarget = fighter.target !== NOBODY && (fighter === viewer || !!seenBy(zone, viewer, fighter.target));
      const regard = (hostile ? 4 : 0) + (lootable ? 2 : 0) + (showsTarget ? 1 : 0);
      const key = slot * REGARDS + regard;
      const fresh = made[key] === 0 && portraitOf(zone, fighter, regard, { hostile, lootable, showsTarget });
      if (fresh) made[key] = this.entities.push(fresh);
      if (made[key]) shown.push(made[key] - 1);
    }
  }
}
