import type { Figure, Ground } from '../../../src/game/reports/protocol.ts';
import { clamp, type Point } from '../../../src/kernel/geometry.ts';
import type { MapCamera } from './map-camera.ts';
import { markerOf } from './markers.ts';

const GOLD = '#f3e3b8';
const OUTLINE = '#14121c';
/** From this zoom on, characters have names and health bars; and from the second, monsters have names too. */
const NAMES_FROM = 5;
const MONSTER_NAMES_FROM = 16;
const LABEL_HEIGHT = 13;

export interface Picture {
  ground: Ground;
  terrain: HTMLCanvasElement;
  /** Where they are drawn, which is between tiles while they glide. */
  figures: Figure[];
  path: Point[];
  chosen: Figure | undefined;
  pointedAt: Figure | undefined;
}

/** Draws a zone through a camera. */
export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #camera: MapCamera;
  readonly #shapes = new Map<string, Path2D>();
  #taken: (Point & { reach: number })[] = [];

  constructor(pen: CanvasRenderingContext2D, camera: MapCamera) {
    this.#pen = pen;
    this.#camera = camera;
  }

  paint({ ground, terrain, figures, path, chosen, pointedAt }: Picture): void {
    const { width, height, zoom } = this.#camera;
    const pen = this.#pen;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.lineJoin = 'round';
    this.#taken = [];
    this.#paintTerrain(terrain);
    if (chosen) this.#paintPath([chosen, ...path]);
    const shown = figures.filter((figure) => this.#isOnScreen(figure));
    for (const figure of shown) this.#paintFigure(figure, false);
    if (chosen) this.#paintFigure(chosen, true);

    pen.font = 'bold 11px Verdana, sans-serif';
    for (const figure of [pointedAt, chosen]) if (figure) this.#name(figure, GOLD);
    for (const figure of shown) if (figure.kind === 'character' && !figure.bot) this.#name(figure, '#fff');
    for (const figure of shown) this.#taken.push({ ...this.#camera.toScreen(figure), reach: this.#radiusOf(figure) });
    pen.font = '700 12px Cinzel, serif';
    for (const spot of ground.spots) this.#label(spot.name, this.#camera.toScreen(spot), GOLD);
    pen.font = '10px Verdana, sans-serif';
    for (const figure of shown.toReversed()) {
      if (zoom >= (figure.kind === 'monster' || figure.kind === 'pet' ? MONSTER_NAMES_FROM : NAMES_FROM)) {
        this.#name(figure, '#e8e4da');
      }
    }
  }

  #isOnScreen(figure: Figure): boolean {
    const { x, y } = this.#camera.toScreen(figure);
    return x > -40 && y > -40 && x < this.#camera.width + 40 && y < this.#camera.height + 40;
  }

  #radiusOf(figure: Figure): number {
    return clamp(2.5 + this.#camera.zoom / 2.5, 3.5, 9) * markerOf(figure).size;
  }

  #paintTerrain(terrain: HTMLCanvasElement): void {
    const { zoom } = this.#camera;
    const corner = this.#camera.toScreen({ x: -0.5, y: -0.5 });
    const pen = this.#pen;
    pen.save();
    pen.transform(zoom, zoom / 2, -zoom, zoom / 2, corner.x, corner.y);
    pen.imageSmoothingEnabled = zoom < 3;
    // Dimmed, so that the figures stand out.
    pen.globalAlpha = 0.85;
    pen.drawImage(terrain, 0, 0);
    pen.restore();
  }

  #paintPath(path: Point[]): void {
    const pen = this.#pen;
    pen.beginPath();
    for (const { x, y } of path.map((tile) => this.#camera.toScreen(tile))) pen.lineTo(x, y);
    pen.setLineDash([5, 4]);
    this.#stroke(GOLD, 2);
    pen.setLineDash([]);
  }

  #paintFigure(figure: Figure, isChosen: boolean): void {
    const pen = this.#pen;
    const { shape, colour, numeral } = markerOf(figure);
    const { x, y } = this.#camera.toScreen(figure);
    const radius = this.#radiusOf(figure);
    const outline = this.#shapes.get(shape) ?? new Path2D(shape);
    this.#shapes.set(shape, outline);
    const isHollow = figure.health === 0 || ('open' in figure && figure.open);
    pen.save();
    pen.transform(radius, 0, 0, radius, x, y);
    pen.fillStyle = isHollow ? OUTLINE : colour;
    pen.fill(outline);
    pen.strokeStyle = isHollow ? colour : figure.kind === 'character' ? '#fff' : OUTLINE;
    pen.lineWidth = 1.2 / radius;
    pen.stroke(outline);
    pen.restore();
    if (numeral) {
      pen.font = `bold ${Math.round(1.5 * radius)}px Verdana, sans-serif`;
      pen.fillStyle = '#fff';
      pen.fillText(numeral, x, y + 1);
    }
    if (figure.health > 0 && figure.health < 1 && this.#camera.zoom >= NAMES_FROM) {
      pen.fillStyle = OUTLINE;
      pen.fillRect(x - radius - 2, y + radius + 2, 2 * radius + 4, 4);
      pen.fillStyle = '#8fe070';
      pen.fillRect(x - radius - 1, y + radius + 3, (2 * radius + 2) * figure.health, 2);
    }
    if (!isChosen) return;
    pen.beginPath();
    pen.arc(x, y, radius + 6, 0, 2 * Math.PI);
    this.#stroke(GOLD, 2);
  }

  #stroke(colour: string, width: number): void {
    this.#pen.strokeStyle = colour;
    this.#pen.lineWidth = width;
    this.#pen.stroke();
  }

  #name(figure: Figure, colour: string): void {
    const { x, y } = this.#camera.toScreen(figure);
    const text = 'level' in figure ? `${figure.name} ${figure.level}` : figure.name;
    this.#label(text, { x, y: y - this.#radiusOf(figure) - LABEL_HEIGHT + 2 }, colour);
  }

  /** It is left out if it would cover something that matters more. */
  #label(text: string, { x, y }: Point, colour: string): void {
    const pen = this.#pen;
    const reach = pen.measureText(text).width / 2 + 3;
    const covers = (other: Point & { reach: number }): boolean =>
      Math.abs(other.y - y) < LABEL_HEIGHT && Math.abs(other.x - x) < other.reach + reach;
    if (this.#taken.some(covers)) return;
    this.#taken.push({ x, y, reach });
    pen.strokeStyle = OUTLINE;
    pen.lineWidth = 3;
    pen.strokeText(text, x, y);
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
  }
}
