import { Container, type Renderer, RendererType, Texture } from 'pixi.js';
import type { SpriteBaker } from '../../art/sprite-baker.ts';
import { Camera } from './camera.ts';
import { FULL_DAY } from './daylight.ts';
import { Brush, type Brushes } from './drawing/brush.ts';
import { Layer } from './drawing/layer.ts';
import { createRenderer } from './drawing/renderer.ts';
import { TextureCache } from './drawing/texture-cache.ts';
import { TextCache } from './labels/text-cache.ts';

/** The canvas, its layers and its pictures. It outlasts characters and connections, so nothing is baked twice. */
export class Stage {
  readonly camera = new Camera();
  readonly textures: TextureCache;
  readonly textCache: TextCache;
  /** Back to front. All but the labels are in the world's pixels. */
  readonly layers = {
    ground: new Layer(),
    shadows: new Layer(),
    floor: new Layer(),
    drawables: new Layer(),
    sky: new Layer('multiply'),
    air: new Layer(),
    light: new Layer('add'),
    labels: new Layer(),
  };
  readonly brushes: Brushes = {
    floor: new Brush(this.layers.floor),
    air: new Brush(this.layers.air),
    light: new Brush(this.layers.light),
  };
  /** Benchmarks read these from the canvas. `characters` are those drawn on the screen. */
  readonly gauges = { frames: 0, characters: 0, baking: 0, spriteBytes: 0 };
  readonly #renderer: Renderer;
  readonly #root = new Container();
  readonly #world = new Container();

  static async open(baker: SpriteBaker): Promise<Stage> {
    // Text is painted once, so its font has to be there first. A fallback will do if it fails.
    const [renderer] = await Promise.all([
      createRenderer(),
      document.fonts.load('bold 16px Cinzel').catch(reportError),
    ]);
    return new Stage(renderer, baker);
  }

  private constructor(renderer: Renderer, baker: SpriteBaker) {
    this.#renderer = renderer;
    this.textures = new TextureCache(baker);
    this.textCache = new TextCache(renderer.resolution);
    const { labels, ...inWorld } = this.layers;
    this.#world.addChild(...Object.values(inWorld).map(({ container }) => container));
    this.#root.addChild(this.#world, labels.container);
    Object.assign(renderer.canvas, { gauges: this.gauges });
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  /** Without a graphics card, half the frames leave time for baking. */
  get shortestFrameMs(): number {
    return this.#renderer.type === RendererType.CANVAS ? 30 : 0;
  }

  /** Shows what has been drawn on the layers since the last call, in this light. */
  present(tint: string): void {
    const { camera, layers } = this;
    const { screen } = this.#renderer;
    if (screen.width !== camera.width || screen.height !== camera.height)
      this.#renderer.resize(camera.width, camera.height);
    const white = { texture: Texture.WHITE, x: 0, y: 0 };
    const sky = camera.view(2);
    if (tint !== FULL_DAY) layers.sky.draw(white, sky.x, sky.y, { scaleX: sky.width, scaleY: sky.height, tint });
    // The canvas renderer carries its last blend mode into the next frame, so each ends with a plain sprite.
    layers.labels.draw(white, -1, -1);
    for (const layer of Object.values(layers)) layer.finish();
    this.#world.position.copyFrom(camera.origin);
    this.#world.scale.set(camera.zoom);
    this.#renderer.render(this.#root);
    this.gauges.frames++;
    this.gauges.baking = this.textures.baking;
    this.gauges.spriteBytes = this.textures.bytes;
  }
}
