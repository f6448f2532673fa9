// One character of each class, from the first level to the last.
import { MAX_LEVEL } from '../../src/content/schema/common.ts';
import { NO_RECRUITING, PACK, Scenario } from '../../src/game/test-support.ts';
import { check } from '../check.ts';
import { Quester } from './quester.ts';

const MOST_HOURS = 80;
const HOUR = 3600;

export function levelling(only: readonly string[]): void {
  const play = new Scenario({ settings: { bots: { ...NO_RECRUITING.bots, chatter: 0 } } });
  const factions = [...PACK.factions.values()];
  let open = [...PACK.classes.keys()].flatMap((name, index) => {
    if (only.length > 0 && !only.includes(name)) return [];
    const { id: faction, capital } = factions[index % factions.length] ?? {};
    const id = play.bot(`Hero${index}`, {
      class: name,
      faction,
      level: 1,
      at: capital,
      intent: 'adventure',
      traits: { diligence: 0.5 },
    });
    return { name, quester: new Quester(play, id), levels: [1] };
  });
  console.log(`From level 1 to ${MAX_LEVEL}, by quests and dungeons, and by hunting where neither is to be had`);
  while (open.length > 0) {
    play.wait(20);
    play.log.length = 0;
    open = open.filter(({ name, quester, levels }) => {
      const body = play.body(quester.id);
      const hours = play.now / HOUR;
      if (hours >= 10 * levels.length) levels.push(body.level);
      if (body.level < MAX_LEVEL && hours < MOST_HOURS) {
        quester.steer(body);
        return true;
      }
      const spent = Object.entries(quester.seconds).map(([on, seconds]) => `${(seconds / HOUR).toFixed(1)} on ${on}`);
      console.log(
        `  A ${name}: ${hours.toFixed(1)} hours (${spent.join(', ')}); ${body.completedQuests.length} quests; every ten hours, level ${levels.slice(1).join(', ')}`,
      );
      check(hours >= 40 && hours <= 60, '40 to 60 hours');
      quester.retire();
      return false;
    });
  }
}
