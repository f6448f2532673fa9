import { signal } from '@preact/signals';
import { isDocked } from '../../../../src/features/travel/rules.ts';
import { distance, type Point } from '../../../../src/kernel/geometry.ts';
import { ticks } from '../../../../src/kernel/time.ts';
import { TOUCH_RANGE } from '../../../../src/rules/ranges.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { perGame } from '../../feature.ts';
import type { Game } from '../../game.ts';
import type { MessageLog } from '../../messages/message-log.ts';
import type { Approach, Movement } from '../../movement/movement.ts';
import type { Route } from '../../world/travel-points.ts';
import { isPassenger, type World } from '../../world/world.ts';
import { costOf, quickestWay } from './route-finding.ts';
import { TRAVEL_TEXT } from './text.ts';

export interface Goal {
  map: string;
  name: string;
  /** What is left to do on that map, worked out on getting there. */
  approach?: () => Approach;
  /** For one with an approach: the same goal in the world of a new connection. */
  renew?: (game: Game) => Goal;
}

/** Whoever stands still this long, short of where it is going, cannot get there. */
const STUCK_TICKS = ticks(12);

export function wayTo(world: World, map: string): Route[] | null {
  const { faction, level } = world.me.value;
  return quickestWay(world, { faction, level, zen: world.self.value.zen }, world.map.value.id, map);
}

/** Takes the character to any map, one crossing after another, until the player steers by hand. */
export class Trip {
  /** The goal, and the crossings that are left. */
  readonly plan = signal<{ goal: Goal; way: Route[] } | null>(null);
  readonly #game: Game;
  readonly #world: World;
  readonly #commands: Pick<CommandSender, 'send'>;
  readonly #movement: Movement;
  readonly #messages: MessageLog;
  #stage: 'planning' | 'walking' | 'crossing' | 'refused' = 'planning';
  /** `Movement` asks for an approach's place in every frame. When it stops asking, it has been given something else. */
  #asked = false;
  /** The map on which the present leg began. */
  #from = '';
  #lastMove: Point & { tick: number } = { x: 0, y: 0, tick: 0 };

  constructor(game: Game) {
    const { world, commands, movement, messages } = game;
    this.#game = game;
    this.#world = world;
    this.#commands = commands;
    this.#movement = movement;
    this.#messages = messages;
  }

  start(goal: Goal): void {
    const isRiding = isPassenger(this.#world.me.value);
    this.plan.value = { goal, way: [] };
    this.#stage = 'planning';
    if (!isRiding) this.#setOut(goal);
  }

  /** Takes over the trip that was under way when the last connection ended. */
  takeOver({ plan }: Trip): void {
    const goal = plan.peek()?.goal;
    if (goal) this.start(goal.renew?.(this.#game) ?? { map: goal.map, name: goal.name });
  }

  stop(): void {
    this.plan.value = null;
    if (this.#stage !== 'walking') return;
    this.#movement.cancel();
    void this.#commands.send({ type: 'stop' });
  }

  /** Call after every frame, and after `Movement`. */
  advance(newMap: boolean): void {
    const goal = this.plan.value?.goal;
    if (!goal) return;
    // The same map is sent again when the realm has moved to another machine.
    if (newMap && (this.#stage === 'crossing' || this.#world.map.value.id === this.#from)) this.#stage = 'planning';
    if (this.#stage === 'planning' && !isPassenger(this.#world.me.value)) this.#setOut(goal);
    else if (this.#stage === 'walking') this.#watchWalk(goal);
    // Only a frame shows that it was refused, and not cut off with the connection.
    else if (this.#stage === 'refused') this.plan.value = null;
  }

  #watchWalk(goal: Goal): void {
    const { me, tick } = this.#world;
    if (!this.#asked) this.plan.value = null;
    else if (distance(me.value, this.#lastMove) > 0) this.#noteMove();
    else if (tick.value - this.#lastMove.tick > STUCK_TICKS) this.#giveUp(goal);
    this.#asked = false;
  }

  #noteMove(): void {
    const { x, y } = this.#world.me.value;
    this.#lastMove = { x, y, tick: this.#world.tick.value };
  }

  #giveUp({ name }: Goal): void {
    this.#messages.warn(TRAVEL_TEXT.trip.noWay(name));
    this.stop();
  }

  #setOut(goal: Goal): void {
    const way = wayTo(this.#world, goal.map);
    if (!way) {
      this.#giveUp(goal);
      return;
    }
    const approach = way[0] ? this.#crossing(way[0]) : goal.approach?.();
    this.plan.value = approach ? { goal, way } : null;
    if (!approach) return;
    this.#stage = 'walking';
    this.#from = this.#world.map.value.id;
    this.#noteMove();
    this.#movement.run({
      ...approach,
      place: () => {
        const place = approach.place();
        this.#asked = place !== null;
        if (!place) this.#giveUp(goal);
        return place;
      },
      onArrival: () => {
        if (way.length === 0) this.plan.value = null;
        approach.onArrival();
      },
    });
  }

  #crossing(route: Route): Approach {
    const { link, end } = route;
    const price = costOf(this.#game, [route]);
    const { travelPoints, me, tick } = this.#world;
    const travelPoint = travelPoints.value.find(({ routes }) => routes.some((route) => route.link === link)) ?? null;
    return {
      place: () => travelPoint,
      range: TOUCH_RANGE,
      aloft: link.kind === 'portal',
      suits: () => {
        // Waiting at the stop is not being stuck.
        this.#noteMove();
        return link.kind === 'ferry' ? isDocked(link, end, tick.value) : link.kind === 'portal' || !me.value.fighting;
      },
      onArrival: () => {
        const plan = this.plan.value;
        this.#stage = 'crossing';
        void this.#commands.send({ type: 'travel', link: link.id, price }).then((accepted) => {
          if (!accepted && this.plan.value === plan) this.#stage = 'refused';
        });
      },
    };
  }
}

export const tripOf = perGame((game) => new Trip(game));
