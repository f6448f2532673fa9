// Between the engine's state and the JSON that is stored.
import { z } from 'zod';
import { complete } from '../features/schemas.ts';
import { upgrade, type Versions } from '../kernel/slices.ts';
import { type Snapshot, snapshotSchema } from '../sim/engine/stored/snapshot.ts';
import { SLICES, VERSIONS } from './slices.ts';

/** Format 1 has every slice at version 1. From format 2 on, a snapshot says which versions it has. */
export const FORMAT = 2;

const headerSchema = z.looseObject({ format: z.int(), versions: z.record(z.string(), z.int().min(1)).default({}) });

/** What was stored cannot be read, and trying again will not help. */
export class Damaged extends Error {
  override readonly name = 'Damaged';
}

export interface StoredSnapshot {
  snapshot: Snapshot;
  /** As it was stored. The journal that goes on from it has the same. */
  versions: Versions;
}

export function withHeader<T extends object>(snapshot: T): { format: number; versions: Versions } & T {
  return { format: FORMAT, versions: VERSIONS, ...snapshot };
}

/**
 * The engine runs on with a field too many, such as one that a plug-in wrote, or with a bot's command that is beyond
 * a player's limits. So a realm is not locked for those, and keeps them. `schemaFaults` holds our own code to all of it.
 */
function isHarmless(issue: z.core.$ZodIssue): boolean {
  if (issue.code === 'invalid_union') return issue.errors.some((issues) => issues.every(isHarmless));
  return issue.code === 'unrecognized_keys' || issue.code === 'too_big' || issue.code === 'too_small';
}

function describe({ path, message }: z.core.$ZodIssue): string {
  return `at "${path.join('.')}": ${message}`;
}

function assertFits<T>(schema: z.ZodType<T>, value: unknown, what: string): asserts value is T {
  const issue = schema.safeParse(value).error?.issues.find((each) => !isHarmless(each));
  if (issue) throw new Damaged(`${what} is damaged ${describe(issue)}.`);
}

function parseJson(json: string, what: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new Damaged(`${what} is damaged: it is not JSON.`, { cause });
  }
}

function upgraded<T>(schema: z.ZodType<T>, stored: unknown, versions: Versions, what: string): T {
  const value = upgrade(SLICES, versions, schema, stored);
  assertFits(schema, value, what);
  return value;
}

/** Reads what was stored under these versions. `what` names it in an error. */
export function parseStored<T>(schema: z.ZodType<T>, json: string, versions: Versions, what: string): T {
  return upgraded(schema, parseJson(json, what), versions, what);
}

export function parseSnapshot(json: string): StoredSnapshot {
  const what = "The realm's snapshot";
  const header = headerSchema.safeParse(parseJson(json, what));
  if (!header.success) throw new Damaged(`${what} is damaged: it does not say its format.`);
  const { format, versions, ...state } = header.data;
  if (format > FORMAT)
    throw new Error(
      `The realm was saved in format ${format} by a newer Muster; this one reads up to format ${FORMAT}.`,
    );
  const newer = Object.entries(versions).find(([name, version]) => version > (VERSIONS[name] ?? 0));
  if (newer) throw new Error(`The realm was saved by a newer Muster, with version ${newer[1]} of "${newer[0]}".`);
  return { snapshot: upgraded(complete(snapshotSchema), state, versions, what), versions };
}

/** A copy that shares nothing, as a save and a load would make it. */
export function copyOf(snapshot: Snapshot): Snapshot {
  return parseSnapshot(JSON.stringify(withHeader(snapshot))).snapshot;
}

/** Each is a sentence about something in it that its schemas do not allow. */
export function schemaFaults(snapshot: Snapshot): string[] {
  return (
    complete(snapshotSchema)
      .safeParse(snapshot)
      .error?.issues.map((issue) => `The state is wrong ${describe(issue)}.`) ?? []
  );
}
