// Quests, which a pack writes and NPCs give.
import { z } from 'zod';
import { withNewFields } from '../../kernel/slices.ts';
import { reply } from '../../protocol/messages.ts';
import { accepted } from '../../protocol/refusals.ts';
import type { Feature } from '../../sim/feature.ts';
import { tellOfQuests } from './answers.ts';
import { questInTown, questPilotSchema, questWhileAdventuring } from './bot.ts';
import { CHAOS } from './chaos.ts';
import { encounterView, escortViews, noteSlain, questZoneSchema, runEncounters, STEP_SECONDS } from './encounters.ts';
import { countClearing, countExploring, countKill } from './progress.ts';
import { QUEST_EVENTS, QUEST_REFUSALS, questCharacterSchema, questCommandSchema } from './protocol.ts';
import { reconcileQuests } from './reconcile.ts';
import { UNLOCK_LINE, unlock, unlockInputSchema, unlockMessageSchema } from './staging.ts';
import { askFellow, fellowReportSchema, questSharedSchema } from './teaming.ts';
import { QUEST_ENTRIES } from './typed.ts';
import {
  abandonQuest,
  acceptQuest,
  actOnQuest,
  completeQuest,
  fellowsOf,
  finishUsing,
  listQuests,
  talkTo,
} from './zone.ts';

export const quests: Feature = {
  name: 'quests',
  version: 2,
  migrations: [
    {
      change: 'Characters have quests.',
      character: withNewFields({ quests: [], completedQuests: [] }),
      zone: withNewFields({ encounters: [] }),
      bot: withNewFields({ questsAt: 0, questTries: null, postponed: [] }),
      zoneBots: withNewFields({ askedAlong: [] }),
    },
  ],
  dependsOn: ['chat', 'parties', 'flight', 'instances', 'ties', 'talk'],
  state: {
    character: {
      schema: questCharacterSchema,
      initial: () => ({ quests: [], completedQuests: [] }),
      journalled: ['quests', 'completedQuests'],
    },
    zone: { schema: questZoneSchema, initial: () => ({ encounters: [] }) },
    bot: { schema: questPilotSchema, initial: () => ({ questsAt: 0, questTries: null, postponed: [] }) },
    zoneBots: { schema: questSharedSchema, initial: () => ({ askedAlong: [] }) },
  },
  schemas: {
    commands: questCommandSchema,
    inputs: unlockInputSchema,
    messages: z.discriminatedUnion('type', [unlockMessageSchema, fellowReportSchema]),
  },
  typed: QUEST_ENTRIES,
  refusals: QUEST_REFUSALS,
  events: QUEST_EVENTS,
  commands: {
    talk: talkTo,
    'quest-accept': acceptQuest,
    'quest-abandon': abandonQuest,
    'quest-complete': completeQuest,
    'quest-act': actOnQuest,
    'quest-list': listQuests,
  },
  tasks: { quest: finishUsing },
  on: {
    killed: countKill,
    slain: noteSlain,
    cleared: countClearing,
    diversion: questWhileAdventuring,
    entered({ pilot }) {
      pilot.questsAt = 0;
    },
    replyTo: tellOfQuests,
    inspection: (_realm, _member, character) => ({
      quests: character.quests.map(({ id }) => id),
      completedQuests: [...character.completedQuests],
    }),
  },
  jobs: [
    { owner: 'zone', every: STEP_SECONDS, run: runEncounters },
    { owner: 'zone', every: 1, run: countExploring },
  ],
  views: {
    self: (zone, self) => ({
      quests: self.quests.map(({ id, done }) => ({ id, done: [...done] })),
      completedQuests: [...self.completedQuests],
      encounter: encounterView(zone, self),
      fellowQuesters: fellowsOf(zone, self).map(({ fellow }) => fellow.id),
      escorted: escortViews(zone, self).map(({ id }) => id),
      questPace: zone.settings.pace,
    }),
    entities: escortViews,
  },
  activities: (['social', 'leisure', 'economy'] as const).map((intent) => ({ intent, plan: questInTown })),
  consoleLines: [UNLOCK_LINE],
  inputs: {
    'quest-unlock'({ realm }, input, ticket) {
      realm.outbox.messages.push({ ...input, ticket });
      return null;
    },
  },
  messages: {
    planner: { 'fellow-found': askFellow },
    character: {
      'quest-unlock'(zone, character, { quest, ticket }) {
        unlock(zone.content, character, quest);
        reply(zone.outbox, ticket, accepted());
      },
    },
  },
  reconcile: reconcileQuests,
  chaos: CHAOS,
};

declare module '../../sim/extensions.ts' {
  interface InspectionFields {
    quests: string[];
    completedQuests: string[];
  }
}
