import { accepted, type Outcome, refused } from '../../../protocol/refusals.ts';
import type { InputHandlers } from '../../../sim/engine/rules.ts';
import type { Realm, RealmCheckResult } from '../../../sim/realm/realm.ts';
import type { GuildStaging } from '../protocol.ts';
import { guildNamed } from './lookup.ts';
import {
  foundGuild,
  joinAlliance,
  joinGuild,
  refusalForAllying,
  refusalForFounding,
  refusalForJoining,
  setRank,
} from './membership.ts';

function judge(realm: Realm, staging: GuildStaging): RealmCheckResult {
  if (staging.type === 'create') {
    const master = realm.roster.get(staging.master);
    if (!master) return 'unknown-character';
    return refusalForFounding(realm, master, staging.guild) ?? (() => foundGuild(realm, master, staging.guild));
  }
  const guild = guildNamed(realm.state, staging.guild);
  if (!guild) return 'unknown-guild';
  if (staging.type === 'ally') {
    const ally = guildNamed(realm.state, staging.ally);
    if (!ally) return 'unknown-guild';
    return refusalForAllying(realm, guild, ally) ?? (() => joinAlliance(realm, guild, ally, ''));
  }
  const { who } = staging;
  const rank = staging.type === 'master' ? 'master' : staging.rank;
  const member = realm.roster.get(who);
  if (!member) return 'unknown-character';
  if (guild.master === who && rank === 'master') return () => undefined;
  // A member who is added again changes rank.
  if (member.guild === guild.id && guild.master !== who) return () => setRank(realm, guild, who, rank);
  return (
    refusalForJoining(realm, guild, member) ??
    (() => {
      joinGuild(realm, guild, member);
      if (rank !== 'member') setRank(realm, guild, who, rank);
    })
  );
}

/** It works on offline characters, and in a battle too. */
export function stageGuild(realm: Realm, staging: GuildStaging): Outcome {
  const result = judge(realm, staging);
  if (typeof result === 'string') return refused(result);
  result();
  return accepted();
}

export const GUILD_INPUTS: InputHandlers = {
  guild({ realm }, { staging }) {
    const { messages } = realm.outbox;
    const earlier = messages.length;
    const outcome = stageGuild(realm, staging);
    for (const message of messages.slice(earlier)) if (message.type === 'badge') message.staged = true;
    return outcome;
  },
};
