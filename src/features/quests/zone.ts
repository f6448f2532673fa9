// The commands that take a quest from its giver to its receiver.
import type { Quest, QuestSite } from '../../content/schema/quests.ts';
import { within } from '../../kernel/geometry.ts';
import { removeFrom } from '../../kernel/sorted.ts';
import type { Character, Task } from '../../protocol/bodies.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import { hasRoomFor } from '../../rules/bag.ts';
import { isUpgrade } from '../../rules/gear.ts';
import { mintItems, mintZen } from '../../rules/ledger.ts';
import { SERVICE_RANGE } from '../../rules/ranges.ts';
import { type Rule, unableToAct, unableToWork } from '../../sim/zone/commands/check.ts';
import { beginTask } from '../../sim/zone/commands/tasks.ts';
import { gainExperience } from '../../sim/zone/goods/rewards.ts';
import { tell, type Zone } from '../../sim/zone/zone.ts';
import { beginEncounter, cooldownOf, encounterOf } from './encounters.ts';
import { advanceTogether, countTalk, tellProgress } from './progress.ts';
import { type HeldQuest, MOST_QUESTS } from './protocol.ts';
import { dueTo, heldOf, isFinished, isOffered, offersOf, partAt, payTo, rewardsFor } from './rules.ts';

const USE_SECONDS = 2;
export const FELLOWS_WITHIN = 14;

function isAt(zone: Zone, actor: Character, site: QuestSite): boolean {
  return site.map === zone.map.id && within(actor, site, SERVICE_RANGE);
}

function findHeld(zone: Zone, actor: Character, id: string): { quest: Quest; held: HeldQuest } | Refusal {
  const [quest, held] = [zone.content.quests.get(id), actor.quests.find((each) => each.id === id)];
  if (!quest) return 'unknown-quest';
  return held ? { quest, held } : 'quest-not-held';
}

export const talkTo: Rule<'talk'> = (zone, actor, command) => {
  const post = zone.fixtures.townsperson(command.npc);
  if (!post) return 'no-target';
  const refusal = unableToAct(actor) ?? (within(actor, post, SERVICE_RANGE) ? null : 'no-npc');
  if (refusal) return refusal;
  return () => {
    const npc = post.npc.id;
    countTalk(zone, actor, npc);
    const [offers = [], takes = []] = [offersOf, dueTo].map((find) =>
      find(zone.content, actor, npc).map(({ id }) => id),
    );
    tell(zone, actor, { type: 'NPC_TALKED', actor: actor.name, npc, offers, takes });
  };
};

export const acceptQuest: Rule<'quest-accept'> = (zone, actor, command) => {
  const quest = zone.content.quests.get(command.quest);
  if (!quest) return 'unknown-quest';
  if (heldOf(actor, quest.id)) return 'quest-held';
  if (!isOffered(actor, quest)) return 'quest-not-offered';
  if (actor.quests.length >= MOST_QUESTS) return 'too-many-quests';
  const refusal = unableToAct(actor) ?? (isAt(zone, actor, quest.giverAt) ? null : 'no-npc');
  if (refusal) return refusal;
  return () => {
    actor.quests.push({ id: quest.id, done: [] });
    tell(zone, actor, { type: 'QUEST_ACCEPTED', actor: actor.name, quest: quest.id });
  };
};

export const abandonQuest: Rule<'quest-abandon'> = (zone, actor, command) => {
  const found = findHeld(zone, actor, command.quest);
  if (typeof found === 'string') return found;
  return () => {
    removeFrom(actor.quests, found.held);
    tell(zone, actor, { type: 'QUEST_ABANDONED', actor: actor.name, quest: found.quest.id });
  };
};

export const completeQuest: Rule<'quest-complete'> = (zone, actor, command) => {
  const found = findHeld(zone, actor, command.quest);
  if (typeof found === 'string') return found;
  const { quest, held } = found;
  if (!isFinished(quest, held)) return 'quest-unfinished';
  const refusal = unableToAct(actor) ?? (isAt(zone, actor, quest.receiverAt) ? null : 'no-npc');
  if (refusal) return refusal;
  const rewards = rewardsFor(zone.content, quest, actor.class);
  const reward =
    command.reward === null
      ? (rewards.find((piece) => isUpgrade(zone.content, actor, piece)) ?? rewards[0])
      : rewards.find(({ id }) => id === command.reward);
  if (!reward && command.reward !== null) return 'no-such-reward';
  if (reward && !hasRoomFor(actor.bag, [reward.id])) return 'bags-full';
  return () => {
    const { zen, experience } = payTo(actor, quest, zone.settings.pace);
    removeFrom(actor.quests, held);
    actor.completedQuests.push(quest.id);
    delete actor.cooldowns[cooldownOf(quest)];
    mintZen(zone.state.ledger, actor, zen, 'quests');
    if (reward) mintItems(zone.state.ledger, actor, reward.id, 1);
    const pay = { zen, experience, item: reward?.id ?? null };
    tell(zone, actor, { type: 'QUEST_COMPLETED', actor: actor.name, quest: quest.id, ...pay });
    gainExperience(zone, actor, experience);
  };
};

export const actOnQuest: Rule<'quest-act'> = (zone, actor, command) => {
  const found = findHeld(zone, actor, command.quest);
  if (typeof found === 'string') return found;
  const { quest, held } = found;
  if (quest.goal.kind !== 'use' && encounterOf(zone, actor)) return 'quest-under-way';
  const refusal = unableToWork(zone, actor) ?? (partAt(quest, held, actor) === undefined ? 'nothing-to-do-here' : null);
  if (refusal) return refusal;
  if (quest.goal.kind === 'use')
    return () => beginTask(zone, actor, { kind: 'quest', subject: quest.id, target: actor.id }, USE_SECONDS);
  return zone.tick < (actor.cooldowns[cooldownOf(quest)] ?? 0)
    ? 'quest-too-soon'
    : () => beginEncounter(zone, actor, quest);
};

export function finishUsing(zone: Zone, actor: Character, { subject }: Task): void {
  const found = findHeld(zone, actor, subject);
  const part = typeof found === 'string' ? undefined : partAt(found.quest, found.held, actor);
  if (typeof found !== 'string' && part !== undefined) advanceTogether(zone, actor, found.quest, part);
}

export const listQuests: Rule<'quest-list'> = (zone, actor) => () => {
  for (const held of actor.quests) {
    const quest = zone.content.quests.get(held.id);
    if (quest) tellProgress(zone, actor, quest, held, null);
  }
};

/** Those of its faction nearby who have yet to finish a quest that it has yet to finish. */
export function fellowsOf(zone: Zone, self: Character): { fellow: Readonly<Character>; quest: Quest }[] {
  const isOn = (character: Character, quest: Quest): boolean => {
    const held = heldOf(character, quest.id);
    return held !== undefined && !isFinished(quest, held);
  };
  const open = self.quests.flatMap(({ id }) => zone.content.quests.get(id) ?? []).filter((quest) => isOn(self, quest));
  return (open.length === 0 ? [] : zone.bodies.charactersNear(self, FELLOWS_WITHIN)).flatMap((fellow) => {
    const isOurs = fellow !== self && fellow.faction === self.faction && fellow.phase === self.phase;
    const quest = isOurs && open.find((each) => isOn(fellow, each));
    return quest ? { fellow, quest } : [];
  });
}
