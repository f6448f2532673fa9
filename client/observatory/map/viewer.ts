import type { Figure, Ground, ZoneReport } from '../../../src/game/reports/protocol.ts';
import { distance, type Point } from '../../../src/kernel/geometry.ts';
import { MapCamera } from './map-camera.ts';
import { Painter } from './painter.ts';
import { paintTerrain } from './terrain.ts';

export const REPORT_MS = 400;
/** Someone who has moved farther than this between two reports was carried, and does not glide. */
const LONGEST_GLIDE = 12;
const FOLLOWING_ZOOM = 12;
const CASTLE_CLOSE_UP = 2.2;
const PICK_PIXELS = 16;

export interface ViewState {
  ground: Ground;
  report: ZoneReport;
  /** A character's name. */
  chosen: string;
  following: boolean;
}

/** Keeps a canvas showing a zone, with figures that glide from one report to the next. It draws only on a change. */
export class Viewer {
  readonly camera = new MapCamera();
  readonly #canvas: HTMLCanvasElement;
  readonly #painter: Painter | null;
  readonly #resizing = new ResizeObserver(() => this.redraw());
  #viewState: ViewState | null = null;
  #terrain: HTMLCanvasElement | null = null;
  #figures: Figure[] = [];
  #origins = new Map<number, Point>();
  #glideBegan = 0;
  #pointer: Point | null = null;
  #frame: number | null = null;

  constructor(canvas: HTMLCanvasElement) {
    const pen = canvas.getContext('2d');
    this.#canvas = canvas;
    this.#painter = pen && new Painter(pen, this.camera);
    this.#resizing.observe(canvas);
  }

  close(): void {
    this.#resizing.disconnect();
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
  }

  show(viewState: ViewState): void {
    const last = this.#viewState;
    this.#viewState = viewState;
    this.#measure();
    if (last?.ground.id !== viewState.ground.id) {
      this.#terrain = paintTerrain(viewState.ground);
      if (!viewState.following) this.#openOn(viewState);
    }
    if (viewState.following && !last?.following) this.camera.zoom = Math.max(this.camera.zoom, FOLLOWING_ZOOM);
    if (last?.report !== viewState.report) {
      const stayed = last?.report.zone === viewState.report.zone ? this.#figures : [];
      this.#origins = new Map(stayed.map((figure) => [figure.id, figure]));
      this.#glideBegan = performance.now();
    }
    this.redraw();
  }

  fit(): void {
    if (this.#viewState) this.camera.fit(this.#viewState.ground);
    this.redraw();
  }

  point(pixel: Point | null): void {
    this.#pointer = pixel;
    this.redraw();
  }

  /** The nearest character within reach of the pixel, or else the nearest other figure. */
  figureAt(pixel: Point): Figure | undefined {
    const gapTo = (figure: Figure): number => distance(this.camera.toScreen(figure), pixel);
    const near = this.#figures.filter((figure) => gapTo(figure) <= PICK_PIXELS).sort((a, b) => gapTo(a) - gapTo(b));
    return near.find(({ kind }) => kind === 'character') ?? near[0];
  }

  redraw(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      this.#draw();
    });
  }

  /** A castle's map opens on its gates and statues, and any other as a whole. */
  #openOn({ ground, report }: ViewState): void {
    const works = report.figures.filter(({ kind }) => kind === 'gate' || kind === 'statue');
    this.camera.fit(ground);
    if (works.length === 0) return;
    const mean = (axis: keyof Point): number => works.reduce((sum, work) => sum + work[axis], 0) / works.length;
    this.camera.centre = { x: mean('x'), y: mean('y') };
    this.camera.magnify(CASTLE_CLOSE_UP);
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const pixels = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    Object.assign(this.camera, { width, height });
    if (this.#canvas.width !== pixels.width || this.#canvas.height !== pixels.height)
      Object.assign(this.#canvas, pixels);
  }

  #draw(): void {
    if (!this.#viewState || !this.#terrain) return;
    const { ground, report, following } = this.#viewState;
    const share = Math.min(1, (performance.now() - this.#glideBegan) / REPORT_MS);
    this.#figures = report.figures.map((figure) => {
      const from = this.#origins.get(figure.id);
      const gap = from ? distance(from, figure) : 0;
      if (!from || share === 1 || gap === 0 || gap > LONGEST_GLIDE) return figure;
      this.redraw();
      return { ...figure, x: from.x + (figure.x - from.x) * share, y: from.y + (figure.y - from.y) * share };
    });
    const wanted = this.#viewState.chosen.toLowerCase();
    const chosen = this.#figures.find(({ kind, name }) => kind === 'character' && name.toLowerCase() === wanted);
    if (chosen && following) this.camera.centre = { x: chosen.x, y: chosen.y };
    this.#measure();
    const pointedAt = this.#pointer ? this.figureAt(this.#pointer) : undefined;
    this.#canvas.style.cursor = pointedAt?.kind === 'character' ? 'pointer' : '';
    this.#painter?.paint({
      ground,
      terrain: this.#terrain,
      figures: this.#figures,
      path: report.path,
      chosen,
      pointedAt,
    });
  }
}
