import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Codex } from '../../../src/content/content.ts';
import type { Siege } from '../../../src/content/schema/siege.ts';
import type { ContactsView } from '../../../src/features/friends/protocol.ts';
import type { GuildView } from '../../../src/features/guilds/protocol.ts';
import type { CastleView, SiegeView } from '../../../src/features/siege/protocol.ts';
import type { GameEvent } from '../../../src/protocol/events.ts';
import type { CharacterView, EntityView, MarkView, SelfView } from '../../../src/protocol/views.ts';
import type { MapView, ServerMessage } from '../../../src/protocol/wire/messages.ts';
import type { Realm } from './realm.ts';
import { type Station, stationsOf } from './travel-points.ts';
import { huntTollOf } from '../features/siege/castle/permissions.ts';
import { translatedEntity, translatedEvent, translatedMap } from './translation.ts';

export type Frame = Extract<ServerMessage, { type: 'frame' }>;
/** Whatever has a sprite and can be pointed at. */
export type Solid = Exclude<EntityView, MarkView>;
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

/** A request for a duel or a trade with someone who is ignored, or the end of one. */
function isPestering(event: GameEvent, ignored: string[]): boolean {
  switch (event.type) {
    case 'DUEL_OFFERED':
    case 'DUEL_DECLINED':
    case 'BARTER_ASKED':
    case 'BARTER_CANCELLED':
      return ignored.includes(event.actor) || ignored.includes(event.target);
    default:
      return false;
  }
}

/** What the server has shown of the world. It holds nothing of the client's own making. */
export class World {
  readonly codex: Codex;
  readonly untranslatedCodex: Codex;
  readonly translations: Realm['translations'];
  readonly maps: Realm['maps'];
  readonly siegeRules: Siege | null;
  readonly map: Signal<MapView>;
  readonly stations: ReadonlySignal<Station[]>;
  readonly entities = new Map<number, Solid>();
  /** The player's character as others see it, and as only it knows itself. */
  readonly me: Signal<CharacterView>;
  readonly self: Signal<SelfView>;
  /** The ids of the party's members, the player's among them. */
  readonly members: ReadonlySignal<ReadonlySet<number>>;
  readonly contacts = signal<ContactsView>({ friends: [], ignored: [] });
  readonly guild = signal<GuildView | null>(null);
  readonly siege = signal<SiegeView | null>(null);
  /** Only on the castle's map. */
  readonly castle = signal<CastleView | null>(null);
  readonly tick = signal(0);
  readonly clock = signal(0);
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
    const huntToll = computed(() => huntTollOf(this.siege.value));
    this.stations = computed(() => stationsOf(realm, this.map.value, huntToll.value));
    this.me = signal(me);
    this.self = signal(first.self);
    this.members = computed(() => new Set(this.self.value.party?.members.map(({ id }) => id)));
    this.apply(first, null);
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
    const { contacts, guild, siege, castle } = frame.boards ?? {};
    if (contacts !== undefined) this.contacts.value = contacts ?? { friends: [], ignored: [] };
    if (guild !== undefined) this.guild.value = guild;
    if (siege !== undefined) this.siege.value = siege;
    if (castle !== undefined) this.castle.value = castle;
    const me = this.entities.get(this.self.value.id);
    if (me?.kind === 'character') this.me.value = me;
    this.tick.value = frame.tick;
    this.clock.value = frame.clock;
    const isCharacter = (name: string): boolean => this.characterNamed(name) !== undefined;
    const events = frame.events
      .filter((event) => !isPestering(event, this.contacts.value.ignored))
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
}
