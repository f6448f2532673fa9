// What a run of a dungeon or raid does to the ties among those who make it.

import { removeFrom } from '../../../kernel/sorted.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { RealmHooks } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { partyOf } from '../../parties/index.ts';
import { PARTY_SIZE } from '../../parties/protocol.ts';
import { tieOf } from './lookup.ts';
import { impress } from './ties.ts';

/** Leaving this soon after a wipe is walking out on it. */
const DESERTION_WITHIN = ticks(180);

/** In a raid, only those who know each other grow closer. */
export function noteClear(realm: Realm, { map }: { map: string }, present: readonly Member[]): void {
  for (const holder of present)
    for (const { summary: other } of present)
      if (present.length <= PARTY_SIZE || tieOf(holder, other.id))
        impress(realm, holder.summary.id, other.id, { deed: 'cleared', place: map });
}

export function noteWipe(realm: Realm, { fallen, map }: { fallen: number; map: string }): void {
  const { state, tick } = realm;
  const party = partyOf(realm, fallen)?.id;
  state.wipes = state.wipes.filter((wipe) => tick < wipe.until && wipe.party !== party);
  if (party !== undefined) state.wipes.push({ party, map, until: tick + DESERTION_WITHIN });
}

/** Only the first to go deserts, and only those who are still inside hold it against them. */
export const noteDesertion: RealmHooks['parting'] = (realm, party, leaver, reason) => {
  const wipe = realm.state.wipes.find((each) => each.party === party.id && realm.tick < each.until);
  // One who leaves while offline is being deleted, and nobody can keep a tie to it.
  if (!wipe || reason !== 'left' || leaver.zone === null) return;
  removeFrom(realm.state.wipes, wipe);
  for (const id of party.members.filter((other) => realm.roster.get(other)?.summary.map === wipe.map))
    impress(realm, id, leaver.summary.id, { deed: 'deserted', place: wipe.map });
};
