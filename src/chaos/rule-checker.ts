// Checks the rules of play that a single snapshot cannot show to be broken, as they depend on earlier events.

import { isDefender, isInsideCastle, isWartime, sideIn } from '../features/siege/rules/sides.ts';
import type { Engine } from '../game/engine.ts';
import { ticks } from '../kernel/time.ts';
import type { GameEvent } from '../protocol/events.ts';
import type { Input } from '../protocol/inputs.ts';
import type { ZoneState } from '../sim/zone/state.ts';

const LOOKS_EVERY = ticks(1);
/** A death this soon after a duel is the duel's, unless the one who dies has done something since. */
const AFTER_A_DUEL = ticks(8);

/** Each method throws when a rule is broken. */
export class RuleChecker {
  /** By name: the side that each character had when it was last seen inside the castle. */
  readonly #inside = new Map<string, string>();
  /** By name: when each person's duel ended, or null while it is on. */
  readonly #duels = new Map<string, number | null>();

  noteAccepted(engine: Engine, input: Input): void {
    const name = 'who' in input ? engine.find(input.who)?.name : undefined;
    if (name === undefined) return;
    if (input.type === 'stage' && input.staging.type === 'place') this.#inside.delete(name);
    if (this.#duels.get(name) !== null) this.#duels.delete(name);
  }

  noteEvent(engine: Engine, event: GameEvent): void {
    const { type, actor } = event;
    if (type === 'PUT_OUT') this.#inside.delete(actor);
    if (type === 'MAP_CHANGED') this.#duels.delete(actor);
    if (type === 'DUEL_STARTED' || type === 'DUEL_ENDED') {
      for (const name of [actor, event.target].filter((duellist) => !engine.find(duellist)?.bot))
        this.#duels.set(name, type === 'DUEL_ENDED' ? engine.tick : null);
    }
    // The operator may kill anyone, and the battle for the castle waits for no duel.
    if (type !== 'DEATH' || event.killer === null || event.map === engine.content.siege?.map) return;
    const ended = this.#duels.get(actor);
    if (ended === null || (ended !== undefined && engine.tick - ended < AFTER_A_DUEL))
      throw new Error(`${actor} died of a duel, at the hands of ${event.killer}.`);
  }

  look(engine: Engine): void {
    if (engine.tick % LOOKS_EVERY !== 0) return;
    for (const { zone } of engine.snapshot().zones) {
      if (zone.castle) this.#lookAtCastle(engine, zone);
      checkDuels(zone);
    }
  }

  #lookAtCastle({ content: { siege } }: Engine, { characters, siegeStatus }: ZoneState): void {
    for (const character of characters) {
      const { name } = character;
      const before = this.#inside.get(name);
      this.#inside.delete(name);
      if (!siege || !isInsideCastle(siege, character)) continue;
      const side = isDefender(siegeStatus, character) ? 'Defense' : (sideIn(siegeStatus, character) ?? 'an onlooker');
      const now = isWartime(siegeStatus.state) ? side : 'a visitor';
      // The operator may give an onlooker a side.
      const hasChanged = before !== undefined && before !== now && before !== 'an onlooker';
      if (hasChanged && isWartime(siegeStatus.state) && now !== 'Defense')
        throw new Error(`${name} got into the castle as ${before}, and is still there as ${now}.`);
      this.#inside.set(name, now);
    }
  }
}

function checkDuels({ characters }: ZoneState): void {
  for (const { id, name, duel, auras, attackers } of characters) {
    if (duel?.stage !== 'on') continue;
    const opponent = characters.find((other) => other.id === duel.opponent);
    // The operator has killed it, so the duel is about to end, and its pet is gone.
    if (opponent?.life === 'dead') continue;
    const allowed = [id, duel.opponent, opponent?.pet];
    if ([...attackers, ...auras.map(({ source }) => source)].some((source) => !allowed.includes(source)))
      throw new Error(`An outsider has helped or harmed ${name} in a duel.`);
  }
}
