import type { Siege, SiegeState } from '../../../content/schema/siege.ts';
import type { Point } from '../../../kernel/geometry.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { inView } from '../../../sim/zone/movement/sight.ts';
import type { Structure } from '../../../sim/zone/state.ts';
import type { BotContext, SeenCharacter } from '../../../sim/zone/views/bot-context.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import type { Front } from '../army/front.ts';
import { frontIn } from '../army/front.ts';
import { nameOfArmy } from '../army/squads.ts';
import type { Army } from '../army/state.ts';
import type { BattleOrder } from '../protocol/army.ts';
import type { WorkRecord } from '../protocol/castle.ts';
import type { Side } from '../protocol/sides.ts';
import { ATTACKING_SIDES } from '../protocol/sides.ts';
import { refusalBySide, sideOf } from './allegiance.ts';
import { holderAt, sideAtSwitches, sideOfHolder } from './crown.ts';
import type { Fitting } from './fittings.ts';
import { fittingWithId } from './fittings.ts';
import { refusalForPassing } from './passages.ts';
import type { Castle } from './state.ts';
import { recordsOf } from './structures.ts';

export interface Rival {
  side: (typeof ATTACKING_SIDES)[number];
  guild: number;
  name: string;
  choice: Pick<Army, 'plan' | 'chosenAt' | 'chosenFor'> | null;
}

/** What a player without a connection has in place of the battle panel. */
export class CastleContext {
  readonly #zone: Zone;
  readonly #castle: Castle;
  readonly #self: Character;

  constructor(zone: Zone, castle: Castle, self: Character) {
    this.#zone = zone;
    this.#castle = castle;
    this.#self = self;
  }

  get fittings(): readonly Fitting[] {
    return this.#castle.fittings;
  }

  get siege(): Siege {
    return this.#castle.siege;
  }

  get state(): SiegeState {
    return this.#zone.state.siegeStatus.state;
  }

  get structures(): readonly Readonly<Structure>[] {
    return this.#castle.state.structures;
  }

  get records(): WorkRecord[] {
    return recordsOf(this.#castle.state);
  }

  /** Its own side's. */
  get order(): Readonly<BattleOrder> | undefined {
    const side = sideOf(this.#zone, this.#self);
    return side ? this.#castle.state.orders[side] : undefined;
  }

  /** Its own side's. */
  get army(): Readonly<Army> | undefined {
    const side = sideOf(this.#zone, this.#self);
    return side ? this.#castle.state.armies[side] : undefined;
  }

  /** The other attacking sides, as everyone knows them. `choice` is known only under a truce. */
  get rivals(): Rival[] {
    const side = sideOf(this.#zone, this.#self);
    return ATTACKING_SIDES.flatMap((other) => {
      const army = this.#castle.state.armies[other];
      if (!side || !army || other === side) return [];
      const { guild, plan, chosenAt, chosenFor, truces } = army;
      return {
        side: other,
        guild,
        name: nameOfArmy(this.#zone, army) ?? other,
        choice: truces.includes(side) ? { plan, chosenAt, chosenFor } : null,
      };
    });
  }

  get isPlanHeld(): boolean {
    const side = sideOf(this.#zone, this.#self);
    return side !== null && side in this.#castle.state.heldPlans;
  }

  /** The marked ground in view, where a shot of the enemy's is about to land. */
  get enemyShots(): readonly Point[] {
    const [zone, self] = [this.#zone, this.#self];
    return this.#castle.state.shots.filter((shot) => {
      const machine = fittingWithId(zone, shot.machine);
      return machine && inView(self, shot) && refusalBySide(zone, self, machine) !== null;
    });
  }

  /** From the wall `from` inward. */
  front(from = 0): Front {
    return frontIn(this.#castle, from);
  }

  /** In ticks. */
  get progress(): Readonly<Partial<Record<Side, number>>> {
    return this.#castle.state.progress;
  }

  get sideAtSwitches(): Side | null {
    return sideAtSwitches(this.#zone, this.#castle);
  }

  holderOf(fitting: Fitting): { id: number; side: Side | null } | undefined {
    const holder = holderAt(this.#castle, fitting);
    return holder && { id: holder.id, side: sideOfHolder(this.#zone, holder) };
  }

  mayPass(passage: Fitting): boolean {
    return refusalForPassing(this.#zone, this.#castle, this.#self, passage) === null;
  }
}

/** Null on any map but the castle's. */
export function castleSeenBy(context: BotContext): CastleContext | null {
  return context.look(castleContextOf);
}

function castleContextOf(zone: Zone, self: Character): CastleContext | null {
  return zone.castle && new CastleContext(zone, zone.castle, self);
}

/** Null wherever and whenever sides do not replace factions. */
export function sideSeenBy(context: BotContext, character?: SeenCharacter): Side | null {
  return context.look((zone, self) => sideOf(zone, character ?? self));
}
