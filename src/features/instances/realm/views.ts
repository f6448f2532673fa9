import { NOBODY } from '../../../protocol/bodies.ts';
import type { SelfView } from '../../../protocol/views.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { leaderOf } from '../../parties/index.ts';
import { entryOfGroup } from '../browser/queue.ts';

export function instanceView(realm: Realm, viewer: Member): Pick<SelfView, 'queue' | 'difficulty' | 'lockouts'> {
  const entry = entryOfGroup(realm, viewer);
  const offered = realm.state.offers.some(({ leaders }) => leaders.includes(entry?.leader ?? NOBODY));
  return {
    queue: entry
      ? {
          map: entry.map,
          since: entry.since,
          missing: entry.missing && { ...entry.missing },
          offered,
          stalled: entry.levels === 'asked',
        }
      : null,
    difficulty: { ...leaderOf(realm, viewer).delving.wish },
    lockouts: realm.state.copies
      .filter(({ locked }) => locked.includes(viewer.summary.id))
      .map(({ map, difficulty, resetsAt }) => ({ map, grade: difficulty.grade, resets: resetsAt })),
  };
}
