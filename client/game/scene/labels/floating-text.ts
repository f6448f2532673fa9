import type { Actor } from '../actors/actor.ts';
import type { Camera } from '../camera.ts';
import { type Box, boxOf, overlap } from '../drawing/box.ts';
import type { Layer } from '../drawing/layer.ts';
import type { Font, TextCache, Voice } from './text-cache.ts';

const MOST_BUBBLES = 7;
const MOST_NUMBERS = 30;
const NUMBER_MS = 1300;
const CROWDED_MS = 350;
/** How long a sum goes on growing. */
const SUM_MS = 700;
const ROW_HEIGHT = 19;
const ABOVE_NAMEPLATE = 22;

interface Bubble {
  actor: Actor;
  text: string;
  voice: Voice;
  until: number;
}

interface FloatingNumber {
  actor: Actor;
  text: string;
  font: Font;
  colour: string;
  started: number;
  drift: number;
  /** How many others appeared over the same head just before. */
  row: number;
  /** Of a number that adds up. */
  sum?: number;
}

export function changeText(change: number): string {
  return change > 0 ? `+${change}` : String(change);
}

/** What appears over people for a moment: speech bubbles and floating numbers. */
export class FloatingText {
  #bubbles: Bubble[] = [];
  #numbers: FloatingNumber[] = [];
  #floated = 0;

  say(actor: Actor, text: string, voice: Voice, now: number): void {
    const others = this.#bubbles.filter((bubble) => bubble.actor !== actor).slice(1 - MOST_BUBBLES);
    this.#bubbles = [...others, { actor, text, voice, until: now + Math.min(9000, 3000 + text.length * 55) }];
  }

  float(actor: Actor, text: string, font: Font, colour: string, now: number): void {
    // Left, middle and right in turn, so that quick blows can be told apart.
    const drift = ((this.#floated++ % 3) - 1) * 18;
    const row = this.#numbers.filter((other) => other.actor === actor && now - other.started < CROWDED_MS).length;
    this.#numbers = [...this.#numbers.slice(1 - MOST_NUMBERS), { actor, text, font, colour, started: now, drift, row }];
  }

  /** A gain or loss of health. It is added to the last of its colour over that head, if that has only just appeared. */
  tally(actor: Actor, change: number, font: Font, colour: string, now: number): void {
    const isOpen = (other: FloatingNumber): boolean =>
      other.actor === actor && other.colour === colour && other.sum !== undefined && now - other.started < SUM_MS;
    if (!this.#numbers.some(isOpen)) this.float(actor, '', font, colour, now);
    const number = this.#numbers.find(isOpen) ?? this.#numbers.at(-1);
    if (!number) return;
    number.sum = (number.sum ?? 0) + change;
    number.text = changeText(number.sum);
  }

  draw(layer: Layer, textCache: TextCache, camera: Camera, now: number): void {
    this.#bubbles = this.#bubbles.filter(({ actor, until }) => until > now && !actor.gone);
    this.#numbers = this.#numbers.filter(({ started }) => now - started < NUMBER_MS);
    const taken: Box[] = [];
    for (const { actor, text, voice, until } of this.#bubbles) {
      if (!actor.graphic) continue;
      const picture = textCache.bubble(text, voice);
      const head = camera.toScreen(actor.head);
      const box = boxOf(picture, head.x, head.y - ABOVE_NAMEPLATE);
      for (const other of taken.toSorted((a, b) => b.y - a.y)) if (overlap(box, other)) box.y = other.y - box.height;
      taken.push(box);
      layer.draw(picture, head.x, box.y - picture.y, { alpha: (until - now) / 300 });
    }
    for (const { actor, text, font, colour, started, drift, row } of this.#numbers) {
      const t = Math.max(0, now - started) / NUMBER_MS;
      const head = camera.toScreen(actor.head);
      const [x, y] = [head.x + drift * (0.5 + t), head.y - ABOVE_NAMEPLATE - row * ROW_HEIGHT - Math.sqrt(t) * 44];
      layer.draw(textCache.text(text, font, colour), Math.round(x), Math.round(y), { alpha: 3 - t * 3 });
    }
  }
}
