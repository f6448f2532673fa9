// Each quest is given to a new bot of its level, which has done all the others.
import { entryOf } from '../../src/content/content.ts';
import { NO_RECRUITING, PACK, Scenario } from '../../src/game/test-support.ts';
import { charactersIn } from '../../src/sim/engine/stored/snapshot.ts';
import { check } from '../check.ts';
import { Quester } from './quester.ts';

const MOST_SECONDS = 2 * 3600;

export function quests(only: readonly string[]): void {
  const play = new Scenario({
    settings: { bots: { ...NO_RECRUITING.bots, chatter: 0 } },
    seed: Number(process.env.SEED ?? 1),
  });
  const [classes, factions] = [[...PACK.classes.keys()], [...PACK.factions.keys()]];
  const all = [...PACK.quests.values()].filter(
    ({ id, goal }) => only.length === 0 || only.includes(id) || only.includes(goal.kind),
  );
  let open = all.map((quest, index) => {
    const { territory } = entryOf(PACK.maps, quest.giverAt.map);
    const faction = quest.faction ?? factions.find((each) => each === territory) ?? factions[index % factions.length];
    const casting = {
      faction,
      level: quest.level,
      at: quest.giverAt.map,
      zen: 50 * quest.level,
      intent: 'adventure',
    } as const;
    const [id = 0] = play.company(`Q${index}n`, [classes[index % classes.length] ?? ''], casting);
    play.body(id).completedQuests = [...PACK.quests.keys()].filter((other) => other !== quest.id);
    return { quest, quester: new Quester(play, id), began: play.now };
  });
  const minutes: [number, string][] = [];
  while (open.length > 0 && play.now < MOST_SECONDS) {
    play.wait(10);
    const bodies = new Map(charactersIn(play.engine.snapshot()).map((body) => [body.id, body]));
    open = open.filter(({ quest, quester, began }) => {
      const body = bodies.get(quester.id);
      if (!body?.completedQuests.includes(quest.id)) {
        if (body) quester.steer(body);
        return true;
      }
      minutes.push([(play.now - began) / 60, quest.id]);
      quester.retire();
      return false;
    });
  }
  minutes.sort(([a], [b]) => a - b);
  const slowest = minutes.slice(-5).map(([time, id]) => `${id} ${time.toFixed(0)}`);
  console.log(
    `Bots finish ${minutes.length} of ${all.length} quests, in a median of ${minutes[minutes.length >> 1]?.[0].toFixed(1)} minutes`,
  );
  console.log(`  The slowest, in minutes: ${slowest.join(', ')}. Deaths: ${play.events('DEATH').length}`);
  for (const { quest, quester } of open) {
    const { map, x, y, quests: held } = play.body(quester.id);
    check(
      false,
      `${quest.id} (${quest.goal.kind}): ${JSON.stringify(held)} at ${map} ${x}, ${y}, ${play.engine.why(quester.id)?.doing}`,
    );
  }
  for (const event of [...play.events('BOT_STUCK'), ...play.events('BOT_FAULT')]) check(false, JSON.stringify(event));
}
