// From a folder of MU terrain files to a pack. It is made and checked aside, so a refusal leaves nothing behind.

import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Point } from '../../kernel/geometry.ts';
import { refusalOf, requireEmpty } from '../authoring/folders.ts';
import { drawnDescriptionSchema } from '../maps/drawn/drawn-description.ts';
import { tilesOf } from '../maps/outdoor/land.ts';
import { reachFrom } from '../maps/reach.ts';
import { loadPack } from '../pack/load-pack.ts';
import { ContentError, type Problem } from '../pack/problems.ts';
import { SWATCH_FILE, swatchImage } from '../tiled/swatches.ts';
import { tiledText } from '../tiled/write-tiled.ts';
import { BLOCKED } from '../world-map.ts';
import type { MuTerrain } from './att.ts';
import { fitPosts, nearestSuitable } from './fit-posts.ts';
import { loadPlans, type MapPlan, packTemplateDir, readTemplateFile } from './plan.ts';
import { canvasOf, drawTerrain } from './scenery.ts';
import { isFolder, readTerrainFile, type TerrainFile } from './terrain-files.ts';

export interface ImportedMap {
  id: string;
  name: string;
  /** The terrain file that it was made from. */
  from: string;
}

interface Source extends TerrainFile {
  plan: MapPlan;
}

function mapFile({ id }: MapPlan): string {
  return join('maps', `${id}.yaml`);
}

function opened(terrain: MuTerrain, { opens, number }: MapPlan): MuTerrain {
  const [canvas, flags, chasm] = [canvasOf(terrain, number), terrain.flags.slice(), [...terrain.chasm]];
  for (const index of opens.flatMap((area) => tilesOf(canvas, area)).map((tile) => canvas.index(tile))) {
    flags[index] = (flags[index] ?? 0) & ~BLOCKED;
    chasm[index] = false;
  }
  return { ...terrain, flags, chasm };
}

function readSources(folder: string): Source[] {
  if (!isFolder(folder)) throw refusalOf(folder, 'there is no such folder');
  const problems: Problem[] = [];
  const sources = loadPlans().flatMap((plan) => {
    const file = readTerrainFile(folder, plan, problems);
    return file ? [{ ...file, terrain: opened(file.terrain, plan), plan }] : [];
  });
  if (problems.length > 0) throw new ContentError(problems);
  return sources;
}

function writeMap(pack: string, { plan, terrain, peacetime, path }: Source): ImportedMap {
  const { id, name, theme, tiles, entry } = readTemplateFile(
    join(packTemplateDir(), mapFile(plan)),
    drawnDescriptionSchema,
  );
  writeFileSync(join(pack, 'maps', tiles), tiledText(drawTerrain(terrain, plan, theme)));

  const fit = (file: string, suits: (tile: Point) => boolean): void =>
    writeFileSync(join(pack, file), fitPosts(readFileSync(join(packTemplateDir(), file), 'utf8'), suits));
  const canvas = canvasOf(terrain, plan.number);
  // A client must be able to walk to a post at all times.
  const usual = peacetime ? canvasOf(peacetime, plan.number) : canvas;
  const isOpen = (tile: Point): boolean => canvas.walkable(tile) && usual.walkable(tile);
  const isReached = reachFrom(canvas, [nearestSuitable(entry, isOpen)]);
  fit(mapFile(plan), (tile) => isOpen(tile) && isReached(tile));
  for (const file of plan.alsoFits) fit(file, isOpen);
  return { id, name, from: path };
}

/** The template is sound, so whatever is wrong with the pack is put down to the terrain file behind it. */
function check(pack: string, sources: readonly Source[]): void {
  const blamed = (problem: Problem): Problem => {
    const source = sources.find(({ plan }) =>
      [mapFile(plan), ...plan.alsoFits].some((file) => join(pack, file) === problem.file),
    );
    if (!source) return problem;
    const message = `this does not look like MU map ${source.plan.number}: ${problem.field}: ${problem.message}`;
    return { file: source.path, line: 1, field: '', message };
  };
  try {
    loadPack(pack);
  } catch (error) {
    throw error instanceof ContentError ? new ContentError(error.problems.map(blamed)) : error;
  }
}

/** Copies rather than renames: `dir` may be on another disk, or be the working directory. */
function deliver(pack: string, dir: string): void {
  const created = mkdirSync(dir, { recursive: true });
  const names = readdirSync(pack);
  try {
    for (const name of names) cpSync(join(pack, name), join(dir, name), { recursive: true });
  } catch (error) {
    const written = created === undefined ? names.map((name) => join(dir, name)) : [created];
    for (const path of written) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

/** Throws a `ContentError` that names every file which is missing or faulty. */
export function importMu(source: string, dir: string): ImportedMap[] {
  requireEmpty(dir);
  const sources = readSources(source);
  const pack = mkdtempSync(join(tmpdir(), 'muster-import-'));
  try {
    cpSync(packTemplateDir(), pack, { recursive: true });
    writeFileSync(join(pack, 'maps', SWATCH_FILE), swatchImage());
    const maps = sources.map((each) => writeMap(pack, each));
    check(pack, sources);
    deliver(pack, dir);
    return maps;
  } finally {
    rmSync(pack, { recursive: true, force: true });
  }
}
