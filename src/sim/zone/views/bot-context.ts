import type { Content } from '../../../content/content.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { within } from '../../../kernel/geometry.ts';
import type { Navigator } from '../../../nav/navigator.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { VIEW_TILES } from '../../../protocol/views.ts';
import type { Fixtures } from '../bodies/fixtures.ts';
import { attackable, isSparring, nameOf } from '../combat/sides.ts';
import { check, perform } from '../commands/dispatch.ts';
import { taxFor } from '../goods/vendors.ts';
import type { Charge, Team } from '../hooks.ts';
import { canSee, seenBy } from '../movement/sight.ts';
import { inReach } from '../movement/walking.ts';
import type { Fighter, Mark, Monster, Structure } from '../state.ts';
import type { Zone } from '../zone.ts';
import { teamOf } from '../zone.ts';

export type SeenFighter = Readonly<Fighter>;
export type SeenMonster = Readonly<Monster>;
export type SeenStructure = Readonly<Structure>;
export type SeenCharacter = Readonly<Character>;

/** What a player without a connection has in place of a client: the map, what is in view, and the command dispatcher. */
export class BotContext {
  readonly #zone: Zone;
  readonly #self: Character;

  constructor(zone: Zone, self: Character) {
    this.#zone = zone;
    this.#self = self;
  }

  get self(): SeenCharacter {
    return this.#self;
  }

  /** False for the rest of the tick in which it leaves the zone. */
  get isHere(): boolean {
    return !this.#zone.bodies.hasLeft(this.#self);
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

  get isInside(): boolean {
    return this.#zone.state.copy !== null;
  }

  get team(): Team | undefined {
    return teamOf(this.#zone, this.#self.id);
  }

  isSparring(character: SeenCharacter = this.#self): boolean {
    return isSparring(this.#zone, character);
  }

  /** For a feature's own look at the zone, which must tell no more than the feature shows a player. */
  look<T>(view: (zone: Zone, self: Character) => T): T {
    return view(this.#zone, this.#self);
  }

  /** As a player is told it. */
  wordsFor(refusal: Refusal): string {
    return this.#zone.rules.refusals[refusal] ?? refusal;
  }

  /** Marked ground in its phase. */
  get marks(): readonly Readonly<Mark>[] {
    const { state, bodies } = this.#zone;
    return state.marks.length === 0
      ? state.marks
      : state.marks.filter(({ source }) => bodies.get(source)?.phase === this.#self.phase);
  }

  /** A member of its team in this zone and phase, however far: the map shows them. */
  companion(id: number): SeenCharacter | undefined {
    const { team } = this;
    const other = team && this.#zone.bodies.character(id);
    return other?.phase === this.#self.phase && teamOf(this.#zone, id) === team ? other : undefined;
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

  /** With any tax. */
  fullPrice(charge: Charge, price: number): number {
    return price + taxFor(this.#zone, this.#self, charge, price);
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
    return this.#zone.bodies
      .corpsesFor(self.id)
      .filter((corpse) => within(self, corpse, tiles) && canSee(self, corpse));
  }

  check(command: Command): Refusal | null {
    return check(this.#zone, this.#self, command);
  }

  send(command: Command): Refusal | null {
    return this.isHere ? perform(this.#zone, this.#self, command, null) : 'busy';
  }
}
