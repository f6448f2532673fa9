import { ImageSource, Texture } from 'pixi.js';
import { type Atelier, PRIORITIES, type Priority } from '../../../art/atelier.ts';
import { type Emitter, type Layer, type Sprite, type Subject, subjectKey } from '../../../art/subjects.ts';
import type { Picture } from './layer.ts';

export interface Exhibit {
  body: Picture;
  shadow: Picture | null;
  emitters: Emitter[];
}

interface Entry {
  /** Null while it is being baked. */
  baked: { sprite: Sprite; exhibit: Exhibit; bytes: number } | null;
  priority: Priority;
  wantedAt: number;
}

const BUDGET_BYTES = 256 * 2 ** 20;
/** Longer than the slowest animation, each of whose frames is wanted only once a pass. */
const PATIENCE_MS = 2500;
const SWEEP_MS = 500;

function pictureOf({ image, x, y }: Layer): Picture {
  return { texture: new Texture({ source: new ImageSource({ resource: image }) }), x, y };
}

function bytesOf(layer: Layer | null): number {
  return layer ? layer.image.width * layer.image.height * 4 : 0;
}

/** Baked sprites as textures. It orders what is missing, and lets go of what has gone unseen the longest. */
export class Gallery {
  readonly #atelier: Atelier;
  readonly #entries = new Map<string, Entry>();
  #bytes = 0;
  #now = 0;
  #sweptAt = 0;

  constructor(atelier: Atelier) {
    this.#atelier = atelier;
  }

  get bytes(): number {
    return this.#bytes;
  }

  get baking(): number {
    return this.#atelier.pending;
  }

  /** Null until it is baked. What it returns is good for this frame only. */
  get(subject: Subject, priority: Priority, key: string = subjectKey(subject)): Exhibit | null {
    const entry = this.#entries.get(key);
    if (!entry) {
      this.#order(subject, priority, key);
      return null;
    }
    entry.wantedAt = this.#now;
    if (!entry.baked && PRIORITIES.indexOf(priority) < PRIORITIES.indexOf(entry.priority)) {
      entry.priority = priority;
      // Asking again raises the priority. The first request handles the outcome.
      this.#atelier.request(subject, priority).catch(() => undefined);
    }
    return entry.baked?.exhibit ?? null;
  }

  /** Call before each frame. */
  advance(now: number): void {
    const lastFrame = this.#now;
    this.#now = now;
    if (now - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = now;
    const unwanted = [...this.#entries].filter(([, entry]) => lastFrame - entry.wantedAt > PATIENCE_MS);
    for (const [key, entry] of unwanted) if (!entry.baked) this.#atelier.drop(key);
    if (this.#bytes <= BUDGET_BYTES) return;
    for (const [key, entry] of unwanted.sort(([, a], [, b]) => a.wantedAt - b.wantedAt)) {
      if (entry.baked && this.#bytes > BUDGET_BYTES) this.#evict(key, entry);
    }
  }

  #order(subject: Subject, priority: Priority, key: string): void {
    const entry: Entry = { baked: null, priority, wantedAt: this.#now };
    this.#entries.set(key, entry);
    // One that cannot be baked keeps its empty entry, so that it is reported once.
    this.#atelier.request(subject, priority).then((sprite) => {
      if (!sprite) {
        this.#entries.delete(key);
        return;
      }
      const { body, shadow, emitters } = sprite;
      const exhibit = { body: pictureOf(body), shadow: shadow && pictureOf(shadow), emitters };
      entry.baked = { sprite, exhibit, bytes: bytesOf(body) + bytesOf(shadow) };
      this.#bytes += entry.baked.bytes;
    }, reportError);
  }

  #evict(key: string, { baked }: Entry): void {
    if (!baked) return;
    this.#entries.delete(key);
    this.#bytes -= baked.bytes;
    baked.exhibit.body.texture.destroy(true);
    baked.exhibit.shadow?.texture.destroy(true);
    baked.sprite.body.image.close();
    baked.sprite.shadow?.image.close();
  }
}
