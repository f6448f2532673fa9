// A new realm has a past: its guilds are formed, one holds the castle, and the others have laid their claims.

import { SIEGE_STATES, type Siege } from '../../../content/schema/siege.ts';
import { shift } from '../../../rules/goods.ts';
import { recordGoods } from '../../../rules/ledger.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Guild } from '../../guilds/index.ts';
import { foundGuild, joinAlliance, joinGuild, setRank } from '../../guilds/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { ASSISTANTS, patronOf } from '../planner/guild-building.ts';
import { canLeadGuild, sizeGuilds, strongestFirst } from '../planner/sizing.ts';
import { scheduleOf, stateAt } from '../rules/calendar.ts';
import { returnToCalendar } from './calendar.ts';
import { changeOwner, publish } from './status.ts';

/** What each guild has handed in, and has in its bank for the next time. */
const MARKS = 5;

function formGuilds(realm: Realm, siege: Siege): Guild[] {
  const bots = strongestFirst(realm.state.members);
  const { count, size } = sizeGuilds(
    siege,
    realm.settings.bots.guilds,
    bots.map(({ summary }) => summary),
  );
  const factions = [...realm.content.factions.keys()];
  return siege.guildNames.slice(0, count).flatMap((name, index) => {
    const kin = bots.filter(
      ({ summary, guild }) => guild === NO_GUILD && summary.faction === factions[index % factions.length],
    );
    const [master, ...others] = kin.slice(0, Math.min(size, realm.settings.guilds.capacity));
    if (!master || !canLeadGuild(siege, master.summary)) return [];
    const guild = foundGuild(realm, master, name);
    for (const member of others) joinGuild(realm, guild, member);
    for (const { summary } of others.slice(0, ASSISTANTS)) setRank(realm, guild, summary.id, 'assistant');
    return guild;
  });
}

/** For a realm whose members are all bots that have yet to log in. It ends in the state that the calendar has for now. */
export function openSiege(realm: Realm, siege: Siege): void {
  const { state } = realm;
  const guilds = formGuilds(realm, siege);
  const now = SIEGE_STATES.indexOf(stateAt(scheduleOf(siege, realm.settings), realm.clock));
  const claimsAreIn = now > SIEGE_STATES.indexOf('RegisterGuild') && now <= SIEGE_STATES.indexOf('Start');
  guilds.forEach((guild, index) => {
    const patron = patronOf(guilds, index);
    const marks = { zen: 0, items: [{ item: siege.registration.mark, count: MARKS }] };
    recordGoods(state.ledger, marks, 1);
    shift(guild.bank, guild.bank.items, marks, 1);
    if (index === 0) changeOwner(realm, guild.id);
    else if (patron) joinAlliance(realm, patron, guild, '');
    else if (claimsAreIn) state.siege.registrations.push({ guild: guild.id, marks: MARKS });
  });
  publish(realm);
  returnToCalendar(realm, siege);
}
