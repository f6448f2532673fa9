import type { Siege, SiegeState } from '../../../content/schema/siege.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { BattleOrder, Side, WorkRecord } from '../protocol.ts';
import type { Fitting } from '../../../sim/zone/bodies/fixtures.ts';
import type { Structure } from '../../../sim/zone/state.ts';
import type { Castle, Zone } from '../../../sim/zone/zone.ts';
import { sideOf } from './allegiance.ts';
import { holderAt, sideAtSwitches, sideOfHolder } from './crown.ts';
import { refusalForPassing } from './passages.ts';
import { recordsOf } from './structures.ts';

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
