// The one thing to do next for a quest, as a button.
import type { Quest, QuestSite } from '../../../../src/content/schema/quests.ts';
import type { EncounterView } from '../../../../src/features/quests/protocol.ts';
import { SITE_RANGE } from '../../../../src/features/quests/rules.ts';
import { distance, nearest, type Point, within } from '../../../../src/kernel/geometry.ts';
import type { Game } from '../../game.ts';
import type { Approach } from '../../movement/movement.ts';
import { isFoe, type VisibleEntity, type World } from '../../world/world.ts';
import { type Goal, IN_VIEW_TILES, searchFor, tripOf } from '../travel/index.ts';
import type { Errand } from './journal.ts';
import type { Mark } from './marks.ts';
import { actionOf, npcName, siteName } from './names.ts';
import { TALKING_RANGE, talkTo } from './talking.ts';
import { QUEST_TEXT } from './text.ts';
import { TOKENS } from './tokens.ts';

export interface Lead {
  label: string;
  act: () => void;
}

const LABELS = QUEST_TEXT.leads;
/** Well inside the range from which a place counts. */
const ARRIVAL_TILES = SITE_RANGE - 2;
/** A hunt keeps this near to its spot. The same monster may be much stronger in the next one. */
const HUNTING_TILES = 20;
const STEPS_BEHIND = 2;

function toNpc(game: Game, npc: string, site: QuestSite): Goal {
  return {
    map: site.map,
    name: npcName(game.world, npc),
    approach: () => ({ place: () => site, range: TALKING_RANGE, onArrival: () => talkTo(game, npc) }),
    renew: (next) => toNpc(next, npc, site),
  };
}

function toPlace({ world }: Game, site: QuestSite): Goal {
  return {
    map: site.map,
    name: siteName(world, site),
    approach: () => ({ place: () => site, range: ARRIVAL_TILES, onArrival: () => undefined }),
    renew: (next) => toPlace(next, site),
  };
}

/** To one that is not someone else's, which is then selected. While all are dead, to where they will be back. */
function toQuarry({ world, combat }: Game, monster: string, site: QuestSite): Goal {
  const wanted = (entity: VisibleEntity): boolean =>
    entity.kind === 'monster' &&
    entity.monster === monster &&
    entity.life === 'alive' &&
    (!entity.fighting || entity.target === world.me.value.id || world.members.value.has(entity.target ?? 0)) &&
    within(entity, site, HUNTING_TILES);
  return {
    map: site.map,
    name: world.codex.monsters.get(monster)?.name ?? monster,
    approach() {
      const onFound = ({ id }: VisibleEntity): void => combat.selectUnlessFighting(id);
      const search = searchFor(world, { wanted, spots: [], range: IN_VIEW_TILES, onFound });
      return { ...search, place: () => search.place() ?? site };
    },
    renew: (next) => toQuarry(next, monster, site),
  };
}

function toGround(game: Game, { goal }: Quest, site: QuestSite): Goal {
  return goal.kind === 'slay' || goal.kind === 'collect' ? toQuarry(game, goal.monster, site) : toPlace(game, site);
}

function toSite(game: Game, quest: Quest, site: Errand['sites'][number]): Goal {
  const npc = quest.goal.kind === 'talk' ? quest.goal.with[site.part]?.npc : undefined;
  return npc === undefined ? toGround(game, quest, site) : toNpc(game, npc, site);
}

function trip(game: Game, label: string, goal: Goal): Lead {
  return { label, act: () => tripOf(game).start(goal) };
}

export function leadToGiver(game: Game, { giver, giverAt }: Quest): Lead {
  return trip(game, LABELS.go, toNpc(game, giver, giverAt));
}

export function leadToMark(game: Game, { quest, at, npc, token }: Mark): Lead {
  const isToTalk = npc !== null && token !== TOKENS.site;
  return trip(game, LABELS.go, isToTalk ? toNpc(game, npc, at) : toGround(game, quest, at));
}

/** The `quest-act` of an errand, if the character stands at its place. */
export function actHere({ world, commands, movement }: Game, { quest, sites: [site] }: Errand): Lead | null {
  const label = actionOf(world, quest);
  if (!label || !site || site.map !== world.map.value.id || !within(world.me.value, site, SITE_RANGE)) return null;
  const act = (): void => {
    // Walking on would break it off.
    movement.cancel();
    if (world.me.value.riding) void commands.send({ type: 'land' });
    void commands.send({ type: 'quest-act', quest: quest.id });
  };
  return { label, act };
}

/** Null inside the dungeon that is to be cleared. */
export function leadOf(game: Game, errand: Errand): Lead | null {
  const { world, windows } = game;
  const { quest, finished, sites } = errand;
  const { encounter, instance } = world.self.value;
  if (encounter?.quest === quest.id) return leadThrough(game, encounter);
  if (instance) return null;
  if (finished) return trip(game, LABELS.handIn, toNpc(game, quest.receiver, quest.receiverAt));
  const [site] = sites;
  if (!site) return { label: LABELS.dungeon, act: () => windows.open('dungeons') };
  return actHere(game, errand) ?? trip(game, LABELS.go, toSite(game, quest, site));
}

/** In the escort's footsteps, until it arrives or is attacked. */
function behindEscort({ self }: World): Approach {
  let trail: Point[] = [];
  return {
    place() {
      const { encounter } = self.value;
      if (!encounter || encounter.monsters.length > 0) return null;
      const last = trail.at(-1);
      if (!last || distance(last, encounter) > 0) trail = [...trail.slice(-STEPS_BEHIND), encounter];
      return trail[0] ?? null;
    },
    range: 0,
    // No tile ever suits, so the walk goes on for as long as the escort's does.
    suits: () => false,
    onArrival: () => undefined,
  };
}

/** Null while there is nothing to do but wait. */
export function leadThrough({ world, movement, combat }: Game, encounter: EncounterView): Lead | null {
  const foes = encounter.monsters.flatMap((id) => world.entities.get(id) ?? []).filter(isFoe);
  const foe = foes.find(({ id }) => id === combat.target.peek()?.id) ?? nearest(world.me.value, foes);
  if (foe) return { label: LABELS.attack, act: () => combat.attack(foe) };
  if (encounter.escort !== null && encounter.monsters.length === 0)
    return { label: LABELS.follow, act: () => movement.run(behindEscort(world)) };
  if (within(world.me.value, encounter, SITE_RANGE)) return null;
  return { label: LABELS.back, act: () => movement.goTo(encounter) };
}
