// The template in packs/mu-import: which of MU's maps stands in for which of ours, and how it looks.
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { GROUNDS, PROP_SHAPES } from '../looks.ts';
import { blocksWalking } from '../maps/canvas.ts';
import { areaSchema, mapDescriptionSchema, propKind } from '../maps/outdoor/description.ts';
import { readYaml } from '../pack/files/read-yaml.ts';
import { defaultPackDir } from '../pack/layers.ts';
import { ContentError, type Problem } from '../pack/problems.ts';
import { id, share } from '../schema/common.ts';

/** An obstacle is a small patch of blocked tiles, and a barrier a large one. A chasm has no ground. */
const FOOTINGS = ['open', 'obstacle', 'barrier', 'chasm'] as const;
export type Footing = (typeof FOOTINGS)[number];

const coatSchema = z
  .strictObject({
    on: z.array(z.enum(FOOTINGS)).min(1),
    /** The whole map if left out. */
    within: areaSchema.optional(),
    /** The theme's open land if left out. */
    ground: z.enum(GROUNDS).optional(),
    /** On every blocked tile that people can walk up to, and on about `density` of the others. */
    cover: z.array(propKind).default([]),
    density: share.default(0.2),
  })
  .refine(
    ({ on, ground, cover }) =>
      !on.includes('open') ||
      !((ground && blocksWalking(ground)) || cover.some((kind) => PROP_SHAPES[kind].blocks !== 'nothing')),
    'must leave open tiles open',
  );
export type Coat = z.output<typeof coatSchema>;

const mapPlanSchema = z.strictObject({
  /** MU's number for it. */
  number: z.int().min(0),
  /** The template's `maps/ID.yaml`. */
  id,
  /** The template's other files whose posts stand on it. */
  alsoFits: z.array(z.string()).default([]),
  /** The file, such as `EncTerrain312.att`, that the client loads in place of the map's own during a battle. */
  battleFile: z.string().optional(),
  /** Tiles that are open whatever the file says. The client's file for peacetime blocks those that statues stand on. */
  opens: z.array(areaSchema).default([]),
  /** A tile gets the last that takes it in. */
  coats: z.array(coatSchema),
  /** Each is left out where the terrain is not blocked under all of it. */
  buildings: mapDescriptionSchema.shape.props,
});
export type MapPlan = z.output<typeof mapPlanSchema>;

function templateDir(): string {
  return join(dirname(defaultPackDir()), 'mu-import');
}

/** The files that an imported pack starts from. */
export function packTemplateDir(): string {
  return join(templateDir(), 'pack');
}

/** Throws a `ContentError` if the template is faulty. */
export function readTemplateFile<T>(file: string, schema: z.ZodType<T>): T {
  const problems: Problem[] = [];
  const read = readYaml(file, problems)?.parse(schema);
  if (!read) throw new ContentError(problems);
  return read.value;
}

export function loadPlans(): MapPlan[] {
  return readTemplateFile(join(templateDir(), 'plan.yaml'), z.array(mapPlanSchema));
}
