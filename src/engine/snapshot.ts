import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Block } from '../bots/planner/day-plan.ts';
import type { PlannerState } from '../bots/planner/state.ts';
import type { Character } from '../protocol/bodies.ts';
import type { WorkRecord } from '../protocol/siege.ts';
import type { RealmState } from '../realm/state.ts';
import { recordsOf } from '../zone/castle/structures.ts';
import { type Mail, type Submission, travellersIn } from './mail.ts';
import type { SiteState } from './site.ts';

export const SNAPSHOT_FORMAT = 1;

/** Every owner's state between two ticks. It is plain data that JSON carries unchanged. */
export interface Snapshot {
  format: number;
  seed: number;
  tick: number;
  clock: number;
  nextTicket: number;
  submissions: Submission[];
  mail: Mail[];
  realm: RealmState;
  planner: PlannerState;
  sites: SiteState[];
}

const list = z.array(z.looseObject({}));
const versioned = z.looseObject({ format: z.int() });

/** Only this program writes snapshots, so the outline tells one from a damaged or foreign file. */
const outline = z.looseObject({
  seed: z.number(),
  tick: z.int().min(0),
  clock: z.number(),
  nextTicket: z.int(),
  submissions: list,
  mail: list,
  realm: z.looseObject({
    nextId: z.int(),
    members: list,
    parties: list,
    invitations: list,
    guilds: list,
    siege: z.looseObject({}),
    ledger: z.looseObject({}),
  }),
  planner: z.looseObject({ catalog: list, drafted: z.int(), bots: list }),
  sites: z.array(
    z.looseObject({
      pilots: list,
      zone: z.looseObject({ map: z.string(), characters: list, monsters: list, pets: list }),
    }),
  ),
});

function assertSnapshot(value: unknown): asserts value is Snapshot {
  const format = versioned.safeParse(value).data?.format;
  if (format !== undefined && format > SNAPSHOT_FORMAT) {
    throw new Error(
      `The realm was saved in format ${format} by a newer Muster; this one reads up to format ${SNAPSHOT_FORMAT}.`,
    );
  }
  const [issue] = versioned.and(outline).safeParse(value).error?.issues ?? [];
  if (issue) throw new Error(`The realm's snapshot is damaged at "${issue.path.join('.')}": ${issue.message}.`);
}

export function parseSnapshot(json: string): Snapshot {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    throw new Error("The realm's snapshot is damaged: it is not JSON.", { cause });
  }
  assertSnapshot(value);
  return value;
}

/** Covers everything that affects the future. How many inputs have been numbered does not. */
export function hashOf({ nextTicket: _, ...state }: Snapshot): string {
  const hash = createHash('sha256');
  // In parts, so that the text of the whole is never held at once.
  const { sites, planner, ...rest } = state;
  for (const part of [rest, { ...planner, bots: [] }, ...planner.bots, ...sites])
    hash.update(JSON.stringify(part, withSortedKeys));
  return hash.digest('hex');
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Wherever each is: in a zone, between owners, or offline. */
export function charactersIn({ sites, mail, realm }: Snapshot): Character[] {
  return [
    ...sites.flatMap(({ zone }) => zone.characters),
    ...travellersIn(mail),
    ...realm.members.flatMap(({ stored }) => stored ?? []),
  ];
}

export function dayPlanRecords({ planner }: Snapshot): { character: number; date: string; blocks: Block[] }[] {
  return planner.bots.flatMap(({ id, days }) => days.map(({ date, blocks }) => ({ character: id, date, blocks })));
}

export function structureRecords({ castle }: SiteState['zone']): WorkRecord[] {
  return castle ? recordsOf(castle) : [];
}
