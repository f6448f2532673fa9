// Stands in for a person's choices: which map to go to next, and when to find company. A bot does all the playing.
import { entryOf } from '../../src/content/content.ts';
import type { Quest } from '../../src/content/schema/quests.ts';
import type { WorldMap } from '../../src/content/world-map.ts';
import { advisedLevelFor, difficultyFor, USUAL_WISH } from '../../src/features/instances/rules.ts';
import { heldOf, isFinished, isOffered, sitesLeft } from '../../src/features/quests/rules.ts';
import { PACK, type Scenario } from '../../src/game/test-support.ts';
import type { Character } from '../../src/protocol/bodies.ts';
import { roleOf } from '../../src/rules/builds.ts';
import { TRIVIAL_LEVEL_GAP } from '../../src/rules/levels.ts';
import { fitOf, spotsFor } from '../../src/sim/bots/places.ts';

const DAY = 86_400;
const LONGEST_RUN = 3000;
/** Between quests, it runs a dungeon this often, and hunts for the rest of the time. */
const RUNS_EVERY = 3600;
const CLASSES = { tank: ['knight'], healer: ['priest'], damage: ['mage', 'ranger', 'mage'] };

interface Step {
  quest: Quest;
  map: string;
  needs: 'nobody' | 'friends' | 'group';
}

function nextStepOf(hero: Character, quest: Quest): Step | undefined {
  const held = heldOf(hero, quest.id);
  if (hero.level < quest.level) return undefined;
  if (!held) return isOffered(hero, quest) ? { quest, map: quest.giverAt.map, needs: 'nobody' } : undefined;
  if (isFinished(quest, held)) return { quest, map: quest.receiverAt.map, needs: 'nobody' };
  if (quest.goal.kind === 'dungeon') return { quest, map: quest.goal.map, needs: 'group' };
  const sites = sitesLeft(quest, held);
  const map = (sites.find((site) => site.map === hero.map) ?? sites[0])?.map ?? hero.map;
  return { quest, map, needs: quest.goal.kind === 'elite' && map === hero.map ? 'friends' : 'nobody' };
}

function dungeonFor({ level }: Character): WorldMap | undefined {
  return [...PACK.maps.values()].find((map) => {
    const advised = advisedLevelFor(map, difficultyFor(map, USUAL_WISH));
    return map.kind === 'dungeon' && level >= advised && level < advised + TRIVIAL_LEVEL_GAP - 2;
  });
}

function groundFor({ level, faction, map: here }: Character): string {
  const appeal = (map: WorldMap): number =>
    spotsFor(PACK, map, 'adventure', level).reduce((sum, spot) => sum + fitOf(spot, level), 0) *
    (map.id === here ? 2 : 1);
  const open = [...PACK.maps.values()].filter(
    ({ kind, territory, id }) =>
      kind === 'wild' && id !== 'crown-chase' && (territory === faction || !PACK.factions.has(territory)),
  );
  return open.sort((a, b) => appeal(b) - appeal(a))[0]?.id ?? here;
}

export class Quester {
  readonly id: number;
  readonly seconds = { quests: 0, dungeons: 0, hunting: 0 };
  readonly #play: Scenario;
  #companions: number[] = [];
  #sentTo = '';
  #run: { ends: number; clears: number } | null = null;
  #ranAt = 0;
  #lookedAt: number;
  #doing: keyof Quester['seconds'] = 'quests';

  constructor(play: Scenario, id: number) {
    this.#play = play;
    this.id = id;
    this.#lookedAt = play.now;
  }

  /** Call it every few seconds. */
  steer(hero: Character): void {
    const play = this.#play;
    this.seconds[this.#doing] += play.now - this.#lookedAt;
    this.#lookedAt = play.now;
    if (this.#run && !this.#endRun(hero, this.#run)) return;
    const steps = [...PACK.quests.values()].flatMap((quest) => nextStepOf(hero, quest) ?? []);
    const step = steps.find(({ map }) => map === hero.map) ?? steps.find(({ map }) => map === this.#sentTo) ?? steps[0];
    const dungeon =
      step?.needs === 'group' ? step.map : !step && play.now > this.#ranAt + RUNS_EVERY && dungeonFor(hero)?.id;
    this.#doing = dungeon ? 'dungeons' : step ? 'quests' : 'hunting';
    if (hero.life !== 'alive' || hero.ride || hero.flying) return;
    const needsFriends = steps.some(({ needs }) => needs === 'friends');
    if (!needsFriends || dungeon) this.#dismiss();
    if (dungeon) {
      this.#beginRun(hero, dungeon);
      return;
    }
    if (needsFriends && this.#companions.length === 0) this.#befriend(hero, 2);
    const place = step?.map ?? groundFor(hero);
    if (place !== this.#sentTo)
      play.engine.submit({ type: 'intent', who: this.id, intent: 'adventure', place, seconds: 7 * DAY });
    this.#sentTo = place;
  }

  retire(): void {
    this.#dismiss();
    this.#play.engine.submit({ type: 'logout', who: this.id });
  }

  /** Bots of its level in common gear, who bring the roles that it lacks. */
  #befriend(hero: Character, count: number): void {
    const play = this.#play;
    const role = roleOf(PACK, hero);
    const classes = (['healer', 'tank', 'damage'] as const).flatMap((each) =>
      CLASSES[each].slice(Number(each === role)),
    );
    const { faction, level, map, x, y } = hero;
    const casting = { faction, level, at: map, x, y, for: 7 * DAY, traits: { groupLoyalty: 1 } };
    this.#companions = play.company(`F${play.engine.residents().length}n`, classes.slice(0, count), casting);
    for (const friend of this.#companions)
      play.engine.submit({ type: 'command', who: this.id, command: { type: 'invite', name: String(friend) } });
    play.wait(6);
  }

  #dismiss(): void {
    for (const who of this.#companions.splice(0)) {
      this.#play.engine.submit({ type: 'command', who, command: { type: 'leave' } });
      this.#play.engine.submit({ type: 'logout', who });
    }
  }

  /** As the dungeon browser would, it takes them in at once. */
  #beginRun(hero: Character, map: string): void {
    const play = this.#play;
    this.#befriend(hero, 4);
    play.enter([this.id, ...this.#companions], map, LONGEST_RUN + 300);
    this.#run = { ends: play.now + LONGEST_RUN, clears: this.#clears(hero) };
    this.#sentTo = '';
  }

  #clears({ id }: Character): number {
    return this.#play.engine.snapshot().realm.members.find(({ summary }) => summary.id === id)?.delving.clearedAt ?? 0;
  }

  #endRun(hero: Character, run: { ends: number; clears: number }): boolean {
    const play = this.#play;
    const isInside = entryOf(PACK.maps, hero.map).kind === 'dungeon';
    if (this.#clears(hero) !== run.clears) Object.assign(run, { clears: this.#clears(hero), ends: play.now + 20 });
    if (isInside && play.now >= run.ends)
      play.engine.submit({ type: 'command', who: this.id, command: { type: 'exit' } });
    if (isInside) return false;
    this.#dismiss();
    this.#run = null;
    this.#ranAt = play.now;
    return true;
  }
}
