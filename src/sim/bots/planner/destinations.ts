import { type Content, entryOf } from '../../../content/content.ts';
import type { Intent } from '../../../content/schema/bots.ts';
import { MAX_LEVEL } from '../../../content/schema/common.ts';
import { CONTESTED, isInstance, type LevelRange, type WorldMap } from '../../../content/world-map.ts';
import { power } from '../../../kernel/arithmetic.ts';
import type { HookLists } from '../../../kernel/hooks.ts';
import { ask, askAny } from '../../../kernel/hooks.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';
import { fitOf, mayHarvest, spotsFor } from '../places.ts';
import type { PlannerHooks } from './rules.ts';

export interface BotProfile {
  faction: string;
  level: number;
  profession: string;
}

export interface Destination {
  map: WorldMap;
  /** Above 0. */
  appeal: number;
}

/** Contested land with no levels of its own is for veterans. */
const VETERANS: LevelRange = [MAX_LEVEL - 10, MAX_LEVEL];
/** Patrols keep to land whose people are about their match. */
const FAIR_LEVEL_GAP = 3;
const FEWEST_NODES = 4;
/** Where each kind of bot would go for each intent. Its answers are remembered. */
export class Destinations {
  readonly #content: Content;
  readonly #hooks: HookLists<PlannerHooks>;
  readonly #known = new Map<string, Destination[]>();
  readonly #open = new Map<string, WorldMap[]>();

  constructor(content: Content, hooks: HookLists<PlannerHooks>) {
    this.#content = content;
    this.#hooks = hooks;
  }

  for(intent: Intent, profile: BotProfile): readonly Destination[] {
    const key = `${intent} ${profile.faction} ${profile.level} ${intent === 'profession' ? profile.profession : ''}`;
    let destinations = this.#known.get(key);
    if (!destinations) {
      destinations = this.#openTo(profile.faction)
        .map((map) => ({ map, appeal: this.#appealOf(map, intent, profile) }))
        .filter(({ appeal }) => appeal > 0);
      this.#known.set(key, destinations);
    }
    return destinations;
  }

  /** The maps that are neither the enemy's nor off limits, and can be reached from its capital with an empty purse. */
  #openTo(faction: string): WorldMap[] {
    const { factions, maps } = this.#content;
    let open = this.#open.get(faction);
    if (!open) {
      const capital = entryOf(maps, entryOf(factions, faction).capital);
      const traveller = { faction, level: MAX_LEVEL, zen: 0 };
      const graph = travelGraphOf(this.#content);
      open = [...maps.values()]
        .filter(
          (map) =>
            !askAny(this.#hooks.isOffLimits, this.#content, map) &&
            (map.territory === faction || !factions.has(map.territory)),
        )
        .filter(({ id, entry }) =>
          graph.route(traveller, { map: capital.id, ...capital.entry }, { map: id, ...entry }),
        );
      this.#open.set(faction, open);
    }
    return open;
  }

  #appealOf(map: WorldMap, intent: Intent, profile: BotProfile): number {
    const { level } = profile;
    const given = ask(this.#hooks.appealOf, map, intent, profile);
    if (given !== undefined || isInstance(map)) return given ?? 0;
    const spots = spotsFor(this.#content, map, intent, level);
    if (intent === 'adventure') return spots.reduce((sum, spot) => sum + fitOf(spot, level), 0);
    if (intent === 'pvp') {
      const [lowest, highest] = map.levels ?? VETERANS;
      return map.territory === CONTESTED && level >= lowest && level <= highest + FAIR_LEVEL_GAP
        ? Math.sign(spots.length)
        : 0;
    }
    const [lowest, highest] = map.levels ?? [1, MAX_LEVEL];
    if (level < lowest) return 0;
    const outgrownBy = Math.max(0, level - highest);
    if (intent !== 'profession') return Math.sign(spots.length) / (1 + outgrownBy / 12);
    const nodes = map.nodes.filter((node) =>
      mayHarvest(map, node, entryOf(this.#content.resources, node.resource), profile),
    );
    return nodes.length < FEWEST_NODES ? 0 : nodes.length / power(1 + outgrownBy / 8, 2);
  }
}

/** Its own, and the neutral ones. */
export function capitalsFor({ maps, factions }: Content, faction: string): string[] {
  const capitals = [...maps.values()].filter(
    ({ kind, territory }) => kind === 'capital' && (territory === faction || !factions.has(territory)),
  );
  return capitals.map(({ id }) => id);
}
