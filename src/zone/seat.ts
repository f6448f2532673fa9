import type { Content } from '../content/content.ts';
import type { WorldMap } from '../content/world-map.ts';
import type { Point } from '../kernel/geometry.ts';
import type { Navigator } from '../nav/navigator.ts';
import type { Character } from '../protocol/bodies.ts';
import type { Command } from '../protocol/commands.ts';
import type { Refusal } from '../protocol/refusals.ts';
import { VIEW_TILES } from '../protocol/views.ts';
import { fairGame, nameOf } from './combat/sides.ts';
import { check, perform } from './door.ts';
import type { Deposit, Fixtures } from './fixtures.ts';
import { isDepleted } from './goods/professions.ts';
import { canSee, inView, seenBy } from './sight.ts';
import type { Fighter, Monster } from './state.ts';
import type { Zone } from './zone.ts';

export type { Deposit, Townsperson } from './fixtures.ts';
export type SeenFighter = Readonly<Fighter>;
export type SeenMonster = Readonly<Monster>;
export type SeenCharacter = Readonly<Character>;

/** What a player without a connection has in place of a client: the map, what is in view, and the command door. */
export class Seat {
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

  see(id: number): SeenFighter | undefined {
    return seenBy(this.#zone, this.#self, id);
  }

  /** The fighter with this id, if it may be attacked now. */
  enemy(id: number): SeenFighter | undefined {
    return fairGame(this.#zone, this.#self, id);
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
