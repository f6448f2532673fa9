import { entryOf } from '../../../src/content/content.ts';
import type { MachineView } from '../../../src/features/siege/protocol.ts';
import { isDocked } from '../../../src/features/travel/rules.ts';
import { nearest, type Point, within, withinSquare } from '../../../src/kernel/geometry.ts';
import type { EntityView, FittingView, NpcView } from '../../../src/protocol/views.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../../src/rules/ranges.ts';
import type { Station } from '../world/travel-points.ts';
import { costOf } from '../features/siege/castle/permissions.ts';
import { isFighter, isPassenger, type World } from '../world/world.ts';
import type { Legs } from '../movement/movement.ts';
import type { Orders } from './command-sender.ts';
import type { Windows } from '../windows/windows.ts';

export type Thing = EntityView | Station;

const NEARBY_TILES = 8;
/** An archer's kill may lie farther off. */
const LOOT_TILES = 15;
/** Passages of one kind that are this near are the two ends of one. */
const WALL_TILES = 4;

export function isStation(thing: Thing): thing is Station {
  return 'routes' in thing;
}

/** Whether a click means to do something with it, rather than to select or fight it. */
export function isUsable(thing: Thing): boolean {
  if (isStation(thing)) return true;
  return thing.kind === 'monster' ? thing.lootable : !isFighter(thing);
}

/** Walks up to corpses, nodes, townsfolk, stations and fittings, and then loots, gathers, trades, travels or operates. */
export class Dealings {
  readonly #world: World;
  readonly #orders: Pick<Orders, 'give'>;
  readonly #legs: Legs;
  readonly #windows: Windows;

  constructor(world: World, orders: Pick<Orders, 'give'>, legs: Legs, windows: Windows) {
    this.#world = world;
    this.#orders = orders;
    this.#legs = legs;
    this.#windows = windows;
  }

  use(thing: Thing): void {
    const kept = thing.kind === 'npc' ? this.#stationKeptBy(thing) : undefined;
    if (kept) {
      this.#visit(kept);
    } else if (isStation(thing)) {
      this.#visit(thing);
    } else if (thing.kind === 'ferry') {
      const pier = this.#world.stations.value.find(({ routes }) => routes[0].link.id === thing.link);
      if (pier) this.#visit(pier);
    } else if (thing.kind === 'fitting') {
      this.#operate(thing);
    } else if (thing.kind === 'npc') {
      this.#approach(thing, SERVICE_RANGE - 1, () => {
        this.#windows.endVisit();
        this.#windows.npc.value = thing.id;
        if (entryOf(this.#world.codex.npcs, thing.npc).vendor) this.#windows.bags.value = true;
      });
    } else {
      this.#approach(thing, TOUCH_RANGE, () => {
        void this.#orders.give(
          thing.kind === 'node' ? { type: 'gather', node: thing.id } : { type: 'loot', target: thing.id },
        );
      });
    }
  }

  /** Loot comes first. Returns whether there was anything. */
  useNearest(): boolean {
    const me = this.#world.me.value;
    const near = [...this.#world.entities.values(), ...this.#world.stations.value].filter(
      (thing) => isUsable(thing) && within(me, thing, thing.kind === 'monster' ? LOOT_TILES : NEARBY_TILES),
    );
    const thing =
      nearest(
        me,
        near.filter(({ kind }) => kind === 'monster'),
      ) ?? nearest(me, near);
    if (thing) this.use(thing);
    return thing !== undefined;
  }

  /** Call after every frame. A visit ends on walking away, and one to a pier on boarding. */
  advance(newMap: boolean): void {
    const me = this.#world.me.value;
    const station = this.#windows.station.value;
    const npc = this.#windows.npc.value;
    const host = station ?? (npc === null ? null : this.#world.entities.get(npc));
    if (newMap || isPassenger(me) || !host || !within(me, host, SERVICE_RANGE)) {
      this.#windows.endVisit();
    } else if (station) {
      const [{ link, end }] = station.routes;
      if (link.kind !== 'ferry' || !isDocked(link, end, this.#world.tick.value)) return;
      this.#windows.endVisit();
      void this.#orders.give({ type: 'travel', link: link.id });
    }
  }

  #operate(clicked: FittingView): void {
    const kind = this.#world.siegeRules?.fittings[clicked.fitting];
    if (!kind) return;
    const fitting = kind.behaviour === 'passage' ? this.#nearEndOf(clicked) : clicked;
    // One that is dim is tried all the same, so that the server says why it is.
    if (kind.behaviour === 'crown' || kind.behaviour === 'switch' || (kind.walkIn && fitting.active)) {
      this.#legs.goTo(fitting);
      return;
    }
    const onArrival = (): void => {
      if (fitting.look === 'steward') this.#windows.open('castle');
      else void this.#orders.give({ type: 'operate', target: fitting.id });
    };
    const suits = (here: Point): boolean => withinSquare(here, fitting, kind.reach);
    this.#legs.run({ place: () => fitting, range: 2 * kind.reach, suits, onArrival });
  }

  /** From anywhere on the castle's map. */
  man(machine: MachineView): void {
    const reach = this.#world.siegeRules?.fittings[machine.kind]?.reach ?? 0;
    const suits = (here: Point): boolean => withinSquare(here, machine, Math.max(1, reach - 1));
    const onArrival = (): void => void this.#orders.give({ type: 'operate', target: machine.id });
    this.#legs.run({ place: () => machine, range: 2 * reach, suits, onArrival });
  }

  /** The door that is easiest to click may be the one beyond the wall. */
  #nearEndOf(passage: FittingView): FittingView {
    const ends = [...this.#world.entities.values()]
      .filter((each) => each.kind === 'fitting')
      .filter((each) => each.fitting === passage.fitting && within(each, passage, WALL_TILES));
    return nearest(this.#world.me.value, ends) ?? passage;
  }

  /** Whoever stands at a pier or roost is taken for its keeper. */
  #stationKeptBy(npc: NpcView): Station | undefined {
    return this.#world.stations.value.find(
      (station) => station.kind !== 'portal' && within(station, npc, SERVICE_RANGE),
    );
  }

  #vendorAt(station: Station): EntityView | undefined {
    const { entities, codex } = this.#world;
    return [...entities.values()].find(
      (each) => each.kind === 'npc' && entryOf(codex.npcs, each.npc).vendor && this.#stationKeptBy(each) === station,
    );
  }

  #approach(entity: EntityView, range: number, onArrival: () => void): void {
    this.#legs.run({ place: () => this.#world.entities.get(entity.id) ?? null, range, onArrival });
  }

  /** A keeper who has wares shows them beside the timetable or the flights. */
  #visit(station: Station): void {
    const isPortal = station.kind === 'portal';
    const price = costOf(this.#world, [station.routes[0]]);
    const suits = (here: Point): boolean => within(here, this.#vendorAt(station) ?? station, SERVICE_RANGE);
    const onArrival = (): void => {
      this.#windows.endVisit();
      if (isPortal) {
        void this.#orders.give({ type: 'travel', link: station.routes[0].link.id, price });
      } else {
        this.#windows.station.value = station;
        this.#windows.npc.value = this.#vendorAt(station)?.id ?? null;
      }
    };
    this.#legs.run({ place: () => station, range: TOUCH_RANGE, suits, aloft: isPortal, onArrival });
  }
}
