// Now and then a veteran that no person knows retires, and a newcomer takes its place. That keeps the low levels alive.

import { MAX_LEVEL } from '../../../content/schema/common.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { ticks } from '../../../kernel/time.ts';
import type { BotRecord } from '../../bots/planner/state.ts';
import { deleteCharacter } from '../../realm/deletion.ts';
import type { Member } from '../../realm/state.ts';
import type { Population } from './population.ts';

/** Enough for a logout. */
const FAREWELL = ticks(1);

export function tendRetirement(population: Population): void {
  const { realm, planner } = population;
  const { retiring } = planner.state;
  const { afterSeconds, everySeconds } = planner.settings.retirement;
  if (retiring) {
    if (realm.tick >= retiring.at) conclude(population, retiring.bot);
  } else if (realm.tick >= ticks(afterSeconds) && realm.tick % Math.max(1, ticks(everySeconds)) === 0) {
    const veteran = nextToRetire(population);
    if (!veteran) return;
    planner.state.retiring = { bot: veteran.summary.id, at: realm.tick + FAREWELL };
    population.logOut(veteran);
  }
}

/** The oldest that is at rest, while there are too many. */
function nextToRetire(population: Population): Member | undefined {
  const { realm, planner } = population;
  const online = planner.state.bots.flatMap((bot) => {
    const member = realm.roster.get(bot.id);
    return member?.zone ? { bot, member } : [];
  });
  const veterans = online.filter(({ member }) => member.summary.level === MAX_LEVEL);
  if (veterans.length <= planner.settings.retirement.veteranShare * online.length) return undefined;
  return veterans.find(({ bot, member }) => bot.orders?.intent === 'rest' && isFree(population, bot, member))?.member;
}

function isFree({ realm }: Population, bot: BotRecord, member: Member): boolean {
  if (!bot.mayRetire || bot.manual) return false;
  return !askAny(realm.hooks.isAttached, realm, member);
}

function conclude(population: Population, id: number): void {
  const { realm, planner } = population;
  delete planner.state.retiring;
  const [bot, member] = [planner.get(id), realm.roster.get(id)];
  if (!bot || !member?.stored) return;
  if (!isFree(population, bot, member) || deleteCharacter(realm, member)) {
    population.logIn(member);
    return;
  }
  planner.forget(bot);
  const event = { type: 'RETIRED', actor: member.summary.name } as const;
  realm.outbox.announcements.push({ event, audience: { kind: 'nobody' } });
  population.replace(member.summary);
}
