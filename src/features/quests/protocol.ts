import { z } from 'zod';
import type { Point } from '../../kernel/geometry.ts';
import { command, entityField, idField } from '../../protocol/fields.ts';

/** A character holds at most this many. */
export const MOST_QUESTS = 15;

export const heldQuestSchema = z.strictObject({
  id: z.string(),
  /** The parts of its goal that are done: the indexes of NPCs or places, or one number for each kill or thing. */
  done: z.array(z.number()),
});
export type HeldQuest = z.output<typeof heldQuestSchema>;

export const questCharacterSchema = z.strictObject({
  quests: z.array(heldQuestSchema),
  /** The ids of the quests that it has completed. */
  completedQuests: z.array(z.string()),
});

/** An escort, a defence or a fight with an elite that is under way. `x` and `y` are where it is now. */
export interface EncounterView extends Point {
  quest: string;
  /** The waves or ambushes that have come so far, of `waves`. */
  wave: number;
  waves: number;
  /** The entity that is being escorted. */
  escort: number | null;
  monsters: number[];
}

export const questCommandSchema = z.discriminatedUnion('type', [
  command('talk', 'Talks to an NPC within reach.', { npc: entityField }),
  command('quest-accept', 'Accepts a quest from its giver, who must be within reach.', { quest: idField }),
  command('quest-abandon', 'Gives up a quest, and its progress. It can be accepted again.', { quest: idField }),
  command('quest-complete', 'Hands a finished quest to its receiver, who must be within reach.', {
    quest: idField,
    reward: idField
      .nullable()
      .default(null)
      .describe('The id of the item that is chosen. With null, the first that is an upgrade.'),
  }),
  command('quest-act', "At a quest's place: uses its thing, begins its escort or defence, or calls out its elite.", {
    quest: idField,
  }),
  command('quest-list', 'Repeats the progress of each quest that is held, as events.', {}),
]);

export type QuestEvent =
  | { type: 'QUEST_ACCEPTED' | 'QUEST_ABANDONED'; actor: string; quest: string }
  | { type: 'QUEST_COMPLETED'; actor: string; quest: string; zen: number; experience: number; item: string | null }
  /** `part` is the index of the NPC or place that has just been done, if the goal has such. */
  | { type: 'QUEST_PROGRESS'; actor: string; quest: string; done: number; needed: number; part: number | null }
  /** An escort, a defence or a fight with an elite has begun, or has failed and can be tried again. */
  | { type: 'QUEST_ENCOUNTER'; actor: string; quest: string; stage: 'begun' | 'wave' | 'failed' }
  /** `offers` are the ids of the quests that the NPC has for the actor, and `takes` of those that it would take back. */
  | { type: 'NPC_TALKED'; actor: string; npc: string; offers: string[]; takes: string[] };

export const QUEST_EVENTS: readonly QuestEvent['type'][] = [
  'QUEST_ACCEPTED',
  'QUEST_ABANDONED',
  'QUEST_COMPLETED',
  'QUEST_PROGRESS',
  'QUEST_ENCOUNTER',
  'NPC_TALKED',
];

export const QUEST_REFUSALS = {
  'unknown-quest': 'There is no such quest.',
  'quest-not-offered': 'That quest is not open to you.',
  'quest-held': 'You are on that quest already.',
  'too-many-quests': 'Your quest log is full.',
  'quest-not-held': 'You are not on that quest.',
  'quest-unfinished': 'That quest is not done yet.',
  'no-npc': 'You need to stand closer to whom you would talk to.',
  'no-such-reward': 'That is not among the rewards.',
  'nothing-to-do-here': 'That quest has nothing for you to do here.',
  'quest-too-soon': 'You have only just done that. It can be done again after ten minutes.',
  'quest-under-way': 'You or your party are already in the middle of that.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface ZenCauses {
    quests: 'quests';
  }
  interface CharacterFields extends z.output<typeof questCharacterSchema> {}
  interface Commands {
    quests: z.output<typeof questCommandSchema>;
  }
  interface Events {
    quests: QuestEvent;
  }
  interface Refusals {
    quests: keyof typeof QUEST_REFUSALS;
  }
  interface TaskKinds {
    quests: 'quest';
  }
  interface SelfViewFields extends z.output<typeof questCharacterSchema> {
    /** Its own, or its party's. */
    encounter: EncounterView | null;
    /** The characters nearby who are on a quest that it is on. */
    fellowQuesters: number[];
    /** The NPCs in view that are being escorted, by anyone. Each has a twin at its post, who is the one to talk to. */
    escorted: number[];
    /** The setting `pace`. */
    questPace: number;
  }
}
