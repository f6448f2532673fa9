import type { LineKind } from '../../sim/console-line.ts';
import { residentCalled } from '../../sim/console-line.ts';
import { tieViewsOf } from './realm/lookup.ts';

export const TIES_LINE: LineKind = {
  keywords: 'clientless ties',
  usage: 'clientless ties WHO',
  summary: 'Shows whom a bot or a person knows: the strength of each tie, from -1 to 1, and its causes.',
  read(words) {
    const who = words.next('WHO');
    return (host) => {
      const { realm } = host.realm.engine.world.coordinator;
      const member = realm.roster.get(residentCalled(host, who).id);
      return { ties: member ? tieViewsOf(realm, member) : [] };
    };
  },
};
