import type { Rgb } from '../model/colour.ts';
import { cos, saturate, sin, times } from '../model/maths.ts';
import { noise } from '../model/noise.ts';
import type { Layer } from '../subjects.ts';
import { type DepthMap, MARGIN, type SeenFace, type ViewMatrix } from './depth-map.ts';
import { type FaceLight, lightFace, unproject } from './lighting.ts';
import { createPixels, type Pixels } from './pixels.ts';

export interface Finish {
  /** The opacity of the silhouette's dark rim. */
  outline: number;
  /** The strength of a light at the viewer. */
  fill: number;
  /** Whether snow lies on what faces up. */
  snowy: boolean;
}

export interface Exposure {
  view: DepthMap;
  sun: DepthMap;
  sunView: ViewMatrix;
  /** Samples per pixel of the world, along each axis. */
  scale: number;
}

const SNOW: Rgb = [192, 208, 238];
const TAP_COUNT = 6;
const tapReach = (tap: number): number => 4 + (tap % 2) * 4;
const TAP_X = Int32Array.from(times(TAP_COUNT, (tap) => Math.round(cos(tap * 60 + 15) * tapReach(tap))));
const TAP_Y = Int32Array.from(times(TAP_COUNT, (tap) => Math.round(sin(tap * 60 + 15) * tapReach(tap))));

/** Turns depth maps into colours, averaging two by two samples into each pixel. */
class Shader {
  private red = 0;
  private green = 0;
  private blue = 0;
  private coverage = 0;
  private readonly lights: (FaceLight | null)[];

  constructor(
    private readonly exposure: Exposure,
    private readonly finish: Finish,
  ) {
    this.lights = exposure.view.faces.map(() => null);
  }

  render(): Layer<Pixels> {
    const { view } = this.exposure;
    const image = createPixels(view.width / 2, view.height / 2);
    const { data } = image;
    const inset = MARGIN - 2;
    for (let row = inset; row < view.height - inset; row += 2) {
      for (let column = inset; column < view.width - inset; column += 2) {
        this.red = this.green = this.blue = this.coverage = 0;
        for (let corner = 0; corner < 4; corner++) this.addSample(column + (corner & 1), row + (corner >> 1));
        if (this.coverage === 0) continue;
        const out = (row * image.width + column) * 2;
        data[out] = this.red / this.coverage;
        data[out + 1] = this.green / this.coverage;
        data[out + 2] = this.blue / this.coverage;
        data[out + 3] = this.coverage * 64;
      }
    }
    return { image, x: view.left / 2, y: view.top / 2 };
  }

  private addSample(column: number, row: number): void {
    const { faceAt, faces, width } = this.exposure.view;
    const sample = row * width + column;
    const own = faceAt[sample];
    const id =
      own || faceAt[sample - 2] || faceAt[sample + 2] || faceAt[sample - 2 * width] || faceAt[sample + 2 * width];
    if (!id) return;
    const face = faces[id - 1];
    if (!face) return;
    if (!own) {
      this.addOutline(face.solid.material.colour);
      return;
    }
    const light = this.lights[id - 1] ?? lightFace(face, this.finish.fill);
    this.lights[id - 1] = light;
    const { colour, glows } = light.material;
    if (glows) this.add(colour[0], colour[1], colour[2], 1);
    else this.addSurface(column, row, face, light);
  }

  private addOutline(beside: Rgb): void {
    this.add(beside[0] * 0.16 + 6, beside[1] * 0.16 + 6, beside[2] * 0.16 + 6, this.finish.outline);
  }

  private addSurface(column: number, row: number, face: SeenFace, light: FaceLight): void {
    const { view, scale } = this.exposure;
    const { material, normal, steepness, sky, sun } = light;
    const sample = row * view.width + column;
    const point = unproject(
      (column + view.left) / scale,
      (row + view.top) / scale,
      (view.nearness[sample] ?? 0) / scale,
    );
    const x = point[0];
    const y = point[1];
    const z = point[2];
    // Stepping off the surface keeps it from shadowing itself.
    const sunlit = this.inShadow(x + normal[0] * 0.04, y + normal[1] * 0.04, z + normal[2] * 0.04) ? 0.1 : 1;
    const snowedOn =
      this.finish.snowy && normal[2] > 0.25 && normal[2] + (noise(x * 3 + z * 5, y * 3 + z * 2) - 0.5) * 0.6 > 0.52;
    const colour = snowedOn ? SNOW : material.colour;
    let shade = 0.8 + 0.2 * saturate(z * 1.6) - this.occlusion(sample, face);
    if (material.texture && !snowedOn) {
      const upright = steepness > 0.2;
      shade *= material.texture(upright ? (x * normal[1] - y * normal[0]) / steepness : x, upright ? z / steepness : y);
    }
    const gloss = light.gloss * sunlit;
    this.add(
      Math.min(255, (colour[0] * (sky[0] + sun[0] * sunlit) + gloss) * shade),
      Math.min(255, (colour[1] * (sky[1] + sun[1] * sunlit) + gloss) * shade),
      Math.min(255, (colour[2] * (sky[2] + sun[2] * sunlit) + gloss) * shade),
      1,
    );
  }

  private inShadow(x: number, y: number, z: number): boolean {
    const { sun, sunView } = this.exposure;
    const { column, row, nearness } = sunView;
    const across = (x * column[0] + y * column[1] + z * column[2] - sun.left + 0.5) | 0;
    const down = (x * row[0] + y * row[1] + z * row[2] - sun.top + 0.5) | 0;
    return (sun.nearness[down * sun.width + across] ?? 0) > (z + 0.03) * nearness[2];
  }

  /** Darkens creases, by looking for neighbours that stand proud of this face's plane. */
  private occlusion(sample: number, { slopeX, slopeY }: SeenFace): number {
    const { nearness, width } = this.exposure.view;
    const own = nearness[sample] ?? 0;
    let total = 0;
    for (let tap = 0; tap < TAP_COUNT; tap++) {
      const dx = TAP_X[tap] ?? 0;
      const dy = TAP_Y[tap] ?? 0;
      const proud = (nearness[sample + dy * width + dx] ?? 0) - own - dx * slopeX - dy * slopeY;
      if (proud > 2) total += Math.min(proud * 0.006, 0.06);
    }
    return total;
  }

  private add(red: number, green: number, blue: number, weight: number): void {
    this.red += red * weight;
    this.green += green * weight;
    this.blue += blue * weight;
    this.coverage += weight;
  }
}

export function shadeBody(exposure: Exposure, finish: Finish): Layer<Pixels> {
  return new Shader(exposure, finish).render();
}
