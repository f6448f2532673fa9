// Finds where each quest takes place, and whether it can be finished.
import { distance, nearest, type Point } from '../../../kernel/geometry.ts';
import { findPlace, type Table, tableOf } from '../../content.ts';
import { MAX_LEVEL } from '../../schema/common.ts';
import type { MonsterKind } from '../../schema/creatures.ts';
import type { Quest, QuestDescription, QuestSite } from '../../schema/quests.ts';
import { isInstance, type NpcPost, type WorldMap } from '../../world-map.ts';
import type { Draft } from '../draft/draft.ts';
import { type FieldPath, quote } from '../problems.ts';
import { adviceOn } from '../suggestion.ts';
import { battlegroundNear } from './place-npcs.ts';

/** A spot's monsters may be spawned this far from its middle. */
const HUNTED_WITHIN = 20;

class QuestFault extends Error {
  readonly path: FieldPath;

  constructor(path: FieldPath, message: string) {
    super(message);
    this.path = path;
  }
}

function siteAt(map: WorldMap, { x, y }: Point, spot = nearest({ x, y }, map.spots)): QuestSite {
  return { map: map.id, x, y, spot: spot?.id ?? null, name: spot?.name ?? map.name };
}

/** Each method throws a `QuestFault`. */
class QuestLocator {
  readonly #draft: Draft;
  readonly #maps: Table<WorldMap>;
  readonly #posts: Table<NpcPost[]>;

  constructor(draft: Draft, maps: Table<WorldMap>, posts: Table<NpcPost[]>) {
    this.#draft = draft;
    this.#maps = maps;
    this.#posts = posts;
  }

  locate(quest: QuestDescription): Quest {
    const { giver, receiver = giver, faction } = quest;
    if (faction !== null) this.#expect('faction', this.#draft.factions.values(), faction, ['faction']);
    const [giverAt, receiverAt] = [this.#post(giver, ['giver']), this.#post(receiver, ['receiver'])];
    const sites = this.#sitesOf(quest);
    if (quest.goal.kind === 'deliver' && receiver === giver)
      throw new QuestFault(['receiver'], 'a delivery needs a receiver other than the giver');
    for (const { map } of [giverAt, receiverAt, ...sites]) {
      const owner = this.#draft.factions.values().find(({ id }) => id === this.#maps.get(map)?.territory)?.id;
      if (owner !== undefined && owner !== faction)
        throw new QuestFault(['faction'], `must be ${quote(owner)}, as the quest leads into its land, ${quote(map)}`);
    }
    return { ...quest, receiver, giverAt, receiverAt, sites };
  }

  #sitesOf({ goal }: QuestDescription): QuestSite[] {
    if ('monster' in goal) this.#expect('monster', this.#draft.monsters.values(), goal.monster, ['goal', 'monster']);
    const isDummy = ({ id, behaviour }: MonsterKind): boolean =>
      'monster' in goal && id === goal.monster && behaviour === 'dummy';
    if (this.#draft.monsters.values().some(isDummy))
      throw new QuestFault(['goal', 'monster'], 'is a dummy, which nobody can kill');
    switch (goal.kind) {
      case 'slay':
      case 'collect': {
        const site = this.#place(goal.at, ['goal', 'at']);
        const spawns = this.#maps.get(site.map)?.spawns ?? [];
        if (!spawns.some((spawn) => spawn.monster === goal.monster && distance(spawn, site) <= HUNTED_WITHIN))
          throw new QuestFault(['goal', 'at'], `no ${quote(goal.monster)} lives at ${quote(goal.at)}`);
        return [site];
      }
      case 'deliver':
        return [];
      case 'talk':
        return goal.with.map(({ npc }, index) => {
          const path = ['goal', 'with', index, 'npc'];
          if (goal.with.findIndex((other) => other.npc === npc) < index)
            throw new QuestFault(path, `${quote(npc)} is in the list already`);
          return this.#post(npc, path);
        });
      case 'explore':
      case 'use':
        return goal.places.map(({ at }, index) => this.#place(at, ['goal', 'places', index, 'at']));
      case 'escort': {
        const [from, to] = [this.#post(goal.npc, ['goal', 'npc']), this.#place(goal.to, ['goal', 'to'])];
        if (from.map !== to.map)
          throw new QuestFault(['goal', 'to'], `must be on ${quote(from.map)}, where the NPC is`);
        return [from, to];
      }
      case 'defend':
      case 'elite': {
        const site = this.#place(goal.at, ['goal', 'at']);
        const map = this.#maps.get(site.map);
        const ground = map && battlegroundNear(map, site);
        if (!ground) throw new QuestFault(['goal', 'at'], 'is deep in a safe zone, where nobody can fight');
        return [{ ...site, ...ground }];
      }
      case 'dungeon':
        this.#expect('dungeon or raid', [...this.#maps.values()].filter(isInstance), goal.map, ['goal', 'map']);
        return [];
    }
  }

  #expect(noun: string, entries: readonly { id: string }[], id: string, path: FieldPath): void {
    const ids = entries.map((entry) => entry.id);
    if (!ids.includes(id)) throw new QuestFault(path, `there is no ${noun} ${quote(id)}${adviceOn(id, ids)}`);
  }

  #place(id: string, path: FieldPath): QuestSite {
    const place = findPlace(this.#maps, id);
    if (place && !isInstance(place.map)) return siteAt(place.map, place, place.spot ?? undefined);
    const map = this.#maps.get(id.split('/')[0] ?? '');
    const advice = adviceOn(id, map?.spots.map((spot) => `${map.id}/${spot.id}`) ?? []);
    throw new QuestFault(path, `there is no place ${quote(id)} outside dungeons and raids${advice}`);
  }

  #post(npc: string, path: FieldPath): QuestSite {
    this.#expect('NPC', this.#draft.npcs.values(), npc, path);
    const [site, other] = [...this.#maps.values()].flatMap((map) =>
      [...map.npcs, ...(this.#posts.get(map.id) ?? [])].flatMap((post) => (post.npc === npc ? siteAt(map, post) : [])),
    );
    if (site && !other) return site;
    throw new QuestFault(
      path,
      `the NPC ${quote(npc)} stands ${site ? 'in several places' : 'nowhere'}, and must in one`,
    );
  }
}

/** For each quest that can be reached, the only faction that can, or null if all can. */
type Open = Table<string | null>;

function factionFor({ faction, after }: Quest, open: Open): string | null {
  return after.reduce((known, id) => known ?? open.get(id) ?? null, faction);
}

/** Why the quests that must come first never can, if so. */
function obstacleTo(quest: Quest, open: Open, all: readonly string[]): string | undefined {
  const faction = factionFor(quest, open);
  for (const id of quest.after) {
    if (!all.includes(id)) return `there is no quest ${quote(id)}${adviceOn(id, all)}`;
    if (!open.has(id)) return `${quote(id)} can never be completed before this quest`;
    if ((open.get(id) ?? faction) !== faction) return `${quote(id)} is for another faction`;
  }
  return undefined;
}

/** A pack may have replaced what an inherited quest needs. That quest is then left out, with those that follow it. */
export function checkedQuests(draft: Draft, maps: Table<WorldMap>, posts: Table<NpcPost[]>): Table<Quest> {
  const locator = new QuestLocator(draft, maps, posts);
  const entries = draft.quests.quests.entries();
  const located = entries.flatMap(({ value, origin }) => {
    try {
      return { quest: locator.locate(value), origin };
    } catch (error) {
      if (!(error instanceof QuestFault)) throw error;
      if (!draft.quests.isInherited(origin)) origin.at(...error.path).report(error.message);
      return [];
    }
  });
  const all = entries.map(({ value }) => value.id);
  const open = new Map<string, string | null>();
  for (let before = -1; open.size > before; ) {
    before = open.size;
    for (const { quest } of located) if (!obstacleTo(quest, open, all)) open.set(quest.id, factionFor(quest, open));
  }
  const hasOwnFaults = entries.some(
    ({ value, origin }) => !draft.quests.isInherited(origin) && !located.some(({ quest }) => quest.id === value.id),
  );
  for (const { quest, origin } of hasOwnFaults ? [] : located) {
    const obstacle = obstacleTo(quest, open, all);
    if (obstacle && !draft.quests.isInherited(origin)) origin.at('after').report(obstacle);
  }
  return tableOf(located.map(({ quest }) => quest).filter(({ id }) => open.has(id)));
}

/** So many levels in a row without a quest leave a player with nothing to follow. */
const SHORTEST_GAP = 4;

/** The ranges of levels for which a faction has no quest, lowest and highest. */
export function levelsWithoutQuests(quests: Table<Quest>, faction: string): [number, number][] {
  const levels = [...quests.values()].flatMap((quest) => ((quest.faction ?? faction) === faction ? quest.level : []));
  const marks = [0, ...levels.sort((a, b) => a - b), MAX_LEVEL + 1];
  return marks.flatMap((level, index): [number, number][] => {
    const next = marks[index + 1] ?? level;
    return next - level > SHORTEST_GAP ? [[level + 1, next - 1]] : [];
  });
}
