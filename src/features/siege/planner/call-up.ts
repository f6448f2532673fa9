// When the siege calls a guild's bots away from their plans.
import { SIEGE_STATES, type Siege } from '../../../content/schema/siege.ts';
import type { Settings } from '../../../content/settings.ts';
import { countIn } from '../../../rules/bag.ts';
import { isAttack, isWartime } from '../rules/sides.ts';
import type { Price } from '../rules/works.ts';
import type { Duty } from '../../../sim/bots/orders.ts';
import type { Bulletin, GuildRecord } from '../../../sim/bots/planner/bulletin.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';

/** Whether the battle is on, or near enough to set out for. */
export function isMusterTime({ siege, comingBattle, clock }: Bulletin, settings: Settings['bots']): boolean {
  if (comingBattle === null) return isWartime(siege.state);
  return comingBattle - clock <= 1000 * settings.guilds.musterSeconds;
}

export function holdsCastle(bulletin: Bulletin, guild: GuildRecord): boolean {
  return guild.alliance === bulletin.guild(bulletin.siege.owner)?.alliance;
}

/** Before the sides are chosen, whoever may get one sets out. Defenders with nobody to fight stay at home. */
export function isInTheFight(bulletin: Bulletin, guild: GuildRecord): boolean {
  const { state, sides, registrations } = bulletin.siege;
  if (sides[guild.id]) return Object.values(sides).some(isAttack);
  if (SIEGE_STATES.indexOf(state) >= SIEGE_STATES.indexOf('Notify')) return false;
  return holdsCastle(bulletin, guild) || registrations.some((entry) => entry.guild === guild.alliance);
}

export function fundsOf(siege: Siege, { bank }: GuildRecord): Price {
  return { zen: bank.zen, jewels: countIn(bank.items, siege.jewel) };
}

export function dutyOf(
  siege: Siege,
  guild: GuildRecord,
  bot: BotRecord,
  isBot: (id: number) => boolean,
  tick: number,
): Duty {
  const files = guild.members.filter(isBot);
  return {
    file: files.indexOf(bot.id),
    strength: files.length,
    funds: tick < bot.keepsCastleUntil ? fundsOf(siege, guild) : null,
  };
}
