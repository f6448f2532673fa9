import type { Content } from '../../../content/content.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import type { Navigator } from '../../../nav/navigator.ts';
import type { BarterView } from '../../../features/trade/protocol.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { PartyCard } from '../../../features/parties/protocol.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import type { Side } from '../../../features/siege/protocol.ts';
import type { InstanceView } from '../../../protocol/views.ts';
import { VIEW_TILES } from '../../../protocol/views.ts';
import { levyOn } from '../../../features/siege/rules/sides.ts';
import { sideOf } from '../../../features/siege/zone/allegiance.ts';
import { CastleContext } from '../../../features/siege/zone/castle-context.ts';
import { attackable, nameOf } from '../combat/sides.ts';
import { check, perform } from '../commands/dispatch.ts';
import type { Deposit, Fixtures } from '../bodies/fixtures.ts';
import { barterView } from '../../../features/trade/zone.ts';
import { isDepleted } from '../../../features/crafting/zone.ts';
import { packOf, progressOf } from '../../../features/instances/zone/progress.ts';
import { canSee, inView, seenBy } from '../movement/sight.ts';
import type { Fighter, Mark, Monster, Structure } from '../state.ts';
import { inReach } from '../movement/walking.ts';
import type { Zone } from '../zone.ts';

export type { CastleContext } from '../../../features/siege/zone/castle-context.ts';
export type { Deposit, Fitting, Townsperson } from '../bodies/fixtures.ts';
export type { Notice } from './notices.ts';
export { aimAt } from '../movement/walking.ts';
export type SeenFighter = Readonly<Fighter>;
export type SeenMonster = Readonly<Monster>;
export type SeenStructure = Readonly<Structure>;
export type SeenCharacter = Readonly<Character>;

/** What a player without a connection has in place of a client: the map, what is in view, and the command door. */
export class BotContext {
  /** Null on any map but the castle's. */
  readonly castle: CastleContext | null;
  readonly #zone: Zone;
  readonly #self: Character;

  constructor(zone: Zone, self: Character) {
    this.#zone = zone;
    this.#self = self;
    this.castle = zone.castle && new CastleContext(zone, zone.castle, self);
  }

  get self(): SeenCharacter {
    return this.#self;
  }

  /** False for the rest of the tick in which it leaves the zone. */
  get isHere(): boolean {
    return this.#zone.bodies.get(this.#self.id) === this.#self;
  }

  get tick(): number {
    return this.#zone.tick;
  }

  get content(): Content {
    return this.#zone.content;
  }

  get map(): WorldMap {
    return this.#zone.map;
  }

  get navigator(): Navigator {
    return this.#zone.navigator;
  }

  get fixtures(): Fixtures {
    return this.#zone.fixtures;
  }

  get zone(): string {
    return this.#zone.state.id;
  }

  /** Null outside dungeons and raids. */
  get instance(): InstanceView | null {
    return progressOf(this.#zone);
  }

  get isInside(): boolean {
    return this.#zone.state.copy !== null;
  }

  packOf(monster: SeenMonster): number | undefined {
    return packOf(this.#zone, monster);
  }

  get party(): Readonly<PartyCard> | undefined {
    return this.#zone.parties.of(this.#self.id);
  }

  get barter(): BarterView | null {
    return barterView(this.#zone, this.#self);
  }

  /** Marked ground in its phase. */
  get marks(): readonly Readonly<Mark>[] {
    const { state, bodies } = this.#zone;
    return state.marks.length === 0
      ? state.marks
      : state.marks.filter(({ source }) => bodies.get(source)?.phase === this.#self.phase);
  }

  /** A member of its party in this zone and phase, however far: party frames and the map show them. */
  companion(id: number): SeenCharacter | undefined {
    const other = this.#zone.bodies.character(id);
    const { party } = this;
    return party && other?.phase === this.#self.phase && this.#zone.parties.of(id) === party ? other : undefined;
  }

  /** The character, if both are alive and within `tiles`, with nothing between them. */
  contact(id: number, tiles: number): SeenCharacter | undefined {
    const self = this.#self;
    const other = this.see(id);
    if (other?.kind !== 'character' || other.life !== 'alive' || self.life !== 'alive') return undefined;
    return inReach(this.#zone, self, other, tiles) ? other : undefined;
  }

  see(id: number): SeenFighter | undefined {
    return seenBy(this.#zone, this.#self, id);
  }

  /** The fighter with this id, if it may be attacked now. */
  enemy(id: number): SeenFighter | undefined {
    return attackable(this.#zone, this.#self, id);
  }

  /** Null wherever and whenever sides do not replace factions. */
  sideOf(character: SeenCharacter = this.#self): Side | null {
    return sideOf(this.#zone, character);
  }

  /** With the castle's tax. */
  fullPrice(tax: 'shop' | 'repairs', price: number): number {
    return price + levyOn(this.#zone.state.siegeStatus, this.#self, tax, price);
  }

  nameOf(fighter: SeenFighter): string {
    return nameOf(this.#zone, fighter);
  }

  /** Other than itself. */
  charactersNear(tiles: number, centre: Point = this.#self): SeenCharacter[] {
    const self = this.#self;
    return this.#zone.bodies.charactersNear(centre, tiles).filter((other) => other !== self && canSee(self, other));
  }

  monstersNear(tiles: number = VIEW_TILES, centre: Point = this.#self): SeenMonster[] {
    return this.#zone.bodies
      .creaturesNear(centre, tiles)
      .filter((other): other is Monster => other.kind === 'monster' && canSee(this.#self, other));
  }

  /** Those that hold loot for it. */
  corpsesNear(tiles: number): SeenMonster[] {
    const self = this.#self;
    return this.#zone.bodies.corpses
      .near(self, tiles)
      .filter((corpse) => corpse.spoils.some(({ owner }) => owner === self.id) && canSee(self, corpse));
  }

  /** Of one that is out of view, it cannot tell. */
  looksDepleted(deposit: Deposit): boolean {
    return inView(this.#self, deposit) && isDepleted(this.#zone, deposit);
  }

  check(command: Command): Refusal | null {
    return check(this.#zone, this.#self, command);
  }

  send(command: Command): Refusal | null {
    return this.isHere ? perform(this.#zone, this.#self, command, null) : 'busy';
  }
}
