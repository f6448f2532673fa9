import { type BLEND_MODES, Container, Sprite, Texture } from 'pixi.js';

/** A texture whose top left corner lies `x, y` from the point at which it is drawn. */
export interface Picture {
  texture: Texture;
  x: number;
  y: number;
}

export interface DrawOptions {
  alpha?: number;
  scaleX?: number;
  /** The same as `scaleX` unless given. */
  scaleY?: number;
  rotation?: number;
  /** The canvas renderer keeps a copy of the picture for each tint, so use few. */
  tint?: string;
}

/** Sprites that are listed afresh every frame, back to front, so that nothing has to be added or removed. */
export class Layer {
  readonly container = new Container();
  readonly #pool: { sprite: Sprite; tint: string | undefined }[] = [];
  #used = 0;

  constructor(blendMode: BLEND_MODES = 'normal') {
    this.container.blendMode = blendMode;
  }

  draw(picture: Picture, x: number, y: number, manner: DrawOptions = {}): void {
    const { alpha = 1, scaleX = 1, scaleY = scaleX, rotation = 0, tint } = manner;
    if (alpha <= 0.01) return;
    const slot = this.#pool[this.#used] ?? { sprite: this.container.addChild(new Sprite()), tint: undefined };
    this.#pool[this.#used++] = slot;
    const { sprite } = slot;
    sprite.visible = true;
    sprite.texture = picture.texture;
    sprite.pivot.set(-picture.x, -picture.y);
    sprite.position.set(x, y);
    sprite.scale.set(scaleX, scaleY);
    sprite.rotation = rotation;
    sprite.alpha = Math.min(1, alpha);
    if (slot.tint !== tint) sprite.tint = tint ?? 0xffffff;
    slot.tint = tint;
  }

  /** Ends a frame's list. */
  finish(): void {
    for (const { sprite } of this.#pool.slice(this.#used)) {
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
    this.#used = 0;
  }
}
