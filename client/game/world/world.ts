import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Codex } from '../../../src/content/content.ts';
import type { Siege } from '../../../src/content/schema/siege.ts';
import type { GameEvent } from '../../../src/protocol/events.ts';
import type { Boards, CharacterView, EntityView, MarkView, SelfView } from '../../../src/protocol/views.ts';
import type { MapView, ServerMessage } from '../../../src/protocol/wire/messages.ts';
import type { Realm } from './realm.ts';
import { translatedEntity, translatedEvent, translatedMap } from './translation.ts';
import { type TravelPoint, travelPointsOf } from './travel-points.ts';

export type Frame = Extract<ServerMessage, { type: 'frame' }>;
/** Whatever has a sprite and can be pointed at. */
export type VisibleEntity = Exclude<EntityView, MarkView>;
export type Fighter = Extract<EntityView, { health: number }>;

export function isFighter(entity: EntityView): entity is Fighter {
  return 'health' in entity;
}

export function isFoe(entity: EntityView): boolean {
  return isFighter(entity) && entity.hostile && entity.life === 'alive';
}

/** Whether a ferry or taxi has it, so that it cannot steer. */
export function isPassenger({ riding }: CharacterView): boolean {
  return riding === 'ferry' || riding === 'taxi';
}

/** What the server has shown of the world. It holds nothing of the client's own making. */
export class World {
  readonly codex: Codex;
  readonly untranslatedCodex: Codex;
  readonly translations: Realm['translations'];
  readonly maps: Realm['maps'];
  readonly siegeRules: Siege | null;
  readonly map: Signal<MapView>;
  readonly travelPoints: ReadonlySignal<TravelPoint[]>;
  readonly entities = new Map<number, VisibleEntity>();
  /** The player's character as others see it, and as only it knows itself. */
  readonly me: Signal<CharacterView>;
  readonly self: Signal<SelfView>;
  /** The ids of the party's members, the player's among them. */
  readonly members: ReadonlySignal<ReadonlySet<number>>;
  /** By item: a line that a feature adds to its tooltip. */
  readonly itemNotes = signal<ReadonlyMap<string, () => string>>(new Map());
  readonly tick = signal(0);
  readonly clock = signal(0);
  readonly #boards: Partial<Boards> = {};
  /** How often each board has changed, so that reading one subscribes to that one only. */
  readonly #revisions = new Map<string, Signal<number>>();
  #isHidden: (event: GameEvent) => boolean = () => false;
  readonly #listeners = new Set<(frame: Frame, newMap: boolean) => void>();

  constructor(realm: Realm, map: MapView, first: Frame) {
    const me = first.entities.find(({ id }) => id === first.self?.id);
    if (!first.self || me?.kind !== 'character') throw new Error("The first frame lacks the player's character.");
    this.codex = realm.codex;
    this.untranslatedCodex = realm.untranslatedCodex;
    this.maps = realm.maps;
    this.siegeRules = realm.siegeRules;
    this.translations = realm.translations;
    this.map = signal(translatedMap(realm.translations, map));

    this.travelPoints = computed(() => travelPointsOf(realm, this.map.value));
    this.me = signal(me);
    this.self = signal(first.self);
    this.members = computed(() => new Set(this.self.value.party?.members.map(({ id }) => id)));
    this.apply(first, null);
  }

  /** A part of the view that changes seldom, such as the guild. Null where it does not apply. */
  board<Name extends keyof Boards>(name: Name): NonNullable<Partial<Boards>[Name]> | null {
    void this.#revisionOf(name).value;
    return this.#boards[name] ?? null;
  }

  /** No listener is told of these. */
  hideEvents(isHidden: (event: GameEvent) => boolean): void {
    this.#isHidden = isHidden;
  }

  /** Returns the way to stop listening. */
  onFrame(listener: (frame: Frame, newMap: boolean) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  apply(frame: Frame, newMap: MapView | null): void {
    if (newMap) {
      this.entities.clear();
      this.map.value = translatedMap(this.translations, newMap);
    }
    for (const id of frame.gone) this.entities.delete(id);
    const entities = frame.entities.map((entity) => translatedEntity(this.translations, entity));
    for (const entity of entities) if (entity.kind !== 'mark') this.entities.set(entity.id, entity);
    if (frame.self) this.self.value = frame.self;
    Object.assign(this.#boards, frame.boards);
    for (const name of Object.keys(frame.boards ?? {})) this.#revisionOf(name).value++;
    const me = this.entities.get(this.self.value.id);
    if (me?.kind === 'character') this.me.value = me;
    this.tick.value = frame.tick;
    this.clock.value = frame.clock;
    const isCharacter = (name: string): boolean => this.characterNamed(name) !== undefined;
    const events = frame.events
      .filter((event) => !this.#isHidden(event))
      .map((event) => translatedEvent(this.translations, event, isCharacter));
    for (const listener of this.#listeners) listener({ ...frame, entities, events }, newMap !== null);
  }

  /** The character of that name, if it is in view. */
  characterNamed(name: string): CharacterView | undefined {
    for (const entity of this.entities.values()) if (entity.kind === 'character' && entity.name === name) return entity;
    return undefined;
  }

  /** The latest view of whichever entity `id` names. */
  follow(id: ReadonlySignal<number | null>): ReadonlySignal<EntityView | null> {
    return computed(() => {
      void this.tick.value;
      return (id.value !== null && this.entities.get(id.value)) || null;
    });
  }

  #revisionOf(name: string): Signal<number> {
    const revision = this.#revisions.get(name) ?? signal(0);
    this.#revisions.set(name, revision);
    return revision;
  }
}
