// Those who clear dungeons together become a company, and in time get a name.

import type { EntryKind } from '../../../content/society-line-keys.ts';
import { createRandom, pick } from '../../../kernel/random.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { DAY_MS } from '../../../kernel/time.ts';
import { GRUDGE } from '../../../sim/bots/acquaintances.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { RealmHooks } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isFreshKind, latestEntry, record } from '../../chronicle/index.ts';
import { PARTY_SIZE } from '../../parties/protocol.ts';
import type { Company } from '../state.ts';

const NAMED_AFTER_CLEARS = 4;
const HOURS_BETWEEN_NAMINGS = 1.5;
/** A company that has cleared nothing for this long is no more. */
const LASTS_MS = { unnamed: DAY_MS, named: 3 * DAY_MS };
const FAMED_EVERY_CLEARS = 20;

/** The one of which all but one are among these. */
export function companyOf({ state }: Realm, ids: readonly number[]): Company | undefined {
  if (ids.length > PARTY_SIZE) return undefined;
  return state.companies.find(({ members }) => members.filter((id) => ids.includes(id)).length >= PARTY_SIZE - 1);
}

export function companionsOf({ state, settings }: Realm, id: number): number[] {
  return settings.bots.ties ? state.companies.flatMap(({ members }) => (members.includes(id) ? members : [])) : [];
}

function inventName({ content, settings, state, seed, tick }: Realm): string | undefined {
  const { 'company.first': firsts = [], 'company.second': seconds = [] } = content.lines[settings.language];
  const taken = state.companies.flatMap(({ renown }) => renown?.name ?? []);
  // Two kinds of Foxes would be confused, so the second word is one of the least used.
  const uses = (word: string): number => taken.filter((name) => name.endsWith(` ${word}`)).length;
  const least = Math.min(...seconds.map(uses));
  const rarest = seconds.filter((word) => uses(word) === least);
  const names = firsts.flatMap((first) => rarest.map((second) => `${first} ${second}`));
  return pick(
    createRandom(seed, `company ${tick}`),
    names.filter((name) => !taken.includes(name)),
  );
}

function valuesOf(realm: Realm, { members, clears }: Company, company: string): Record<string, string> {
  return { company, names: members.map((id) => nameOf(realm, id)).join(', '), count: String(clears) };
}

export const noteCompany: RealmHooks['copyCleared'] = (realm, { map }, present) => {
  const members = present.map(({ summary }) => summary.id);
  if (members.length !== PARTY_SIZE) return;
  const company = companyOf(realm, members) ?? { members, clears: 0, clearedAt: 0, renown: null };
  if (company.clears === 0) realm.state.companies.push(company);
  Object.assign(company, { members, clears: company.clears + 1, clearedAt: realm.clock });
  const place = realm.content.maps.get(map)?.name ?? '';
  const { renown, clears } = company;
  if (renown && clears % FAMED_EVERY_CLEARS === 0)
    record(realm, {
      kind: 'company-famed',
      who: members,
      values: { ...valuesOf(realm, company, renown.name), place },
      causes: [renown.entry],
    });
  const hasPerson = members.some((id) => !realm.isBot(id));
  const isDue =
    !renown &&
    clears >= NAMED_AFTER_CLEARS &&
    (hasPerson || isFreshKind(realm, 'company-named', HOURS_BETWEEN_NAMINGS));
  const name = isDue && inventName(realm);
  if (!name) return;
  const causes = [
    latestEntry(realm, ({ kind, who }) => kind.startsWith('first-') && who.includes(present[0]?.summary.name ?? ''))
      ?.id,
  ];
  const { entry } = record(realm, {
    kind: 'company-named',
    who: members,
    values: { ...valuesOf(realm, company, name), place },
    causes,
  });
  company.renown = { name, entry: entry.id };
};

function end(realm: Realm, company: Company, kind: EntryKind, values: Record<string, string>, cause?: number): void {
  const { renown, members } = company;
  removeFrom(realm.state.companies, company);
  if (renown)
    record(realm, {
      kind,
      who: members,
      values: { ...valuesOf(realm, company, renown.name), ...values },
      causes: [renown.entry, cause],
    });
}

/** A grudge between two of its members ends it. */
export const breakUpCompanies: RealmHooks['tieMoved'] = (realm, { summary: holder }, { summary: doer }, tie) => {
  if (tie.strength > GRUDGE) return;
  for (const company of realm.state.companies.filter(
    ({ members }) => members.includes(holder.id) && members.includes(doer.id),
  ))
    end(realm, company, 'company-broken', { name: holder.name, other: doer.name }, tie.causes[0]?.entry);
};

export function endIdleCompanies(realm: Realm): void {
  for (const company of [...realm.state.companies])
    if (Math.abs(realm.clock - company.clearedAt) > LASTS_MS[company.renown ? 'named' : 'unnamed'])
      end(realm, company, 'company-parted', {});
}

export function leaveCompanies(realm: Realm, { summary: { id, name } }: Member): void {
  for (const company of realm.state.companies.filter(({ members }) => members.includes(id))) {
    if (company.renown)
      record(realm, {
        kind: 'company-farewell',
        who: company.members,
        values: { company: company.renown.name, name },
        causes: [company.renown.entry],
      });
    removeFrom(company.members, id);
  }
}
