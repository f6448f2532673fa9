// What is worth an entry, of all that characters achieve.

import { NOBODY } from '../../../protocol/bodies.ts';
import { FRIENDSHIP } from '../../../sim/bots/acquaintances.ts';
import type { RealmHandlers, RealmHooks } from '../../../sim/realm/rules.ts';
import { leaderOf } from '../../parties/index.ts';
import { strengthNow } from '../../ties/index.ts';
import type { Happening } from './record.ts';
import { isFreshKind, latestEntry, record, recordFirst } from './record.ts';

const HOURS_BETWEEN_FINDS = 3;

export const noteClear: RealmHooks['copyCleared'] = (realm, { map: id, difficulty: { grade } }, present) => {
  const [map, first] = [realm.content.maps.get(id), present[0]];
  if (!map || !first) return;
  const leader = leaderOf(realm, first).summary;
  const ids = present.map(({ summary }) => summary.id);
  const values = { name: leader.name, place: map.name, count: String(ids.length) };
  const { firsts } = realm.state.chronicle;
  recordFirst(realm, `clear ${id} ${grade}`, {
    kind: grade === 'heroic' ? 'first-heroic' : map.kind === 'raid' ? 'first-raid' : 'first-clear',
    who: [...new Set([leader.id, ...ids])],
    values,
    causes: [firsts[`clear ${id} normal`]],
    witnesses: map.kind === 'raid' ? 'everyone' : [],
  });
  for (const { summary } of present.filter((member) => !realm.isBot(member.summary.id)))
    recordFirst(realm, `dungeon of ${summary.id}`, {
      kind: 'first-dungeon',
      who: [summary.id],
      values: { ...values, name: summary.name },
      witnesses: ids,
    });
};

/** A bot's find counts if it is the first of its kind, and a bot's level if a person would care. */
export const noteNotable: NonNullable<RealmHandlers['notable']> = (realm, { kind, doers, witnesses, values }) => {
  const doer = realm.roster.get(doers[0] ?? NOBODY);
  if (!doer) return;
  const { id, name } = doer.summary;
  const happening: Happening = { kind, who: doers, values: { ...values, name }, witnesses };
  if (kind === 'world-boss') {
    if (!realm.isBot(id) || isFreshKind(realm, kind, 6)) record(realm, { ...happening, witnesses: 'everyone' });
  } else if (!realm.isBot(id)) {
    const causes = [
      latestEntry(realm, (entry) => entry.kind === kind && kind === 'milestone' && entry.who[0] === name)?.id,
    ];
    record(realm, { ...happening, causes });
  } else if (kind === 'rare-find') {
    if (isFreshKind(realm, kind, HOURS_BETWEEN_FINDS)) recordFirst(realm, `find ${values.item}`, happening);
  } else if (doer.ties.some((tie) => !realm.isBot(tie.id) && strengthNow(realm, tie) >= FRIENDSHIP))
    record(realm, happening);
};
