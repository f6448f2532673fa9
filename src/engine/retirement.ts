// Now and then a veteran that no person knows retires, and a newcomer takes its place. That keeps the low levels alive.
import type { Planner } from '../bots/planner/planner.ts';
import type { BotRecord } from '../bots/planner/state.ts';
import { MAX_LEVEL } from '../content/schema/common.ts';
import { ticks } from '../kernel/time.ts';
import type { CharacterSummary } from '../protocol/bodies.ts';
import { NO_GUILD } from '../protocol/guilds.ts';
import { strikeOff } from '../realm/deletion.ts';
import type { Realm } from '../realm/realm.ts';
import { type Member, NO_PARTY } from '../realm/state.ts';

/** Enough for a logout, which brings the pilot's memory back to the planner. */
const FAREWELL = ticks(1);

export interface Registry {
  readonly realm: Realm;
  readonly planner: Planner;
  logIn(member: Member): void;
  logOut(member: Member): void;
  /** Makes a new bot of the first level, of the same faction and class. */
  replace(veteran: CharacterSummary): void;
}

export function tendRetirement(registry: Registry): void {
  const { realm, planner } = registry;
  const { retiring } = planner.state;
  const { afterSeconds, everySeconds } = planner.settings.retirement;
  if (retiring) {
    if (realm.tick >= retiring.at) conclude(registry, retiring.bot);
  } else if (realm.tick >= ticks(afterSeconds) && realm.tick % Math.max(1, ticks(everySeconds)) === 0) {
    const veteran = nextToRetire(registry);
    if (!veteran) return;
    planner.state.retiring = { bot: veteran.summary.id, at: realm.tick + FAREWELL };
    registry.logOut(veteran);
  }
}

/** The oldest that is at rest, while there are too many. */
function nextToRetire(registry: Registry): Member | undefined {
  const { realm, planner } = registry;
  const online = planner.state.bots.flatMap((bot) => {
    const member = realm.roster.get(bot.id);
    return member?.zone ? { bot, member } : [];
  });
  const veterans = online.filter(({ member }) => member.summary.level === MAX_LEVEL);
  if (veterans.length <= planner.settings.retirement.veteranShare * online.length) return undefined;
  return veterans.find(({ bot, member }) => bot.orders?.intent === 'rest' && isFree(registry, bot, member))?.member;
}

function isFree({ realm, planner }: Registry, bot: BotRecord, member: Member): boolean {
  if (!bot.mayRetire || bot.manual || member.guild !== NO_GUILD || member.party !== NO_PARTY) return false;
  if (bot.memory.some(({ id }) => realm.roster.get(id) && !planner.get(id))) return false;
  return !realm.state.members.some(({ friends }) => friends.includes(bot.id));
}

function conclude(registry: Registry, id: number): void {
  const { realm, planner } = registry;
  delete planner.state.retiring;
  const [bot, member] = [planner.get(id), realm.roster.get(id)];
  if (!bot || !member?.stored) return;
  if (!isFree(registry, bot, member) || strikeOff(realm, member)) {
    registry.logIn(member);
    return;
  }
  planner.forget(bot);
  const event = { type: 'RETIRED', actor: member.summary.name } as const;
  realm.outbox.announcements.push({ event, audience: { kind: 'nobody' } });
  registry.replace(member.summary);
}
