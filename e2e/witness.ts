import { unpack } from 'msgpackr';
import type { Page } from 'playwright-core';
import { tileToPixel } from '../client/art/projection.ts';
import { type Point, within } from '../src/kernel/geometry.ts';
import type { Cue, GameEvent } from '../src/protocol/events.ts';
import type { CharacterView, EntityView, FittingView } from '../src/protocol/views.ts';
import { FrameReader } from '../src/protocol/wire/deltas.ts';
import type { ServerMessage } from '../src/protocol/wire/messages.ts';

/** Overhears what the server sends to one page. */
export class Witness {
  /** What is in view. */
  readonly entities = new Map<number, EntityView>();
  /** The ids of all the monsters that were ever in view. */
  readonly monsters = new Set<number>();
  readonly cues: Cue[] = [];
  readonly events: GameEvent[] = [];
  /** The most monsters that were in a fight at one time. */
  mostMonstersAtOnce = 0;

  constructor(page: Page) {
    page.on('websocket', (socket) => {
      const frames = new FrameReader();
      socket.on('framereceived', ({ payload }) => this.#hear(frames.read(unpack(Buffer.from(payload)))));
    });
  }

  character(name: string): CharacterView {
    for (const entity of this.entities.values()) if (entity.kind === 'character' && entity.name === name) return entity;
    throw new Error(`${name} is not in view.`);
  }

  monstersFighting(): number {
    return [...this.entities.values()].filter(
      (each) => each.kind === 'monster' && each.life === 'alive' && each.fighting,
    ).length;
  }

  /** The middle one of four or five monsters that stand together. Throws if there is none. */
  herd(kind: string): Point {
    const monsters = [...this.entities.values()].filter((each) => each.kind === 'monster' && each.monster === kind);
    const around = (monster: Point, tiles: number): number =>
      monsters.filter((other) => within(monster, other, tiles)).length;
    const middle = monsters.find((monster) => around(monster, 2.9) >= 4 && around(monster, 3.2) <= 5);
    if (!middle) throw new Error('No herd is in view.');
    return middle;
  }

  fitting(look: FittingView['look'], number: number): FittingView {
    for (const entity of this.entities.values())
      if (entity.kind === 'fitting' && entity.look === look && entity.number === number) return entity;
    throw new Error(`No ${look} ${number} is in view.`);
  }

  /** How far from the middle of the player's page the chest of another, or of whatever stands on a tile, is drawn. */
  pixelsBetween(player: string, other: string | Point): Point {
    const [from, to] = [this.character(player), typeof other === 'string' ? this.character(other) : other];
    const { x, y } = tileToPixel(to.x - from.x, to.y - from.y);
    return { x, y: y - 12 };
  }

  #hear(message: ServerMessage): void {
    if (message.type !== 'frame') return;
    for (const id of message.gone) this.entities.delete(id);
    for (const entity of message.entities) {
      this.entities.set(entity.id, entity);
      if (entity.kind === 'monster') this.monsters.add(entity.id);
    }
    this.cues.push(...message.cues);
    this.events.push(...message.events);
    this.mostMonstersAtOnce = Math.max(this.mostMonstersAtOnce, this.monstersFighting());
  }
}
