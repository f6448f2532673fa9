// What guilds own, through a crash, an upgrade and a change of pack.
import { z } from 'zod';
import { summaryOf } from '../../protocol/bodies.ts';
import { changeBag } from '../../rules/bag.ts';
import { recordGoods } from '../../rules/ledger.ts';
import type { Holding } from '../../sim/engine/holdings/holdings.ts';
import type { Reinstating } from '../../sim/engine/holdings/reinstate.ts';
import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import { giveBack, sift } from '../../sim/engine/reconcile/items.ts';
import type { HoldingRules } from '../../sim/engine/rules.ts';
import { charactersIn } from '../../sim/engine/stored/snapshot.ts';
import type { RealmState } from '../../sim/realm/state.ts';
import { NO_GUILD } from './protocol.ts';
import { badgeOf, guildById } from './realm/lookup.ts';
import type { Guild } from './state.ts';
import { guildSchema } from './state.ts';

export const guildHoldingSchema = z.strictObject({ type: z.literal('guild'), id: z.number(), guild: guildSchema });

function holdingsOf({ guilds }: RealmState): Holding[] {
  return guilds.map((guild) => ({ type: 'guild', id: guild.id, guild }));
}

function reinstateGuilds({ snapshot, recorded, translate }: Reinstating): void {
  const { realm } = snapshot;
  for (const { bank } of realm.guilds) recordGoods(realm.ledger, bank, -1);
  realm.guilds = recorded.ofType('guild').flatMap(({ guild }): Guild[] => {
    const members = translate(guild.members);
    const master = translate([guild.master])[0] ?? members[0];
    const assistants = translate(guild.assistants).filter((id) => id !== master);
    return master === undefined ? [] : [{ ...guild, master, assistants, members }];
  });
  const guilds = new Set(realm.guilds.map(({ id }) => id));
  for (const guild of realm.guilds) {
    recordGoods(realm.ledger, guild.bank, 1);
    if (!guilds.has(guild.alliance)) guild.alliance = guild.id;
  }
  realm.nextGuild = Math.max(realm.nextGuild, ...[...guilds].map((id) => id + 1));

  const guildOf = new Map(realm.guilds.flatMap(({ id, members }) => members.map((member) => [member, id])));
  for (const member of realm.members) member.guild = guildOf.get(member.summary.id) ?? NO_GUILD;
  realm.guildInvitations = realm.guildInvitations.filter(({ guild, to }) => guilds.has(guild) && !guildOf.has(to));
  snapshot.mail = snapshot.mail.filter(({ type }) => type !== 'badge');
  for (const character of charactersIn(snapshot))
    character.badge = badgeOf(realm, { guild: guildOf.get(character.id) ?? NO_GUILD, summary: summaryOf(character) });
}

export const GUILD_HOLDINGS: HoldingRules = {
  stored: ({ realm }) => holdingsOf(realm),
  live: ({ coordinator }) => holdingsOf(coordinator.realm.state),
  reinstate: reinstateGuilds,
};

export function reconcileBanks(reconciliation: Reconciliation): void {
  const { realm } = reconciliation.snapshot;
  giveBack(reconciliation, 'guild', (id, { item, count }) => {
    const bank = guildById(realm, id)?.bank;
    if (bank) changeBag(bank.items, item, count);
    return bank !== undefined;
  });
  for (const { id, bank } of realm.guilds) bank.items = sift(reconciliation, { holder: 'guild', id }, bank.items);
}

declare module '../../sim/extensions.ts' {
  interface Holdings {
    guilds: z.output<typeof guildHoldingSchema>;
  }
}
