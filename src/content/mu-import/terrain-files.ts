// Finds and reads a map's terrain among an operator's files.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeReadError } from '../pack/files/read-yaml.ts';
import type { Problem } from '../pack/problems.ts';
import { type AttForm, decodeAtt, type MuTerrain, requireSize } from './att.ts';
import type { MapPlan } from './plan.ts';

export interface TerrainFile {
  path: string;
  terrain: MuTerrain;
  /** Where the client has another file for battles, that is the `terrain`, and this is its usual one. */
  peacetime: MuTerrain | null;
}

/** The client's comes first, since it is what players see. */
const FORMS: readonly AttForm[] = ['client', 'server'];

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function fileName(form: AttForm, mapNumber: number): string {
  return `${form === 'client' ? 'Enc' : ''}Terrain${mapNumber + 1}.att`;
}

/** These files come from Windows, where letter case means nothing. */
function entriesNamed(folder: string, name: string): string[] {
  return readdirSync(folder)
    .filter((entry) => entry.toLowerCase() === name.toLowerCase())
    .sort()
    .map((entry) => join(folder, entry));
}

/** Null, with the reason added to `problems`, if it is missing or cannot be used. */
export function readTerrainFile(
  source: string,
  { number: mapNumber, battleFile }: MapPlan,
  problems: Problem[],
): TerrainFile | null {
  const refuse = (file: string, message: string): null => {
    problems.push({ file, line: 1, field: '', message });
    return null;
  };
  const world = `World${mapNumber + 1}`;
  const folders = [source, ...entriesNamed(source, world).filter(isFolder)];
  const [found] = FORMS.flatMap((form) =>
    folders.flatMap((folder) => entriesNamed(folder, fileName(form, mapNumber))).map((path) => ({ path, form })),
  );
  if (!found)
    return refuse(
      join(source, fileName('server', mapNumber)),
      `there is no such file, nor ${fileName('client', mapNumber)}, here or in ${world}`,
    );
  const decode = (path: string): MuTerrain | null => {
    if (isFolder(path)) return refuse(path, 'this is a folder, not a file');
    try {
      // Before it is read, as it could be of any size.
      requireSize(found.form, statSync(path).size);
      return decodeAtt(readFileSync(path), found.form, mapNumber);
    } catch (error) {
      return refuse(path, describeReadError(error));
    }
  };
  const usual = decode(found.path);
  const [path] = battleFile && found.form === 'client' ? entriesNamed(dirname(found.path), battleFile) : [];
  if (path === undefined) return usual && { path: found.path, terrain: usual, peacetime: null };
  const terrain = decode(path);
  return usual && terrain && { path, terrain, peacetime: usual };
}
