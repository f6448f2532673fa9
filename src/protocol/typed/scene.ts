// Finds what a typed name stands for, among the things that a character can see.
import { type Codex, entryOf, type Table } from '../../content/content.ts';
import { quote } from '../../content/pack/problems.ts';
import { LANGUAGES } from '../../content/schema/common.ts';
import type { Npc } from '../../content/schema/creatures.ts';
import { type Translations, translate } from '../../content/translations.ts';
import type { WorldMap } from '../../content/world-map.ts';
import { nearest, type Point } from '../../kernel/geometry.ts';
import { nameKey } from '../../kernel/names.ts';
import type { EntityView, View } from '../views.ts';
import { inBothLanguages, rejectionOf } from './words.ts';

export interface Scene {
  content: Codex & { maps: Table<Pick<WorldMap, 'id' | 'name' | 'stops'>>; translations: Translations };
  view: Pick<View, 'map' | 'self' | 'entities'>;
}

/** Makes `Grey Wolf` and `grey-wolf` the same. */
function slugOf(name: string): string {
  return nameKey(name).replace(/[\s-]+/g, '-');
}

/** In any language, whichever the player reads. */
function isCalled({ translations }: Scene['content'], name: string, slug: string): boolean {
  return (
    slugOf(name) === slug || LANGUAGES.some((language) => slugOf(translate(translations, language, name)) === slug)
  );
}

/** The id of the entry with this id or name. An unknown one passes, for the engine to refuse. */
export function idIn(content: Scene['content'], kind: keyof Codex | 'maps', typed: string): string {
  const table: Table<{ id: string; name?: string }> = content[kind];
  const slug = slugOf(typed);
  if (table.has(slug)) return slug;
  return [...table.values()].find(({ name }) => name !== undefined && isCalled(content, name, slug))?.id ?? slug;
}

function namesOf(content: Scene['content'], entity: Exclude<EntityView, { kind: 'character' }>): string[] {
  switch (entity.kind) {
    case 'monster':
    case 'pet':
      return [entity.name, entity.monster];
    case 'structure':
      return [entity.name, entity.structure, `${entity.structure} ${entity.number}`, entity.name.replace(/ \d+$/, '')];
    case 'fitting':
      return [entity.name, entity.fitting, `${entity.fitting} ${entity.number}`];
    case 'npc':
      return [entryOf(content.npcs, entity.npc).name, entity.npc];
    case 'node':
      return [entryOf(content.resources, entity.resource).name, entity.resource];
    case 'ferry':
    case 'mark':
      return [];
  }
}

function selfIn(view: Scene['view']): EntityView {
  const self = view.entities.find(({ id }) => id === view.self.id);
  if (!self) throw rejectionOf('offline');
  return self;
}

export function nearestTo<T extends Point>(view: Scene['view'], candidates: Iterable<T>): T | undefined {
  return nearest(selfIn(view), candidates);
}

export type Preference = (entity: EntityView) => boolean;

const isLiving: Preference = (entity) => !('life' in entity) || entity.life === 'alive';

/** A number is an id. Of those with a name it is the nearest, looking at the preferred ones first. */
export function entityNamed({ content, view }: Scene, typed: string, preferred: Preference = isLiving): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  const slug = slugOf(typed);
  const named = view.entities.filter((entity) =>
    entity.kind === 'character'
      ? slugOf(entity.name) === slug
      : namesOf(content, entity).some((name) => isCalled(content, name, slug)),
  );
  const entity = nearestTo(view, named.filter(preferred)) ?? nearestTo(view, named);
  if (entity) return entity.id;
  throw inBothLanguages('no-target', {
    en: `You see nothing called ${quote(typed)}.`,
    de: `Du siehst nichts, was ${quote(typed)} heißt.`,
  });
}

export function nearestEntity({ view }: Scene, wanted: Preference): number {
  const entity = nearestTo(view, view.entities.filter(wanted));
  if (!entity) throw rejectionOf('no-target');
  return entity.id;
}

export function selectedTarget({ view }: Scene): number {
  const self = selfIn(view);
  if (!('target' in self) || self.target === null) throw rejectionOf('no-target');
  return self.target;
}

export type Trade = NonNullable<Npc['vendor']>;

/** The nearest that suits, or else the nearest of all, whose refusal says what is wrong. */
export function nearestVendor({ content, view }: Scene, suits: (trade: Trade) => boolean): number {
  const vendors = view.entities.flatMap((entity) => {
    const trade = entity.kind === 'npc' ? entryOf(content.npcs, entity.npc).vendor : null;
    return trade ? [{ ...entity, trade }] : [];
  });
  const suitable = vendors.filter(({ trade }) => suits(trade));
  const vendor = nearestTo(view, suitable) ?? nearestTo(view, vendors);
  if (!vendor) throw rejectionOf('no-vendor');
  return vendor.id;
}
