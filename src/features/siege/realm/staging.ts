import { SIEGE_STATES } from '../../../content/schema/siege.ts';
import type { Ticket } from '../../../protocol/messages.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Guild } from '../../guilds/index.ts';
import { guildById, guildNamed } from '../../guilds/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { plansOf } from '../protocol/army.ts';
import type { SiegeStaging } from '../protocol/messages.ts';
import { returnToCalendar, rush, stepTo } from './calendar.ts';
import { assignSide, changeOwner, publish } from './status.ts';

/** If the sides have been chosen, it takes the former owner's place among them. */
function enthrone(realm: Realm, guild: Guild): void {
  const book = realm.state.siege;
  const former = guildById(realm.state, book.owner);
  changeOwner(realm, guild.id);
  book.capturer = NO_GUILD;
  book.registrations = book.registrations.filter((entry) => entry.guild !== guild.id);
  if (book.state === 'EndCycle' || SIEGE_STATES.indexOf(book.state) < SIEGE_STATES.indexOf('Notify')) return;
  if (former && book.sides[former.id] === 'Defense') assignSide(realm, former, null);
  assignSide(realm, guild, 'Defense');
}

/** Unless it is refused here, the castle's zone answers the ticket. */
export function stageSiege(realm: Realm, staging: SiegeStaging, ticket: Ticket): Refusal | null {
  const { siege } = realm.content;
  if (!siege) return 'no-siege';
  if (staging.type === 'damage') {
    realm.outbox.messages.push({ ...staging, type: 'castle-damage', zone: siege.map, ticket });
    return null;
  }
  if (staging.type === 'plan') {
    if (staging.plan && !plansOf(staging.side).includes(staging.plan)) return 'wrong-plan';
    realm.outbox.messages.push({ ...staging, type: 'castle-plan', zone: siege.map, ticket });
    return null;
  }
  if (staging.type === 'owner' || staging.type === 'side') {
    const guild = guildNamed(realm.state, staging.guild);
    if (!guild) return 'unknown-guild';
    if (staging.type === 'owner') enthrone(realm, guild);
    else assignSide(realm, guild, staging.side);
  } else if (staging.type === 'state') {
    realm.state.siege.pace = 'held';
    stepTo(realm, siege, staging.state);
  } else if (staging.type === 'start') rush(realm, siege);
  else returnToCalendar(realm, siege);
  publish(realm, ticket);
  return null;
}
