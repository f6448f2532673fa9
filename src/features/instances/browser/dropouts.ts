// Members who fall out of a group that the browser looks after.
import { ticks } from '../../../kernel/time.ts';
import { zoneOfCopy } from '../../../rules/annexes.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Party } from '../../parties/index.ts';
import { NO_PARTY, part } from '../../parties/index.ts';
import type { Copy } from '../state.ts';

/** A member who has gone offline keeps its seat for this long. */
const GRACE = ticks(60);

/** The copy that the browser took the party to, while its leader is there with a boss still to fight. */
export function runUnderWay(realm: Realm, party: Party): Copy | undefined {
  const copy = party.browserCopy === null ? undefined : realm.state.copies.find(({ id }) => id === party.browserCopy);
  return copy && !copy.cleared && realm.roster.get(party.leader)?.zone === zoneOfCopy(copy) ? copy : undefined;
}

/** Frees the seats of those who stay offline while their party is queued, or on a run of the browser's. */
export function dropAbsentees(realm: Realm): void {
  const { state, roster, tick } = realm;
  for (const party of [...state.parties]) {
    const needed = runUnderWay(realm, party) || state.queue.some(({ leader }) => leader === party.leader);
    const offline = needed ? party.members.filter((id) => roster.get(id)?.zone === null) : [];
    party.absent = offline.map((id) => party.absent.find((absence) => absence.id === id) ?? { id, since: tick });
    for (const { id, since } of party.absent) {
      const member = roster.get(id);
      if (member?.party === party.id && tick - since >= GRACE) part(realm, party, member, 'left');
    }
  }
}

/** Whoever the browser took in, and now has no group, is put back where it was taken from. */
export function bringBack({ state, roster, outbox }: Realm): void {
  for (const { inside, difficulty } of state.copies) {
    for (const who of difficulty.players > 1 ? inside : []) {
      const member = roster.get(who);
      if (member?.party === NO_PARTY && member.summary.returnTo)
        outbox.messages.push({ type: 'return', who, ticket: null });
    }
  }
}
