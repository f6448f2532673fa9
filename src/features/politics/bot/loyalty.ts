// Once a day each bot thinks about its guild: whether to stay, to go to its friends, or to lead others out.

import type { Random } from '../../../kernel/random.ts';
import { chance, createRandom } from '../../../kernel/random.ts';
import { DAY_MS, seconds, ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { DISLIKE, FRIENDSHIP, GRUDGE, LIKING } from '../../../sim/bots/acquaintances.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { PlannerHooks } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { areAtOdds } from '../../groups/index.ts';
import type { Guild } from '../../guilds/index.ts';
import { guildById } from '../../guilds/index.ts';
import { guildSizingOf, holdsCastle, unusedGuildName } from '../../siege/index.ts';
import { regardOf, tieOf } from '../../ties/index.ts';
import { fortunesOf, LOSING_STREAK } from '../realm/fortunes.ts';
import type { Departure } from '../state.ts';
import { depart } from './departures.ts';

/** After a change it stays put for this long, and keeps away from the guild that it left. */
const SETTLES_FOR = ticks(3 * 86_400);
const ODDS = { stingy: 0.25, grudge: 0.6, losing: 0.15, friends: 0.4, split: 0.5, greed: 0.5 };
/** Friendships in another guild must outweigh those in its own by this much. */
const PULL = 1;
const PULLS_FROM = 0.3;
/** A guild takes in this many beyond those that it recruits. */
const SPARE_SEATS = 3;
const SPLINTER = { fewest: 4, most: 12, viable: 8, trialMs: 4 * DAY_MS };
/** A master who is less sociable than this helps itself to this share of the bank. */
const GREED = { below: 0.45, share: 0.02 };

type Reason = Pick<Departure, 'motive' | 'about' | 'causes'>;

export const shunsGuild: PlannerHooks['shunsGuild'] = ({ realm, state }, { id, lastChange }, guild) =>
  state.departures.some(({ bot }) => bot === id) ||
  (lastChange?.from === guild.id && realm.tick - lastChange.at < SETTLES_FOR);

/** The sum of its friendships in a guild, and its best friend there. */
function pullOf(realm: Realm, id: number, guild: Guild | undefined): { pull: number; friend: number } {
  const friends = (guild?.members ?? [])
    .filter((other) => regardOf(realm, id, other) >= PULLS_FROM)
    .sort((a, b) => regardOf(realm, id, b) - regardOf(realm, id, a));
  return { pull: friends.reduce((sum, other) => sum + regardOf(realm, id, other), 0), friend: friends[0] ?? NOBODY };
}

/** Of the other guilds of its faction that bots lead and that have room, the one where it has most friends. */
function bestOtherGuild(
  planner: Planner,
  bot: BotRecord,
  { summary, guild: own }: Member,
  size: number,
): { guild: Guild; pull: number; friend: number } | undefined {
  const { realm } = planner;
  return realm.state.guilds
    .filter((guild) => {
      const master = realm.roster.get(guild.master);
      const seats = fortunesOf(realm, guild).split ? SPLINTER.most : size + SPARE_SEATS;
      const isOpen = guild.id !== own && realm.isBot(guild.master) && master?.zone && guild.members.length < seats;
      return (
        isOpen &&
        master.summary.faction === summary.faction &&
        !areAtOdds(planner, bot.id, guild.master) &&
        !shunsGuild(planner, bot, guild)
      );
    })
    .map((guild) => ({ guild, ...pullOf(realm, bot.id, guild) }))
    .sort((a, b) => b.pull - a.pull)[0];
}

/** What it holds against its guild or its master, with the chance that it acts on that today. */
function discontentOf(
  realm: Realm,
  { id, personality }: BotRecord,
  guild: Guild,
): (Reason & { odds: number }) | undefined {
  const { losses, battleEntry } = fortunesOf(realm, guild);
  const tie = tieOf(realm.roster.get(id), guild.master);
  const [regard, about] = [regardOf(realm, id, guild.master), guild.master];
  if (tie && regard <= DISLIKE / 2) {
    const motive = tie.causes.some(({ deed }) => deed === 'stingy') ? 'stingy' : 'grudge';
    return {
      motive,
      about,
      causes: tie.causes.flatMap(({ entry }) => entry ?? []),
      odds: ODDS[motive] * Math.min(1, regard / GRUDGE),
    };
  }
  if (losses < LOSING_STREAK || regard >= FRIENDSHIP) return undefined;
  return {
    motive: 'losing',
    about,
    causes: battleEntry === null ? [] : [battleEntry],
    odds: ODDS.losing * 2 * personality.aggression,
  };
}

interface Splinter {
  founds: string;
  followers: BotRecord[];
}

/** The guild that an officer could found, if enough members like it better than their master. */
function splinterOf(planner: Planner, officer: BotRecord, guild: Guild): Splinter | null {
  const { realm, content, settings, state } = planner;
  const splinters = realm.state.guilds.filter((other) => fortunesOf(realm, other).split).length;
  const founds = content.siege && unusedGuildName(realm, content.siege);
  if (!founds || splinters >= settings.guilds.splinters || state.departures.length > 0) return null;
  const followers = guild.members
    .filter(
      (id) =>
        id !== guild.master &&
        realm.roster.get(id)?.zone &&
        regardOf(realm, id, officer.id) >= Math.max(LIKING, regardOf(realm, id, guild.master) + LIKING),
    )
    .flatMap((id) => planner.get(id) ?? [])
    .slice(0, SPLINTER.viable);
  return followers.length < SPLINTER.fewest ? null : { founds, followers };
}

function split(
  planner: Planner,
  officer: BotRecord,
  guild: Guild,
  { founds, followers }: Splinter,
  { causes, motive }: Reason,
): void {
  depart(planner, officer, { from: guild.id, joins: NOBODY, founds, motive, about: guild.master, causes });
  for (const follower of followers)
    depart(planner, follower, {
      from: guild.id,
      joins: officer.id,
      founds: null,
      motive: 'split',
      about: officer.id,
      causes: [],
    });
}

function considerAsMaster(planner: Planner, master: BotRecord, guild: Guild, random: Random): void {
  const { realm } = planner;
  const born = fortunesOf(realm, guild).split;
  const least = born && realm.clock - born.at > SPLINTER.trialMs ? SPLINTER.viable : SPLINTER.fewest - 1;
  if (
    born &&
    guild.members.length < least &&
    guild.members.every((id) => realm.isBot(id) && realm.roster.get(id)?.zone)
  ) {
    for (const bot of guild.members.flatMap((id) => planner.get(id) ?? []))
      depart(planner, bot, {
        from: guild.id,
        joins: NOBODY,
        founds: null,
        motive: 'dwindled',
        about: master.id,
        causes: [],
      });
  } else if (master.personality.sociability < GREED.below && !holdsCastle(realm, guild) && chance(random, ODDS.greed)) {
    const zen = Math.floor(GREED.share * guild.bank.zen);
    if (zen > 0) planner.command(master, { type: 'guild-withdraw', zen, items: [] });
  }
}

export function considerGuild(planner: Planner, bot: BotRecord, member: Member, size: number): void {
  const { realm } = planner;
  const guild = guildById(realm.state, member.guild);
  const random = createRandom(realm.seed, `loyalty to guild ${bot.id} ${realm.tick}`);
  if (guild?.master === bot.id) {
    considerAsMaster(planner, bot, guild, random);
    return;
  }
  const discontent = guild && discontentOf(realm, bot, guild);
  const splinter = discontent && guild.assistants.includes(bot.id) && splinterOf(planner, bot, guild);
  if (splinter) {
    // With such a following it does not leave alone.
    if (chance(random, ODDS.split)) split(planner, bot, guild, splinter, discontent);
    return;
  }
  const other = bestOtherGuild(planner, bot, member, size);
  const gain = (other?.pull ?? 0) - pullOf(realm, bot.id, guild).pull;
  const way = { from: member.guild, joins: other?.guild.master ?? NOBODY, founds: null };
  if (discontent && chance(random, discontent.odds)) {
    const { motive, about, causes } = discontent;
    depart(planner, bot, { ...way, motive, about, causes });
  } else if (other && gain >= PULL && (!guild || realm.isBot(guild.master)) && chance(random, ODDS.friends))
    depart(planner, bot, { ...way, motive: 'friends', about: other.friend, causes: [] });
}

/** Once a minute, for those whose minute of the day it is. */
export function considerGuilds(planner: Planner): void {
  const { realm, content, state } = planner;
  const { siege } = content;
  const minute = Math.floor(seconds(realm.tick) / 60);
  // A prime step spreads neighbours over the day.
  const due = state.bots.filter(({ id }) => (minute + 211 * id) % 1440 === 0);
  if (!siege || due.length === 0) return;
  const { size } = guildSizingOf(realm, siege);
  for (const bot of due) {
    const member = realm.roster.get(bot.id);
    const isSettling = bot.lastChange !== null && realm.tick - bot.lastChange.at < SETTLES_FOR;
    if (
      !member?.zone ||
      bot.manual ||
      bot.orders?.intent === 'siege' ||
      member.summary.level < siege.registration.level
    )
      continue;
    if (!isSettling || guildById(realm.state, member.guild)?.master === bot.id)
      considerGuild(planner, bot, member, size);
  }
}
