// Bots do the quests of the map that they are on.
import { z } from 'zod';
import { type Content, entryOf } from '../../content/content.ts';
import type { Quest, QuestSite } from '../../content/schema/quests.ts';
import { cached } from '../../kernel/cached.ts';
import type { Point } from '../../kernel/geometry.ts';
import { distance, nearest, within } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { SERVICE_RANGE } from '../../rules/ranges.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { errand, face, fightFor, pause, perform, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../sim/bots/pilot/errands/walking.ts';
import type { Errand, Step } from '../../sim/bots/pilot/state.ts';
import { flyIfFar } from '../flight/index.ts';
import { encounterView } from './encounters.ts';
import { type EncounterView, MOST_QUESTS } from './protocol.ts';
import { isFinished, isOffered, SITE_RANGE, sitesLeft } from './rules.ts';
import { inviteFellow } from './teaming.ts';

const LOOKS_EVERY = ticks(60);
/** From a hunt. */
const LOOKS_UP_EVERY = ticks(30);
/** It takes quests from this far below its level, so that it can begin a zone's story late. */
const LEVELS_LATE = 13;
/** Alone, it calls out an elite only when it is this many levels above it. */
const ELITE_ALONE = 8;
const MOST_TRIES = 4;
const POSTPONES_FOR = ticks(1800);
const HUNTS_FOR = ticks(120);
const LONGEST_FIGHT_SECONDS = 120;

export const questPilotSchema = z.strictObject({
  /** When it next thinks of quests, having found nothing to do. */
  questsAt: z.number(),
  /** How often in a row it has set out on this one part of a quest. */
  questTries: z.strictObject({ part: z.string(), count: z.number() }).nullable(),
  /** Quests that it keeps failing at. */
  postponed: z.array(z.strictObject({ quest: z.string(), until: z.number() })),
});

/** The next thing to do for one quest, and where. */
interface Chore extends Point {
  site: QuestSite;
  quest: Quest;
  verb: 'accept' | 'complete' | 'pursue';
  done: number;
}

const givenOn = new WeakMap<Content, Map<string, Quest[]>>();

function questsGivenOn(content: Content, map: string): Quest[] {
  const byMap = cached(givenOn, content, () => new Map<string, Quest[]>());
  return cached(byMap, map, () => [...content.quests.values()].filter(({ giverAt }) => giverAt.map === map));
}

function dares({ self, context }: Bot, { goal, level }: Quest): boolean {
  const hasHelp = (context.team?.members.filter(({ id }) => context.companion(id)).length ?? 0) > 1;
  return self.level >= level + (goal.kind === 'elite' && !hasHelp ? ELITE_ALONE : goal.kind === 'deliver' ? -2 : 0);
}

function choresOf(bot: Bot): Chore[] {
  const { context, self, pilot } = bot;
  const chores: Chore[] = [];
  const note = (quest: Quest, site: QuestSite, verb: Chore['verb'], done: number): void => {
    if (site.map !== self.map || pilot.postponed.some((each) => each.quest === quest.id)) return;
    if (context.navigator.connected(self, site)) chores.push({ x: site.x, y: site.y, site, quest, verb, done });
  };
  for (const held of self.quests) {
    const quest = context.content.quests.get(held.id);
    if (!quest) continue;
    if (isFinished(quest, held)) note(quest, quest.receiverAt, 'complete', held.done.length);
    else if (dares(bot, quest))
      for (const site of sitesLeft(quest, held)) note(quest, site, 'pursue', held.done.length);
  }
  for (const quest of self.quests.length < MOST_QUESTS ? questsGivenOn(context.content, self.map) : [])
    if (quest.level <= self.level + 1 && quest.level >= self.level - LEVELS_LATE && isOffered(self, quest))
      note(quest, quest.giverAt, 'accept', 0);
  return chores;
}

/** It leaves each zone with a few undone, and a log full of those would end its questing for good. */
function makeRoom({ context, self }: Bot): void {
  if (self.quests.length < MOST_QUESTS) return;
  const outgrown = self.quests.find(({ id }) => entryOf(context.content.quests, id).level < self.level - LEVELS_LATE);
  if (outgrown) context.send({ type: 'quest-abandon', quest: outgrown.id });
}

function goTo(bot: Bot, site: QuestSite, reach: number): Step[] {
  if (within(bot.self, site, reach)) return [];
  const stand = roomNear(bot, site, reach - 1.5);
  return [...flyIfFar(bot, stand), walkTo(stand)];
}

function speakTo(bot: Bot, site: QuestSite): Step[] {
  const post = nearest(site, bot.context.fixtures.townsfolk);
  return [
    ...goTo(bot, site, SERVICE_RANGE),
    face(site),
    perform({ type: 'talk', npc: post?.id ?? 0 }),
    pause(bot, 2, 6),
  ];
}

function errandFor(bot: Bot, chore: Chore): Errand {
  const { id: quest, title, goal } = chore.quest;
  const named = `"${title.en}"`;
  if (chore.verb === 'accept')
    return errand(`fetching the quest ${named}`, ...speakTo(bot, chore.site), perform({ type: 'quest-accept', quest }));
  if (chore.verb === 'complete') {
    const completion = perform({ type: 'quest-complete', quest, reward: null });
    return errand(`handing in the quest ${named}`, ...speakTo(bot, chore.site), completion);
  }
  const doing = `going to ${chore.site.name} for the quest ${named}`;
  if (goal.kind === 'talk') return errand(doing, ...speakTo(bot, chore.site));
  const act = goal.kind === 'explore' ? [] : [perform({ type: 'quest-act', quest })];
  return errand(doing, ...goTo(bot, chore.site, SITE_RANGE), pause(bot, 2, 4), ...act);
}

function seeThrough(bot: Bot, encounter: EncounterView): Errand {
  const { context, self } = bot;
  const doing = `seeing the quest "${context.content.quests.get(encounter.quest)?.title.en}" through`;
  const enemy = nearest(
    self,
    encounter.monsters.flatMap((id) => context.enemy(id) ?? []),
  );
  if (enemy) return errand(doing, fightFor(enemy.id, LONGEST_FIGHT_SECONDS));
  return errand(doing, distance(self, encounter) > 2 ? walkTo(encounter, 2) : pause(bot, 0.5, 1));
}

/** False once it has tried too often. */
function noteTry({ pilot, context }: Bot, { quest, verb, done }: Chore): boolean {
  const part = `${quest.id} ${verb} ${done}`;
  pilot.questTries = { part, count: pilot.questTries?.part === part ? pilot.questTries.count + 1 : 1 };
  if (pilot.questTries.count <= (verb === 'pursue' ? 2 : 1) * MOST_TRIES) return true;
  pilot.questTries = null;
  pilot.postponed.push({ quest: quest.id, until: context.tick + POSTPONES_FOR });
  return false;
}

function isHunt({ quest: { goal }, verb }: Chore): boolean {
  return verb === 'pursue' && (goal.kind === 'slay' || goal.kind === 'collect');
}

/** For a hunt it only chooses the spot, and leaves the rest to the bot's ordinary hunting. */
function nextErrand(bot: Bot, suits: (chore: Chore) => boolean): Errand | undefined {
  const { context, self, pilot } = bot;
  if (context.tick < pilot.questsAt) return undefined;
  const encounter = self.quests.length > 0 && context.look(encounterView);
  if (encounter) return seeThrough(bot, encounter);
  pilot.postponed = pilot.postponed.filter(({ until }) => context.tick < until);
  makeRoom(bot);
  const chore = nearest(self, choresOf(bot).filter(suits));
  if (!chore) {
    pilot.questsAt = context.tick + LOOKS_EVERY;
    return undefined;
  }
  const invitation = chore.verb === 'pursue' ? inviteFellow(bot) : undefined;
  if (invitation) return invitation;
  if (isHunt(chore)) {
    pilot.questsAt = context.tick + LOOKS_UP_EVERY;
    if (chore.site.spot) pilot.haunt = { spot: chore.site.spot, until: context.tick + HUNTS_FOR };
    return undefined;
  }
  pilot.unsorted = true;
  return noteTry(bot, chore) ? errandFor(bot, chore) : undefined;
}

/** A bot that was sent to one spot stays there. */
export function questWhileAdventuring(bot: Bot): Errand | undefined {
  const { intent, place, next } = bot.pilot.orders;
  return intent === 'adventure' && !next && place === bot.self.map ? nextErrand(bot, () => true) : undefined;
}

/** In a town, on any business of its own, it looks in on those who give and take quests. */
export function questInTown(bot: Bot): Errand | null {
  if (bot.context.map.kind !== 'capital' || bot.pilot.orders.source !== 'plan') return null;
  return nextErrand(bot, (chore) => !isHunt(chore)) ?? null;
}

declare module '../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof questPilotSchema> {}
}
