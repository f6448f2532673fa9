// When a bot leaves a party.
import type { Settings } from '../../../content/settings.ts';
import { chance, createRandom } from '../../../kernel/random.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import type { Orders } from '../../../sim/bots/orders.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Party } from '../../parties/index.ts';
import type { LeaveReason } from '../../parties/protocol.ts';
import type { Membership } from '../state.ts';

export interface Standing {
  leaving: LeaveReason | null;
  /** The tick at which that could next change by itself. */
  reviewAt: number;
}

/** What a change of its own plan is told by. A manual intent that runs out is always a change. */
export function blockOf({ intent, place, source, until }: Orders): string {
  return `${intent} in ${place}${source === 'manual' ? ` until tick ${until}` : ''}`;
}

/** Keeps the bot's record of its party in step with the realm's. */
export function updateMembership(bot: BotRecord, party: Party | undefined, own: Orders, tick: number): void {
  if (!party) bot.membership = null;
  else if (bot.membership?.party !== party.id) {
    bot.membership = {
      party: party.id,
      joinedAt: tick,
      watchedFrom: tick,
      seen: blockOf(own),
      resolved: null,
      servedPerson: false,
    };
  }
}

/** The ticks for which this member has seen its leader idle, and flagged AFK (null while the flag is clear). */
export function absenceOf(
  realm: Realm,
  party: Party,
  { watchedFrom }: Membership,
): { idle: number; afk: number | null } {
  const afkSince = realm.roster.get(party.leader)?.afkSince ?? NEVER;
  const since = (tick: number): number => realm.tick - Math.max(tick, party.watchedFrom, watchedFrom);
  return { idle: since(party.activeAt), afk: afkSince === NEVER ? null : since(afkSince) };
}

/** For a member whose party someone else leads. It rolls for loyalty when that is due. */
export function standingOf(
  realm: Realm,
  settings: Settings['bots']['party'],
  bot: BotRecord,
  membership: Membership,
  party: Party,
  own: Orders,
  ledByPerson: boolean,
): Standing {
  const { tick, seed } = realm;
  const rollsFrom = membership.joinedAt + (ledByPerson ? ticks(settings.loyaltyAfterSeconds) : 0);
  const block = blockOf(own);
  // The planned step from a preparation into its activity is no change.
  if (bot.own?.next?.intent === own.intent && membership.seen === blockOf(bot.own)) membership.seen = block;
  if (block !== membership.seen && tick >= rollsFrom) {
    membership.seen = block;
    const stays = chance(createRandom(seed, `loyalty ${bot.id} ${tick}`), bot.personality.groupLoyalty);
    if (membership.resolved !== 'operator') membership.resolved = stays ? null : 'plan';
  }
  const { idle, afk } = absenceOf(realm, party, membership);
  const patience = afk === null ? ticks(settings.idleSeconds) - idle : ticks(settings.afkSeconds) - afk;
  const absent = afk === null ? 'idle' : 'afk';
  return {
    leaving: membership.resolved ?? (patience <= 0 ? absent : null),
    reviewAt: Math.min(...[rollsFrom, tick + patience].filter((due) => due > tick)),
  };
}
