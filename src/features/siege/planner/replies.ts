import { entryOf } from '../../../content/content.ts';
import { DAY_MS } from '../../../kernel/time.ts';
import type { PlannerHooks } from '../../../sim/bots/planner/rules.ts';
import { guildById } from '../../guilds/index.ts';
import { reply, timeOfDay } from '../../talk/index.ts';
import { comingBattle } from '../realm/calendar.ts';

const MINUTE_MS = 60_000;

export const tellOfSiege: PlannerHooks['prepareReply'] = ({ realm, content }, _bot, { understanding }) => {
  if (understanding.meaning !== 'ask-siege' || !content.siege) return undefined;
  const { state, owner } = realm.state.siege;
  if (state === 'Start')
    return reply('answer.tell.siege.now', 'the battle is on', { place: entryOf(content.maps, content.siege.map).name });
  const battleAt = comingBattle(realm, content.siege);
  if (battleAt === null) return undefined;
  const [hour, wait, guild] = [timeOfDay(battleAt), battleAt - realm.clock, guildById(realm.state, owner)?.name];
  if (wait > 2 * DAY_MS)
    return reply('answer.tell.siege.days', "that is the siege's calendar", { hour, count: Math.floor(wait / DAY_MS) });
  return reply(guild ? 'answer.tell.siege.held' : 'answer.tell.siege.free', "that is the siege's calendar", {
    hour,
    count: Math.ceil(wait / MINUTE_MS),
    guild: guild ?? '',
  });
};
