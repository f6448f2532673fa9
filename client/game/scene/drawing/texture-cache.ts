import { ImageSource, Texture } from 'pixi.js';
import { PRIORITIES, type Priority, type SpriteBaker } from '../../../art/sprite-baker.ts';
import { type Emitter, type Layer, type Sprite, type Subject, subjectKey } from '../../../art/subjects.ts';
import type { Picture } from './layer.ts';

export interface Graphic {
  body: Picture;
  shadow: Picture | null;
  emitters: Emitter[];
}

interface Entry {
  /** Null while it is being baked. */
  baked: { sprite: Sprite; graphic: Graphic; bytes: number } | null;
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
export class TextureCache {
  readonly #baker: SpriteBaker;
  readonly #entries = new Map<string, Entry>();
  #bytes = 0;
  #now = 0;
  #sweptAt = 0;

  constructor(baker: SpriteBaker) {
    this.#baker = baker;
  }

  get bytes(): number {
    return this.#bytes;
  }

  get baking(): number {
    return this.#baker.pending;
  }

  /** Null until it is baked. What it returns is good for this frame only. */
  get(subject: Subject, priority: Priority, key: string = subjectKey(subject)): Graphic | null {
    const entry = this.#entries.get(key);
    if (!entry) {
      this.#order(subject, priority, key);
      return null;
    }
    entry.wantedAt = this.#now;
    if (!entry.baked && PRIORITIES.indexOf(priority) < PRIORITIES.indexOf(entry.priority)) {
      entry.priority = priority;
      // Asking again raises the priority. The first request handles the outcome.
      this.#baker.request(subject, priority).catch(() => undefined);
    }
    return entry.baked?.graphic ?? null;
  }

  /** Call before each frame. */
  advance(now: number): void {
    const lastFrame = this.#now;
    this.#now = now;
    if (now - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = now;
    const unwanted = [...this.#entries].filter(([, entry]) => lastFrame - entry.wantedAt > PATIENCE_MS);
    for (const [key, entry] of unwanted) if (!entry.baked) this.#baker.drop(key);
    if (this.#bytes <= BUDGET_BYTES) return;
    for (const [key, entry] of unwanted.sort(([, a], [, b]) => a.wantedAt - b.wantedAt)) {
      if (entry.baked && this.#bytes > BUDGET_BYTES) this.#evict(key, entry);
    }
  }

  #order(subject: Subject, priority: Priority, key: string): void {
    const entry: Entry = { baked: null, priority, wantedAt: this.#now };
    this.#entries.set(key, entry);
    // One that cannot be baked keeps its empty entry, so that it is reported once.
    this.#baker.request(subject, priority).then((sprite) => {
      if (!sprite) {
        this.#entries.delete(key);
        return;
      }
      const { body, shadow, emitters } = sprite;
      const graphic = { body: pictureOf(body), shadow: shadow && pictureOf(shadow), emitters };
      entry.baked = { sprite, graphic, bytes: bytesOf(body) + bytesOf(shadow) };
      this.#bytes += entry.baked.bytes;
    }, reportError);
  }

  #evict(key: string, { baked }: Entry): void {
    if (!baked) return;
    this.#entries.delete(key);
    this.#bytes -= baked.bytes;
    baked.graphic.body.texture.destroy(true);
    baked.graphic.shadow?.texture.destroy(true);
    baked.sprite.body.image.close();
    baked.sprite.shadow?.image.close();
  }
}
