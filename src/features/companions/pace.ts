// Friends stay within reach of each other's level, by choosing what they do.
import type { Intent } from '../../content/schema/bots.ts';
import { MAX_LEVEL } from '../../content/schema/common.ts';
import type { CharacterSummary } from '../../protocol/bodies.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { PlannerHooks } from '../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../sim/bots/planner/state.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import { ASKS_PERSON_FROM } from '../appointments/index.ts';
import { decidingTiesOf, describeTie, memoryOf, strengthNow } from '../ties/index.ts';

/** Levels ahead at which it stops seeking experience, and behind at which it seeks nothing else. */
const GAP = { ahead: 2, behind: 2 };
/** It does not wait for, or chase, someone this many levels off. */
const OUT_OF_REACH = { person: 15, bot: 7 };
const FRIENDS_HEEDED = 5;
const IDLE: readonly Intent[] = ['leisure', 'social', 'training', 'profession', 'pvp'];

/** The person whom it likes best, or else the middle one of its closest friends, and how many levels it is ahead of them. */
function paceSetterOf(
  realm: Realm,
  { id, level, faction }: CharacterSummary,
): { friend: number; lead: number } | undefined {
  const friends = decidingTiesOf(realm, id)
    .filter((tie) => strengthNow(realm, tie) >= ASKS_PERSON_FROM)
    .sort((a, b) => strengthNow(realm, b) - strengthNow(realm, a))
    .flatMap((tie) => realm.roster.get(tie.id)?.summary ?? [])
    .filter(
      (other) =>
        other.faction === faction &&
        Math.abs(level - other.level) < OUT_OF_REACH[realm.isBot(other.id) ? 'bot' : 'person'],
    );
  const closest = friends.slice(0, FRIENDS_HEEDED).sort((a, b) => a.level - b.level);
  const setter = friends.find((other) => !realm.isBot(other.id)) ?? closest[closest.length >> 1];
  return setter && { friend: setter.id, lead: level - setter.level };
}

export function isWaitingForPerson({ realm }: Planner, { id }: BotRecord): boolean {
  const summary = realm.roster.get(id)?.summary;
  const pace = summary && summary.level < MAX_LEVEL ? paceSetterOf(realm, summary) : undefined;
  return pace !== undefined && !realm.isBot(pace.friend) && pace.lead >= GAP.ahead;
}

export const keepPace: PlannerHooks['overrideBlock'] = (planner, bot, summary, block) => {
  const { realm, days } = planner;
  const pace = summary.level < MAX_LEVEL ? paceSetterOf(realm, summary) : undefined;
  if (!pace) return undefined;
  const waits = pace.lead >= GAP.ahead && (block.intent === 'adventure' || block.intent === 'pvp');
  if (!waits && !(pace.lead <= -GAP.behind && IDLE.includes(block.intent))) return undefined;
  const [intent, until] = [
    waits ? (bot.personality.sociability > 0.5 ? 'social' : 'leisure') : 'adventure',
    days.endOfHour(),
  ];
  const [place, known] = [days.choosePlace(intent, summary, until), memoryOf(realm, bot.id, pace.friend)];
  if (!place || !known) return undefined;
  const tie = { name: known.name, deed: known.deed };
  const reason = `it ${waits ? 'does not want to outgrow' : 'wants to catch up with'} ${describeTie(tie)}`;
  return { ...planner.plainOrders({ intent, place }, 'plan', reason, until), tie };
};
