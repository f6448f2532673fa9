import type { Mark, Mesh } from '../model/mesh.ts';
import { RISE, tileToPixel } from '../projection.ts';
import { type Emitter, PORTRAIT_SIZE, type Sprite } from '../subjects.ts';
import { DepthMap } from './depth-map.ts';
import { groundShadow } from './ground-shadow.ts';
import { NEARNESS_PER_TILE, sunView, viewView } from './lighting.ts';
import { crop, type Pixels, trim } from './pixels.ts';
import { type Finish, shadeBody } from './shade.ts';

const SUPERSAMPLING = 2;

/** Actors get a firm outline and a fill light, so that they stand out from the scenery. */
export const ACTOR: Finish = { outline: 0.85, fill: 0.36, snowy: false };
export const SCENERY: Finish = { outline: 0.4, fill: 0.26, snowy: false };

const view = new DepthMap();
const sun = new DepthMap();

function toEmitter({ kind, centre: [x, y, z] }: Mark, zoom: number): Emitter[] {
  const pixel = tileToPixel(x, y);
  return kind === 'head' ? [] : [{ kind, x: pixel.x * zoom, y: (pixel.y - z * RISE) * zoom }];
}

export function bake(mesh: Mesh, finish: Finish, zoom = 1): Sprite<Pixels> {
  const { solids, marks } = mesh.flatten();
  const scale = zoom * SUPERSAMPLING;
  const exposure = { view, sun, sunView: sunView(scale), scale };
  view.draw(solids, viewView(scale));
  sun.draw(solids, exposure.sunView);
  return {
    body: trim(shadeBody(exposure, finish)),
    shadow: trim(groundShadow(sun)),
    emitters: marks.flatMap((each) => toEmitter(each, zoom)),
  };
}

/** Frames the model's `head` mark. The model is tipped back, because the view looks down on it. */
export function bakePortrait(model: Mesh): Sprite<Pixels> {
  const posed = model.pitch(16).yaw(28);
  const head = posed.flatten().marks.find((each) => each.kind === 'head');
  if (!head) throw new Error('The model has no head mark to frame.');
  const half = PORTRAIT_SIZE / 2;
  const zoom = half / (head.radius * NEARNESS_PER_TILE);
  const [x, y, z] = head.centre;
  const { x: across, y: down } = tileToPixel(x, y);
  const { body } = bake(posed, ACTOR, zoom);
  const framed = crop(
    body,
    Math.round(across * zoom) - half,
    Math.round((down - z * RISE) * zoom) - half,
    PORTRAIT_SIZE,
    PORTRAIT_SIZE,
  );
  return { body: { image: framed.image, x: 0, y: 0 }, shadow: null, emitters: [] };
}
