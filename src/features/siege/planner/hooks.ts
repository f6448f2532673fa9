import { askAny } from '../../../kernel/hooks.ts';
import { HOUR_MS, midnightOf } from '../../../kernel/time.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import { countIn } from '../../../rules/bag.ts';
import type { Goal, Orders } from '../../../sim/bots/orders.ts';
import { spotsFor } from '../../../sim/bots/places.ts';
import type { Block } from '../../../sim/bots/planner/day-plan.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { PlannerHooks } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { type Guild, guildById } from '../../guilds/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { sideOfMember } from '../realm/status.ts';
import { isBattleHour, scheduleOf } from '../rules/calendar.ts';
import { respawnAreaOf } from '../rules/works.ts';
import { holdsCastle, isInTheFight, isMusterTime } from './call-up.ts';
import { dutyOf } from './duty.ts';

/** Enough for the dearest upgrade, twice. */
const JEWELS_IN_STORE = 14;

/** A guild's members keep these free. */
function battleHours({ content: { siege }, realm }: Planner, { id }: BotRecord): Block[] {
  const guild = guildById(realm.state, realm.roster.get(id)?.guild ?? NO_GUILD);
  if (!siege || !guild || askAny(realm.hooks.keepsOutOfSiege, realm, guild)) return [];
  const [schedule, midnight] = [scheduleOf(siege, realm.settings), midnightOf(realm.clock)];
  const hours = Array.from({ length: 24 }, (_, hour) => ({ hour, intent: 'siege' as const, place: siege.map }));
  return hours.filter(({ hour }) => isBattleHour(schedule, midnight + hour * HOUR_MS));
}

/** Its guild's call, or else what it makes of an hour that was kept for a battle. */
function siegeOrders(planner: Planner, bot: BotRecord, summary: CharacterSummary, block: Goal): Orders | undefined {
  const { realm, content, days, settings } = planner;
  const { siege } = content;
  const until = days.endOfHour();
  const guild = guildById(realm.state, realm.roster.get(bot.id)?.guild ?? NO_GUILD);
  const summoned = guild && isMusterTime(realm, settings) && isInTheFight(realm, guild);
  const keepsCastle = realm.tick < bot.keepsCastleUntil && block.intent !== 'groupformation';
  if (siege && guild && (summoned || keepsCastle)) {
    const reason = `${guild.name} ${summoned ? 'fights for the castle' : 'has a castle to keep up'}`;
    return planner.plainOrders({ intent: 'siege', place: siege.map }, 'plan', reason, until);
  }
  if (block.intent !== 'siege') return undefined;
  const ground = guild && holdsCastle(realm, guild) ? content.maps.get(siege?.huntingGround ?? '') : undefined;
  const suits = ground && spotsFor(content, ground, 'adventure', summary.level).length > 0;
  const place = (suits ? ground.id : days.choosePlace('adventure', summary, until)) ?? summary.map;
  return planner.plainOrders({ intent: 'adventure', place }, 'plan', 'it has no battle to fight this hour', until);
}

function lackOf({ realm, settings, content: { siege } }: Planner, guild: Guild): Orders['guildLacks'] {
  const { zen, items } = guild.bank;
  const needsDues = zen < settings.guilds.duesUntil && !askAny(realm.hooks.keepsOutOfSiege, realm, guild);
  const lack: Orders['guildLacks'] = needsDues ? ['zen'] : [];
  if (siege && holdsCastle(realm, guild) && countIn(items, siege.jewel) < JEWELS_IN_STORE) lack.push('jewels');
  return lack;
}

export const PLANNER_HOOKS: Partial<PlannerHooks> = {
  isOffLimits: ({ siege }, { id }) => id === siege?.huntingGround,
  reservedHours: battleHours,
  overrideBlock: siegeOrders,
  deciding(planner, bot, member, own) {
    const {
      realm,
      content: { siege },
    } = planner;
    const guild = member.guild === NO_GUILD ? undefined : guildById(realm.state, member.guild);
    if (!guild) return;
    own.guildLacks = lackOf(planner, guild);
    if (siege && own.intent === 'siege') own.duty = dutyOf(realm, siege, guild, bot);
  },
  startingArea({ content: { siege }, realm: { state } }, member, { intent }) {
    const side = intent === 'siege' ? sideOfMember(state, member) : null;
    return siege && side ? respawnAreaOf(siege, state.siege.works, side) : undefined;
  },
};
