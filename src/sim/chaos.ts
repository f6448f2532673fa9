import { MAX_MAP_SIDE } from '../content/world-map.ts';
import type { Point } from '../kernel/geometry.ts';
import { clamp, distance } from '../kernel/geometry.ts';
import type { Command, CommandOf, CommandType } from '../protocol/commands.ts';
import type { Goods } from '../protocol/goods.ts';
import type { EntityView, View } from '../protocol/views.ts';
import type { Dice } from './chaos-dice.ts';
import type { Simulation } from './engine/simulation.ts';
// What features give the fault simulator.

export interface Chaos {
  /** Each makes up a command of its type: mostly about what the sender has, sees or knows, and sometimes about anything. */
  commands: { [T in CommandType]?: (pick: Picker) => CommandOf<T> };
  /** What someone tries beside an NPC. */
  atNpc?: readonly CommandType[];
  /** What someone tries at a market square. */
  atMarket?: readonly CommandType[];
  /** What two do who meet: each begins it with the other, and then each takes the steps. */
  meeting?: { begin(target: number): Command; steps: readonly CommandType[] };
}

const SENSIBLE = 0.9;

/** What one person might name. */
export class Picker {
  readonly dice: Dice;
  readonly view: View;
  readonly engine: Simulation;
  readonly #here: Point;

  constructor(engine: Simulation, dice: Dice, view: View) {
    this.engine = engine;
    this.dice = dice;
    this.view = view;
    this.#here = view.entities.find(({ id }) => id === view.self.id) ?? { x: 0, y: 0 };
  }

  either<T>(sensible: Iterable<T>, others: Iterable<T>): T {
    return (this.dice.chance(SENSIBLE) ? this.dice.any(sensible) : undefined) ?? this.dice.oneOf(others);
  }

  flag(): boolean {
    return this.dice.chance(0.7);
  }

  tile(): Point {
    const near = (at: number): number => clamp(Math.round(at) + this.dice.between(-15, 15), 0, MAX_MAP_SIDE - 1);
    return { x: near(this.#here.x), y: near(this.#here.y) };
  }

  entity(...kinds: EntityView['kind'][]): number {
    const { entities, self } = this.view;
    const nearest = entities
      .filter(({ id, kind }) => id !== self.id && kinds.includes(kind))
      .sort((a, b) => distance(this.#here, a) - distance(this.#here, b))
      .slice(0, this.dice.between(1, 3));
    return this.either(nearest, [...entities, self, { id: 77_777 }]).id;
  }

  someone(likely: Iterable<{ name: string }> = this.engine.residents().filter(({ bot }) => !bot)): { name: string } {
    return { name: this.either(likely, [...this.engine.residents(), { name: 'Nobody' }]).name };
  }

  carried(): string {
    const carried = this.view.self.bag.map(({ item }) => item);
    return this.either(carried, this.engine.content.items.keys());
  }

  goods(): Goods {
    const items = Array.from({ length: this.dice.between(0, 2) }, () => ({
      item: this.carried(),
      count: this.count(),
    }));
    return { zen: this.dice.oneOf([0, 7, 5000, this.view.self.zen]), items };
  }

  count(): number {
    return this.dice.oneOf([1, 1, 1, 2, 5, 999]);
  }

  idIn(table: 'abilities' | 'recipes' | 'professions' | 'links'): string {
    return this.dice.oneOf(this.engine.content[table].keys());
  }
}
