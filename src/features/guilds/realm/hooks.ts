import type { Goods } from '../../../protocol/goods.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { RealmHooks } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { NO_GUILD } from '../protocol.ts';
import type { Guild } from '../state.ts';
import { allianceOf, badgeOf, guildById } from './lookup.ts';

export const REALM_HOOKS: Partial<RealmHooks> = {
  arriving({ state }, member, { character }) {
    character.badge = badgeOf(state, member);
    return undefined;
  },
  listenersOf({ state }, speaker, channel) {
    if (channel !== 'guild' && channel !== 'alliance') return undefined;
    const guild = guildById(state, speaker.guild);
    if (!guild) return 'no-guild';
    return channel === 'alliance' ? allianceOf(state, guild).flatMap(({ members }) => members) : guild.members;
  },
  guildNameOf: ({ state }, member) => guildById(state, member.guild)?.name,
  isAttached: (_realm, member) => member.guild !== NO_GUILD,
  refusalToDelete: (_realm, member) => (member.guild === NO_GUILD ? undefined : 'in-guild'),
  deleted({ state }, { summary }) {
    state.guildInvitations = state.guildInvitations.filter(({ to }) => to !== summary.id);
  },
};

declare module '../../../sim/extensions.ts' {
  interface FeatureRealmHooks {
    /** Someone has joined or left a guild, or has changed rank or alliance. */
    guildsChanged(realm: Realm): void;
    /** Why nobody may now join or leave these guilds or their alliances. */
    refusalToChange(realm: Realm, guilds: readonly Guild[]): Refusal | undefined;
    refusalToAlly(realm: Realm, leader: Guild, ally: Guild): Refusal | undefined;
    allied(realm: Realm, leader: Guild, ally: Guild): void;
    /** `former` are the guilds that it has left behind. */
    unallied(realm: Realm, guild: Guild, former: readonly Guild[]): void;
    disbanded(realm: Realm, guild: Guild): void;
    guildFounded(realm: Realm, guild: Guild): void;
    masterChanged(realm: Realm, guild: Guild, former: number): void;
    withdrawn(realm: Realm, guild: Guild, by: Member, goods: Goods): void;
  }
  interface FeaturePlannerHooks {
    /** Whether the bot would turn down a place in this guild. */
    shunsGuild(planner: Planner, bot: BotRecord, guild: Guild): boolean;
  }
}
