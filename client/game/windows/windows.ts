import { signal } from '@preact/signals';
import type { Point } from '../../../src/kernel/geometry.ts';
import type { TravelPoint } from '../world/travel-points.ts';

/** Which windows are open. The bags have a place of their own; the others take turns. */
export class Windows {
  readonly bags = signal(false);
  /** Whether a click in the bags destroys. */
  readonly discarding = signal(false);
  /** The id of the open one. */
  readonly other = signal<string | null>(null);
  /** The id of the NPC who is being spoken to. */
  readonly npc = signal<number | null>(null);
  readonly travelPoint = signal<TravelPoint | null>(null);
  /** The id of the character whose gear is shown. */
  readonly inspected = signal<number | null>(null);
  /** The name of the bot whose card is shown. */
  readonly card = signal<string | null>(null);
  /** The menu on a character, and where on the page it was asked for. */
  readonly menu = signal<{ name: string; at: Point } | null>(null);

  openMenu(name: string, { x, y }: Point): void {
    this.menu.value = { name, at: { x, y } };
  }

  isOpen(name: string): boolean {
    return name === 'bags' ? this.bags.value : this.other.value === name;
  }

  open(name: string): void {
    this.other.value = name;
  }

  close(name: string): void {
    if (this.isOpen(name)) this.toggle(name);
  }

  toggle(name: string): void {
    if (name === 'bags') this.bags.value = !this.bags.value;
    else this.other.value = this.other.value === name ? null : name;
  }

  endVisit(): void {
    this.npc.value = null;
    this.travelPoint.value = null;
  }

  /** Returns whether any was open. A character's menu closes alone. */
  closeAll(): boolean {
    if (this.menu.value) {
      this.menu.value = null;
      return true;
    }
    const anyOpen = Boolean(
      this.bags.value ||
        this.other.value ||
        this.npc.value ||
        this.travelPoint.value ||
        this.inspected.value ||
        this.card.value,
    );
    this.bags.value = false;
    this.other.value = null;
    this.inspected.value = null;
    this.card.value = null;
    this.endVisit();
    return anyOpen;
  }
}
