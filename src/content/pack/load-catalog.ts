import { z } from 'zod';
import type { Content, Table } from '../content.ts';
import { type CatalogEntry, catalogEntrySchema } from '../schema/bots.ts';
import { checkCatalogEntry, type Target } from './checks/check-references.ts';
import { DraftTable } from './draft/draft-table.ts';
import { optionalFileExists } from './files/optional-file.ts';
import type { Origin } from './files/origin.ts';
import { readYaml } from './files/read-yaml.ts';
import { ContentError, type Problem, quote } from './problems.ts';
import { adviceOn } from './suggestion.ts';

export const NO_WEIGHT = 'at least one catalog entry needs a weight above 0, or bots would have nothing to plan';

export function hasWeight(catalog: readonly CatalogEntry[]): boolean {
  return catalog.some(({ weight }) => weight > 0);
}

/** The parts are checked one by one, so that a fault in one hides none in another. A heading alone reads as null. */
const outlineSchema = z.strictObject({
  weights: z.record(z.string(), z.unknown()).nullish(),
  entries: z.array(z.unknown()).nullish(),
});

function targetOf(noun: string, table: Table<unknown>): Target {
  return {
    expect(id: string, origin: Origin): void {
      if (!table.has(id)) origin.report(`there is no ${noun} ${quote(id)}${adviceOn(id, [...table.keys()])}`);
    },
  };
}

function overlay(content: Content, file: Origin): CatalogEntry[] | null {
  const outline = file.parse(outlineSchema)?.value;
  if (!outline) return null;

  const table = new DraftTable('catalog entry', catalogEntrySchema);
  for (const entry of content.catalog) table.put(entry.id, file, entry);
  table.beginLayer();
  if (outline.entries) table.readList(file.at('entries'));
  for (const entry of table.entries()) {
    checkCatalogEntry(entry, targetOf('map', content.maps), targetOf('profession', content.professions));
  }

  const weights = new Map<string, number | undefined>();
  for (const id of Object.keys(outline.weights ?? {})) {
    const origin = file.at('weights', id);
    table.expect(id, origin);
    weights.set(id, origin.parse(catalogEntrySchema.shape.weight)?.value);
  }
  const catalog = table.values().map((entry) => ({ ...entry, weight: weights.get(entry.id) ?? entry.weight }));
  if (table.isWhole() && !hasWeight(catalog)) file.at('weights').report(NO_WEIGHT);
  return catalog;
}

/** The pack's catalog with the operator's file, if there is one, laid over it. Throws a `ContentError`. */
export function loadCatalog(content: Content, file: string | null): CatalogEntry[] {
  if (file === null || !optionalFileExists(file)) return [...content.catalog];
  const problems: Problem[] = [];
  const origin = readYaml(file, problems);
  const catalog = origin && overlay(content, origin);
  if (!catalog || problems.length > 0) throw new ContentError(problems);
  return catalog;
}

function summaryOf({ intent, hours: [first, last], levels: [lowest, highest] }: CatalogEntry): string {
  return `${intent}, ${first}:00 to ${last}:59, levels ${lowest} to ${highest}`;
}

/** The file that a new realm gets. It changes nothing, so the pack's weights apply until the operator edits one. */
export function catalogTemplate(content: Content): string {
  const weightOf = ({ id, weight }: CatalogEntry): string => `${id}: ${weight}`;
  const width = Math.max(...content.catalog.map((entry) => weightOf(entry).length));
  const weights = content.catalog.map((entry) => `  # ${weightOf(entry).padEnd(width)}  # ${summaryOf(entry)}`);
  return `# How this realm's bots spend their days. Each hour of a day plan is drawn by weight from the entries that fit.
# Upgrades leave this file alone. After an edit, run "clientless adventure reload" in the console.
# Days that are already planned stay as they are.

# To change a weight, remove the "# " before it and edit the number. 0 turns the entry off.
weights:
${weights.join('\n')}

# Entries of your own. One with the id of an entry above replaces it.
entries:
  # - id: midnight-revels
  #   intent: social
  #   weight: 20
  #   mapKinds: [capital]
  #   hours: [23, 1]
`;
}
