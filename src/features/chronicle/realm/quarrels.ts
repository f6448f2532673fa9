// What is worth an entry, of all that characters do to each other.

import type { EntryKind } from '../../../content/society-line-keys.ts';
import type { Deed } from '../../../protocol/people.ts';
import { FRIENDSHIP, GRUDGE } from '../../../sim/bots/acquaintances.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { RealmHooks } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Cause, Tie } from '../../ties/index.ts';
import { chiefCauseOf, strengthNow, tieOf } from '../../ties/index.ts';
import { SEEN } from '../state.ts';
import { isFreshKind, latestEntry, record } from './record.ts';

const WRONGS: Partial<Record<Deed, EntryKind>> = {
  insulted: 'insult',
  greed: 'greed',
  deserted: 'desertion',
  'broke-promise': 'broken-promise',
};
/** More of the same within this time belongs to the same story. */
const SAME_STORY_MS = 600_000;
/** It has been killed by the other more than once. */
const BLOOD_FEUD = -0.6;
const HOURS_BETWEEN_REVENGES = 2;

function valuesOf(realm: Realm, doer: Member, other: Member, { place, about }: Cause): Record<string, string> {
  const map = realm.content.maps.get(place ?? other.summary.map);
  return { name: doer.summary.name, other: other.summary.name, place: map?.name ?? '', ...(about && { item: about }) };
}

function noteWrong(realm: Realm, kind: EntryKind, victim: Member, doer: Member, tie: Tie, cause: Cause): void {
  const [by, to] = [doer.summary.id, victim.summary.id];
  const known = realm.state.chronicle.stories.findLast(
    ({ entry, wrong }) => entry.kind === kind && wrong?.by === by && realm.clock - entry.at < SAME_STORY_MS,
  );
  const earlier = latestEntry(
    realm,
    (entry) => entry.who[0] === doer.summary.name && Object.values(WRONGS).includes(entry.kind),
  );
  const causes = [earlier?.id, ...tie.causes.map(({ entry }) => entry)];
  const story = known ?? record(realm, { kind, who: [by, to], values: valuesOf(realm, doer, victim, cause), causes });
  story.wrong ??= { by, to: [] };
  if (!story.wrong.to.includes(to)) story.wrong.to.push(to);
  story.knownBy[to] = SEEN;
  cause.entry = story.entry.id;
}

function noteKilling(realm: Realm, victim: Member, killer: Member, cause: Cause): void {
  const grudge = tieOf(killer, victim.summary.id);
  if (!grudge || strengthNow(realm, grudge) > BLOOD_FEUD || chiefCauseOf(grudge)?.deed !== 'killed') return;
  const who = [killer.summary.id, victim.summary.id];
  if (!isFreshKind(realm, 'revenge', who.every((id) => realm.isBot(id)) ? HOURS_BETWEEN_REVENGES : 0.5)) return;
  const causes = grudge.causes.map(({ entry }) => entry);
  cause.entry = record(realm, {
    kind: 'revenge',
    who,
    values: valuesOf(realm, killer, victim, cause),
    causes,
  }).entry.id;
}

export const noteTie: RealmHooks['tieMoved'] = (realm, holder, doer, tie, before) => {
  const [cause] = tie.causes;
  if (!cause) return;
  const kind = WRONGS[cause.deed];
  const [isBots, who] = [realm.isBot(holder.summary.id), [doer.summary.id, holder.summary.id]];
  if (kind && tie.strength <= GRUDGE) noteWrong(realm, kind, holder, doer, tie, cause);
  else if (cause.deed === 'killed') noteKilling(realm, holder, doer, cause);
  else if (isBots && !realm.isBot(doer.summary.id) && before < FRIENDSHIP && tie.strength >= FRIENDSHIP) {
    const values = valuesOf(realm, doer, holder, cause);
    const isKnown = latestEntry(
      realm,
      (entry) =>
        entry.kind === 'friendship' && entry.values.name === values.name && entry.values.other === values.other,
    );
    if (!isKnown) record(realm, { kind: 'friendship', who, values });
  }
};
