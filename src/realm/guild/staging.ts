import type { GuildStaging } from '../../protocol/inputs.ts';
import { accepted, type Outcome, refused } from '../../protocol/refusals.ts';
import type { Realm, Verdict } from '../realm.ts';
import { guildNamed } from './guilds.ts';
import {
  foundGuild,
  joinAlliance,
  joinGuild,
  objectionToAllying,
  objectionToFounding,
  objectionToJoining,
  setRank,
} from './membership.ts';

function judge(realm: Realm, staging: GuildStaging): Verdict {
  if (staging.type === 'create') {
    const master = realm.roster.get(staging.master);
    if (!master) return 'unknown-character';
    return objectionToFounding(realm, master, staging.guild) ?? (() => foundGuild(realm, master, staging.guild));
  }
  const guild = guildNamed(realm.state, staging.guild);
  if (!guild) return 'unknown-guild';
  if (staging.type === 'ally') {
    const ally = guildNamed(realm.state, staging.ally);
    if (!ally) return 'unknown-guild';
    return objectionToAllying(realm, guild, ally) ?? (() => joinAlliance(realm, guild, ally, ''));
  }
  const { who } = staging;
  const rank = staging.type === 'master' ? 'master' : staging.rank;
  const member = realm.roster.get(who);
  if (!member) return 'unknown-character';
  if (guild.master === who && rank === 'master') return () => undefined;
  // A member who is added again changes rank.
  if (member.guild === guild.id && guild.master !== who) return () => setRank(realm, guild, who, rank);
  return (
    objectionToJoining(realm, guild, member) ??
    (() => {
      joinGuild(realm, guild, member);
      if (rank !== 'member') setRank(realm, guild, who, rank);
    })
  );
}

/** It works on offline characters, and in a battle too. */
export function stageGuild(realm: Realm, staging: GuildStaging): Outcome {
  const verdict = judge(realm, staging);
  if (typeof verdict === 'string') return refused(verdict);
  verdict();
  return accepted();
}
