// Bots speak to a person unasked only now and then, and not at all if the person has said so.
import { NEVER, ticks } from '../../../kernel/time.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { tell } from '../../../sim/realm/realm.ts';
import type { RequestRule } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isIgnoring } from '../../friends/index.ts';
import { hasGrudge } from './lookup.ts';

const APPROACH_EVERY = ticks(600);

export function mayApproach({ tick }: Realm, { zone, wantsApproaches, approachedAt }: Member): boolean {
  return zone !== null && wantsApproaches && (approachedAt === NEVER || tick - approachedAt >= APPROACH_EVERY);
}

/** Gives whether the bot may do so, now or after a delay. If it may, no other may for a while. */
export function claimApproach(realm: Realm, bot: number, person: Member, delay = 0): boolean {
  const self = realm.roster.get(bot);
  if (!self?.zone || !mayApproach(realm, person) || isIgnoring(person, self)) return false;
  if (hasGrudge(realm, bot, person.summary.id)) return false;
  person.approachedAt = realm.tick + delay;
  return true;
}

export const setApproaches: RequestRule<'approaches'> =
  (realm, actor, { on }) =>
  () => {
    actor.wantsApproaches = on;
    tell(realm, [actor.summary.id], { type: 'APPROACHES_SET', actor: actor.summary.name, on });
  };
