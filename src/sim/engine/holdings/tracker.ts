import type { Character } from '../../../protocol/bodies.ts';
import type { Input } from '../../../protocol/inputs.ts';
import type { Member } from '../../realm/state.ts';
import { travellersIn } from '../mail.ts';
import type { World } from '../tick.ts';
import {
  digestOf,
  digestOfBelongings,
  digestOfPerson,
  type Holding,
  keyOfHolding,
  parcelsHolding,
  personHolding,
} from './holdings.ts';

export interface HoldingChanges {
  /** They share the live state. */
  changes: Holding[];
  /** Whether a person was online, or had anything to do with the tick. */
  concernsPeople: boolean;
}

function idsByZone(members: readonly Member[]): Map<string, number[]> {
  const byZone = new Map<string, number[]>();
  for (const { zone, summary } of members) {
    if (zone === null) continue;
    const ids = byZone.get(zone) ?? [];
    ids.push(summary.id);
    byZone.set(zone, ids);
  }
  return byZone;
}

/** Finds the holdings that each tick has changed. What it costs does not grow with the people who are offline. */
export class HoldingsTracker {
  readonly #people = new Map<number, string>();
  #common = new Map<string, string>();
  /** The people who are online, and those who have mail. */
  #active: number[] = [];
  #nextId = 0;
  #memberCount = 0;

  /** After every tick, with its inputs. The first call gives all holdings. */
  changes(world: World, inputs: readonly Input[]): HoldingChanges {
    const { realm, planner } = world.coordinator;
    const { members, nextId } = realm.state;
    const isPerson = (id: number): boolean => realm.roster.get(id) !== undefined && planner.get(id) === undefined;
    const newcomers = members.slice(members.findLastIndex(({ summary }) => summary.id < this.#nextId) + 1);
    // Someone who is deleted is struck from everyone's lists.
    const anyDeleted = members.length < this.#memberCount + newcomers.length;
    // Whoever the realm has just changed is sent word of it.
    const addressees = world.mail.flatMap((message) =>
      'who' in message && this.#people.has(message.who) ? message.who : [],
    );
    const ids = new Set([
      ...addressees,
      ...(anyDeleted ? this.#people.keys() : this.#active),
      ...inputs.flatMap((input) => ('who' in input ? input.who : [])),
      ...newcomers.map(({ summary }) => summary.id),
    ]);
    const people = [...ids].flatMap((id) => (isPerson(id) && realm.roster.get(id)) || []);

    // Hosts are asked before anything is noted here, so that a tick whose host is lost can be run again.
    const changed = this.#changedPeople(world, people);
    const common = world.rules.holdings.flatMap(({ live }) => live?.(world) ?? []);

    for (const holding of changed)
      if (holding.type === 'person') this.#people.set(holding.id, digestOf(world.rules, holding));
    const deleted = [...ids].filter((id) => !isPerson(id) && this.#people.delete(id));
    this.#nextId = nextId;
    this.#memberCount = members.length;
    this.#active = [
      ...people.flatMap(({ zone, summary }) => (zone === null ? [] : summary.id)),
      ...world.mail.flatMap((message) => ('who' in message && this.#people.has(message.who) ? message.who : [])),
    ];
    const changes = [
      ...newcomers.map(({ summary: { id, name } }): Holding => ({ type: 'name', id, name })),
      ...changed,
      ...deleted.map((id): Holding => ({ type: 'gone', key: `person ${id}` })),
      ...this.#changedAmong([parcelsHolding(realm.state, world.mail, isPerson), ...common]),
    ];
    return { changes, concernsPeople: people.length > 0 };
  }

  /** Only those who have changed are fetched whole from their hosts. */
  #changedPeople({ rules, zones, mail }: World, people: readonly Member[]): Holding[] {
    if (people.length === 0) return [];
    const atHand = [...travellersIn(mail), ...people.flatMap(({ stored }) => stored ?? [])];
    const belongings = new Map([
      ...atHand.map((character): [number, string] => [character.id, digestOfBelongings(rules, character)]),
      ...[...zones.askEach('belongings', idsByZone(people)).values()].flat(),
    ]);
    const changed = people.filter((member) => {
      const { id } = member.summary;
      return digestOfPerson(rules, member, belongings.get(id) ?? '') !== this.#people.get(id);
    });
    const characters = new Map<number, Character>();
    for (const character of [...atHand, ...[...zones.askEach('characters', idsByZone(changed)).values()].flat()])
      characters.set(character.id, character);
    return changed.flatMap((member) => {
      const character = characters.get(member.summary.id);
      return character ? personHolding(member, character) : [];
    });
  }

  #changedAmong(holdings: readonly Holding[]): Holding[] {
    const before = this.#common;
    const now = new Map(holdings.map((holding) => [keyOfHolding(holding), JSON.stringify(holding)]));
    this.#common = now;
    return [
      ...holdings.filter((holding) => before.get(keyOfHolding(holding)) !== now.get(keyOfHolding(holding))),
      ...[...before.keys()].flatMap((key): Holding[] => (now.has(key) ? [] : [{ type: 'gone', key }])),
    ];
  }
}
