// The guild commands, each a check and then a step that cannot fail.

import { remember } from '../../../kernel/bounded.ts';
import { ask, notify } from '../../../kernel/hooks.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { ticks } from '../../../kernel/time.ts';
import type { CommandOf } from '../../../protocol/commands.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { countIn } from '../../../rules/bag.ts';
import { goodsOf, holdsItems, isNothing, shift } from '../../../rules/goods.ts';
import { refusalForChosenName } from '../../../rules/lookalikes.ts';
import type { RequestResult } from '../../../sim/realm/parcels.ts';
import { nameOf, type Realm, tell } from '../../../sim/realm/realm.ts';
import type { RequestRules } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isIgnoring } from '../../friends/index.ts';
import { RANKS, type Rank } from '../protocol.ts';
import type { Guild, GuildInvitation } from '../state.ts';
import { allianceOf, guildById, guildNamed, rankIn } from './lookup.ts';
import {
  foundGuild,
  joinAlliance,
  joinGuild,
  leaveAlliance,
  leaveGuild,
  refusalForAllying,
  refusalForFounding,
  refusalForJoining,
  setRank,
} from './membership.ts';
import { mayTakeOver } from './succession.ts';

/** A bank holds this many kinds of item. */
const BANK_SLOTS = 60;
const MOST_SUITORS = 8;

/** Checks that the actor has at least this rank in a guild. */
export function asRank(realm: Realm, actor: Member, least: Rank, rule: (guild: Guild) => RequestResult): RequestResult {
  const guild = guildById(realm.state, actor.guild);
  if (!guild) return 'no-guild';
  if (RANKS.indexOf(rankIn(guild, actor.summary.id)) <= RANKS.indexOf(least)) return rule(guild);
  return least === 'master' ? 'not-master' : 'not-officer';
}

function upon(realm: Realm, actor: Member, name: string, rule: (other: Member) => RequestResult): RequestResult {
  const other = realm.roster.named(name);
  if (!other) return 'unknown-character';
  if (other === actor) return 'yourself';
  return other.guild === actor.guild ? rule(other) : 'not-in-guild';
}

function lockOf(realm: Realm, ...guilds: Guild[]): Refusal | null {
  return ask(realm.hooks.refusalToChange, realm, guilds) ?? null;
}

export function guildInvitationTo({ state }: Realm, id: number): GuildInvitation | undefined {
  return state.guildInvitations.find(({ to, applied }) => to === id && !applied);
}

function applicationOf({ state }: Realm, { summary }: Member): GuildInvitation | undefined {
  return state.guildInvitations.find(({ to, applied }) => to === summary.id && applied);
}

function expiryIn({ tick, settings }: Realm): number {
  return tick + ticks(settings.party.invitationSeconds);
}

function endOffer(
  realm: Realm,
  actor: Member,
  { type, name }: CommandOf<'guild-decline' | 'guild-revoke'>,
): RequestResult {
  return asRank(realm, actor, 'master', (guild) => {
    const other = guildNamed(realm.state, name);
    if (!other) return 'unknown-guild';
    const declines = type === 'guild-decline';
    const [leader, ally] = declines ? [other, guild] : [guild, other];
    if (!ally.suitors.includes(leader.id)) return 'no-offer';
    return () => {
      const offer = { actor: actor.summary.name, guild: leader.name, ally: ally.name };
      removeFrom(ally.suitors, leader.id);
      tell(realm, [leader.master, ally.master], {
        type: declines ? 'ALLIANCE_DECLINED' : 'ALLIANCE_REVOKED',
        ...offer,
      });
    };
  });
}

export const GUILD_REQUESTS: RequestRules = {
  'guild-found': (realm, actor, { name }) =>
    refusalForFounding(realm, actor, name) ??
    refusalForChosenName(
      name,
      realm.state.guilds.map((guild) => guild.name),
    ) ??
    (() => foundGuild(realm, actor, name)),
  'guild-invite': (realm, actor, { name }) =>
    asRank(realm, actor, 'assistant', (guild) => {
      const guest = realm.roster.named(name);
      if (!guest?.zone) return guest ? 'offline' : 'unknown-character';
      if (isIgnoring(guest, actor)) return 'ignored';
      const { id: to, name: target } = guest.summary;
      const { id: from, name: inviter } = actor.summary;
      const objection = refusalForJoining(realm, guild, guest) ?? lockOf(realm, guild);
      if (objection || guildInvitationTo(realm, to)) return objection ?? 'already-invited';
      return () => {
        realm.state.guildInvitations.push({ guild: guild.id, from, to, expires: expiryIn(realm) });
        tell(realm, [from, to], { type: 'GUILD_INVITED', actor: inviter, target, guild: guild.name });
      };
    }),
  'guild-answer'(realm, actor, { accept }) {
    const invitation = guildInvitationTo(realm, actor.summary.id);
    const guild = invitation && guildById(realm.state, invitation.guild);
    if (!guild) return 'no-invitation';
    if (accept)
      return refusalForJoining(realm, guild, actor) ?? lockOf(realm, guild) ?? (() => joinGuild(realm, guild, actor));
    return () => {
      const { from, to } = invitation;
      removeFrom(realm.state.guildInvitations, invitation);
      tell(realm, [from, to], {
        type: 'GUILD_DECLINED',
        actor: actor.summary.name,
        target: nameOf(realm, from),
        guild: guild.name,
      });
    };
  },
  'guild-apply'(realm, actor, { name }) {
    const officer = realm.roster.named(name);
    if (!officer?.zone) return officer ? 'offline' : 'unknown-character';
    const { id: from, name: target } = officer.summary;
    const { id: to, name: applicant } = actor.summary;
    const guild = guildById(realm.state, officer.guild);
    if (!guild || rankIn(guild, from) === 'member') return 'not-an-officer';
    if (isIgnoring(officer, actor)) return 'ignored';
    const objection = refusalForJoining(realm, guild, actor) ?? lockOf(realm, guild);
    if (objection || applicationOf(realm, actor)) return objection ?? 'already-applied';
    return () => {
      realm.state.guildInvitations.push({ guild: guild.id, from, to, expires: expiryIn(realm), applied: true });
      tell(realm, [from, to], { type: 'GUILD_APPLIED', actor: applicant, target, guild: guild.name });
    };
  },
  'guild-admit': (realm, actor, { name, accept }) =>
    asRank(realm, actor, 'assistant', (guild) => {
      const guest = realm.roster.named(name);
      const application = guest && applicationOf(realm, guest);
      if (!guest || application?.guild !== guild.id) return 'no-application';
      if (accept)
        return refusalForJoining(realm, guild, guest) ?? lockOf(realm, guild) ?? (() => joinGuild(realm, guild, guest));
      return () => {
        const refusal = { actor: actor.summary.name, target: guest.summary.name, guild: guild.name };
        removeFrom(realm.state.guildInvitations, application);
        tell(realm, [actor.summary.id, application.to], { type: 'GUILD_REFUSED', ...refusal });
      };
    }),
  'guild-leave': (realm, actor) =>
    asRank(realm, actor, 'member', (guild) => {
      if (guild.master === actor.summary.id && guild.members.length > 1) return 'master-stays';
      return lockOf(realm, guild) ?? (() => leaveGuild(realm, guild, actor, 'left'));
    }),
  'guild-kick': (realm, actor, { name }) =>
    asRank(realm, actor, 'assistant', (guild) =>
      upon(realm, actor, name, (other) => {
        if (guild.master !== actor.summary.id && rankIn(guild, other.summary.id) !== 'member') return 'outranked';
        return lockOf(realm, guild) ?? (() => leaveGuild(realm, guild, other, 'kicked'));
      }),
    ),
  'guild-rank': (realm, actor, { name, rank }) =>
    asRank(realm, actor, 'master', (guild) =>
      upon(realm, actor, name, (other) => () => setRank(realm, guild, other.summary.id, rank)),
    ),
  'guild-take-over': (realm, actor) =>
    asRank(realm, actor, 'member', (guild) => {
      const { id } = actor.summary;
      return mayTakeOver(realm, guild, id) ? () => setRank(realm, guild, id, 'master') : 'master-present';
    }),
  'guild-ally': (realm, actor, { name }) =>
    asRank(realm, actor, 'master', (guild) => {
      const other = guildNamed(realm.state, name);
      if (!other) return 'unknown-guild';
      const accepts = guild.suitors.includes(other.id);
      const [leader, ally] = accepts ? [other, guild] : [guild, other];
      const objection = refusalForAllying(realm, leader, ally) ?? lockOf(realm, leader, ally);
      if (objection) return objection;
      if (accepts) return () => joinAlliance(realm, leader, ally, actor.summary.name);
      return () => {
        if (!ally.suitors.includes(leader.id)) remember(ally.suitors, leader.id, MOST_SUITORS);
        const offer = { actor: actor.summary.name, guild: leader.name, ally: ally.name };
        tell(realm, [leader.master, ally.master], { type: 'ALLIANCE_OFFERED', ...offer });
      };
    }),
  'guild-decline': endOffer,
  'guild-revoke': endOffer,
  'guild-unally': (realm, actor, { name }) =>
    asRank(realm, actor, 'master', (guild) => {
      const followers = allianceOf(realm.state, guild).filter(({ id, alliance }) => id !== alliance);
      const leads = guild.alliance === guild.id;
      if (name !== null && !leads) return 'not-alliance-leader';
      // When the leading guild leaves, the alliance ends.
      const named = name === null ? null : guildNamed(realm.state, name);
      const leaving = followers.filter((other) => (name === null ? leads || other === guild : other === named));
      if (leaving.length === 0) return 'no-alliance';
      return (
        lockOf(realm, guild) ??
        (() => {
          for (const ally of leaving) leaveAlliance(realm, ally, actor.summary.name);
        })
      );
    }),
  'guild-deposit': (realm, actor, command) =>
    asRank(realm, actor, 'member', ({ bank, name, members }) => {
      const goods = goodsOf(command);
      const newKinds = goods.items.filter(({ item }) => countIn(bank.items, item) === 0).length;
      if (newKinds > 0 && bank.items.length + newKinds > BANK_SLOTS) return 'bank-full';
      return () => {
        shift(bank, bank.items, goods, 1);
        tell(realm, members, { type: 'GUILD_DEPOSIT', actor: actor.summary.name, guild: name, ...goods });
      };
    }),
  'guild-withdraw': (realm, actor, command) =>
    asRank(realm, actor, 'assistant', (guild) => {
      const { bank, name, members } = guild;
      const goods = goodsOf(command);
      if (isNothing(goods)) return 'nothing-named';
      if (bank.zen < goods.zen || !holdsItems(bank.items, goods)) return 'not-in-bank';
      return {
        payOut() {
          shift(bank, bank.items, goods, -1);
          tell(realm, members, { type: 'GUILD_WITHDRAWAL', actor: actor.summary.name, guild: name, ...goods });
          notify(realm.hooks.withdrawn, realm, guild, actor, goods);
          return goods;
        },
      };
    }),
};

export function expireGuildInvitations({ state, tick }: Realm): void {
  while (tick >= (state.guildInvitations[0]?.expires ?? Number.POSITIVE_INFINITY)) state.guildInvitations.shift();
}
