import { removeFrom } from '../../../kernel/sorted.ts';
import { zoneOfCopy } from '../../../rules/annexes.ts';
import type { RealmHooks, RequestRules } from '../../../sim/realm/rules.ts';
import { dequeue, enqueue, entryOfGroup } from '../browser/queue.ts';
import { admit, boundCopy } from './admission.ts';
import { copyAt, noteMove } from './copies.ts';

export const INSTANCE_REQUESTS: RequestRules = {
  difficulty:
    (_realm, actor, { grade, players }) =>
    () => {
      actor.delving.wish = { grade, players };
    },
  queue: enqueue,
  unqueue(realm, actor) {
    const entry = entryOfGroup(realm, actor);
    if (!entry) return 'not-queued';
    return () => {
      const party = realm.parties.get(actor.party);
      // Otherwise the browser would at once look for replacements again.
      if (party && entry.replacing) party.browserCopy = null;
      dequeue(realm, entry, 'left');
    };
  },
};

export const REALM_HOOKS: Partial<RealmHooks> = {
  copyToWakeIn(realm, member, map) {
    const copy = boundCopy(realm, member, map)?.running ? admit(realm, member, map) : undefined;
    return typeof copy === 'object' ? zoneOfCopy(copy) : undefined;
  },
  moving: noteMove,
  leaderChanged(realm, party, leader) {
    // To a leader who takes over outside, no run has ended.
    if (!copyAt(realm, leader.zone)) delete party.matched;
  },
  leavingAlone(realm, member) {
    const entry = entryOfGroup(realm, member);
    return entry && (() => dequeue(realm, entry, 'left'));
  },
  deleted(realm, { summary: { id } }) {
    for (const entry of realm.state.queue.filter(({ leader }) => leader === id)) dequeue(realm, entry, 'dropped');
    for (const { locked } of realm.state.copies) removeFrom(locked, id);
  },
};
