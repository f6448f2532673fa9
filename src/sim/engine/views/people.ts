// What one player may learn of the others.
import { opinionNow } from '../../bots/acquaintances.ts';
import { seconds } from '../../../kernel/time.ts';
import type { BotCard, ContactsView, PersonView } from '../../../protocol/people.ts';
import { guildById } from '../../../features/guilds/realm/lookup.ts';
import { leaderOf, nameOf } from '../../realm/realm.ts';
import type { Member } from '../../realm/state.ts';
import { explanationOf, pilotIn } from './inspection.ts';
import type { World } from '../tick.ts';

const MOST_LISTED = 50;

function personView(
  { coordinator: { realm, planner } }: World,
  asker: Member,
  { summary, guild, zone }: Member,
): PersonView {
  const { id, name, faction, level, map } = summary;
  const standing = {
    guild: guildById(realm.state, guild)?.name ?? null,
    online: zone !== null,
    bot: planner.get(id) !== undefined,
  };
  return {
    id,
    name,
    faction,
    class: summary.class,
    level,
    ...standing,
    map: faction === asker.summary.faction ? map : null,
  };
}

export function contactsOf(world: World, asker: Member): ContactsView {
  const { realm } = world.coordinator;
  return {
    friends: asker.friends
      .flatMap((id) => realm.roster.get(id) ?? [])
      .map((friend) => personView(world, asker, friend)),
    ignored: asker.ignored.map((id) => nameOf(realm, id)),
  };
}

export function whoIsOnline(world: World, asker: Member, text: string): { total: number; people: PersonView[] } {
  const wanted = text.trim().toLowerCase();
  const gap = ({ level }: PersonView): number => Math.abs(level - asker.summary.level);
  const people = world.coordinator.realm.state.members
    .filter(({ zone }) => zone !== null)
    .map((member) => personView(world, asker, member))
    .filter(({ name, guild }) => `${name}\n${guild ?? ''}`.toLowerCase().includes(wanted))
    .sort((a, b) => Number(a.bot) - Number(b.bot) || gap(a) - gap(b));
  return { total: people.length, people: people.slice(0, MOST_LISTED) };
}

/** Null for a person, and for a bot that has never been online. */
export function cardOf(world: World, asker: Member, member: Member): BotCard | null {
  const { planner, realm } = world.coordinator;
  const { tick } = world.calendar;
  const bot = planner.get(member.summary.id);
  if (!bot?.orders) return null;
  const person = personView(world, asker, member);
  const pilot = pilotIn(world, bot.id);
  const known = (pilot ?? bot).memory.find(({ id }) => id === asker.summary.id);
  const opinion = known ? opinionNow(known, tick, realm.settings.bots.encounters) : 0;
  const { language: _, ...traits } = bot.personality;
  const leader = leaderOf(realm, member).summary;
  const isKin = person.map !== null;
  return {
    ...person,
    profession: member.summary.profession,
    traits,
    intent: bot.orders.intent,
    follows: planner.get(leader.id) ? null : leader.name,
    // An errand's description names places.
    doing: isKin ? explanationOf(bot.orders, pilot, tick).doing : '',
    day: (planner.days.stored(bot)?.blocks ?? []).map(({ hour, intent, place }) => ({
      hour,
      intent,
      place: isKin ? place : null,
    })),
    memory: known && opinion !== 0 ? { opinion, deed: known.deed, secondsAgo: seconds(tick - known.at) } : null,
  };
}
