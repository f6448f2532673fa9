import { personView } from '../../features/friends/index.ts';
import { leaderOf } from '../../features/parties/index.ts';
import { isKindness, memoryOf } from '../../features/ties/index.ts';
import { seconds } from '../../kernel/time.ts';
import type { BotCard } from '../../protocol/people.ts';
import { opinionNow } from '../../sim/bots/acquaintances.ts';
import type { World } from '../../sim/engine/tick.ts';
import { explanationOf, pilotIn } from '../../sim/engine/views/inspection.ts';
import type { Member } from '../../sim/realm/state.ts';

/** Null for a person, and for a bot that has never been online. */
export function cardOf(world: World, asker: Member, member: Member): BotCard | null {
  const { planner, realm } = world.coordinator;
  const { tick } = world.calendar;
  const bot = planner.get(member.summary.id);
  if (!bot?.orders) return null;
  const person = personView(world, asker, member);
  const pilot = pilotIn(world, bot.id);
  const known = memoryOf(realm, bot.id, asker.summary.id);
  const opinion = known ? opinionNow(known, tick, realm.settings.bots.encounters) : 0;
  const { language: _, ...traits } = bot.personality;
  const leader = leaderOf(realm, member).summary;
  const isKin = person.map !== null;
  const tie = pilot?.passing?.tie ?? bot.orders.tie;
  return {
    ...person,
    spec: member.summary.spec ?? null,
    profession: member.summary.profession,
    traits,
    intent: bot.orders.intent,
    follows: planner.get(leader.id) ? null : leader.name,
    // An errand's description names places.
    doing: isKin ? explanationOf(world.rules, bot.orders, pilot, tick).doing : '',
    because: isKin && tie ? { ...tie, isFriend: isKindness(tie.deed) } : null,
    day: planner.days.arranged(bot).map(({ hour, intent, place }) => ({
      hour,
      intent,
      place: isKin ? place : null,
    })),
    memory: known ? { opinion, deed: known.deed, secondsAgo: seconds(tick - known.at) } : null,
  };
}
