// When the siege calls a guild's bots away from their plans.
import { SIEGE_STATES, type Siege } from '../../../content/schema/siege.ts';
import type { Settings } from '../../../content/settings.ts';
import { countIn } from '../../../rules/bag.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Guild } from '../../guilds/index.ts';
import { guildById } from '../../guilds/index.ts';
import { comingBattle } from '../realm/calendar.ts';
import { isAttack, isWartime } from '../rules/sides.ts';
import type { Price } from '../rules/works.ts';

/** Whether the battle is on, or near enough to set out for. */
export function isMusterTime(realm: Realm, settings: Settings['bots']): boolean {
  const battleAt = realm.content.siege && comingBattle(realm, realm.content.siege);
  if (battleAt === null) return isWartime(realm.state.siege.state);
  return battleAt - realm.clock <= 1000 * settings.guilds.musterSeconds;
}

export function holdsCastle(realm: Realm, guild: Guild): boolean {
  return guild.alliance === guildById(realm.state, realm.state.siege.owner)?.alliance;
}

/** Before the sides are chosen, whoever may get one sets out. Defenders with nobody to fight stay at home. */
export function isInTheFight(realm: Realm, guild: Guild): boolean {
  const { state, sides, registrations } = realm.state.siege;
  if (sides[guild.id]) return Object.values(sides).some(isAttack);
  if (SIEGE_STATES.indexOf(state) >= SIEGE_STATES.indexOf('Notify')) return false;
  return holdsCastle(realm, guild) || registrations.some((entry) => entry.guild === guild.alliance);
}

export function fundsOf(siege: Siege, { bank }: Guild): Price {
  return { zen: bank.zen, jewels: countIn(bank.items, siege.jewel) };
}
