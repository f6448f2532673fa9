// Bots understand what people type, answer it truly, and do what was agreed.

import { z } from 'zod';
import { upFrom, withNewFields } from '../../kernel/slices.ts';
import { accepted } from '../../protocol/refusals.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { LineKind } from '../../sim/console-line.ts';
import { pilotsIn } from '../../sim/engine/reconcile/plans.ts';
import type { PlannerFields } from '../../sim/extensions.ts';
import type { Feature } from '../../sim/feature.ts';
import { listening } from './bot/attention.ts';
import { conversing } from './bot/chatting.ts';
import { doingFavour } from './bot/favours.ts';
import { answerWhatIsDue, TALK_NOTICES } from './bot/listening.ts';
import { follow, keepFollowing, steering } from './following.ts';
import { commandFor } from './planner/address.ts';
import { closeEnquiries, takeBid } from './planner/enquiries.ts';
import { hear } from './planner/hear.ts';
import { heedPromise, keepPromises, promise } from './planner/promises.ts';
import { expireQuestions, settleQuestion } from './planner/questions.ts';
import { prepareReply } from './planner/replies.ts';
import {
  followCommandSchema,
  modelAnswerSchema,
  slotsOf,
  TALK_EVENTS,
  talkCharacterSchema,
  typingCommandSchema,
} from './protocol.ts';
import { converseStepSchema, talkMessageSchema, talkPilotSchema, talkPlannerSchema } from './state.ts';
import { TALK_ENTRIES } from './typed.ts';
import { understand } from './understanding/understand.ts';
import { passOn, TALK_MESSAGES, typing } from './zone.ts';

const UNDERSTAND: LineKind = {
  keywords: 'understand',
  usage: 'understand "TEXT"',
  summary: "Shows the meaning and slots that a bot would find in a line from its party's leader.",
  read(words) {
    const text = words.rest('TEXT').replace(/^"(.*)"$/s, '$1');
    return ({ realm: { engine } }) => {
      const findName = (typed: string, isWord: boolean): string | undefined =>
        isWord ? undefined : engine.find(typed)?.name;
      const { understanding } = understand(engine.content, text, { findName });
      return { meaning: understanding.meaning, ...slotsOf(understanding) };
    };
  },
};

function runTalkJobs(planner: Planner): void {
  const { enquiries, promises, questions } = planner.state.talk;
  if (enquiries.length > 0) closeEnquiries(planner);
  if (promises.length > 0) keepPromises(planner);
  if (questions.length > 0) expireQuestions(planner);
  for (const heard of planner.realm.heard.splice(0)) hear(planner, heard);
}

const newPlannerTalk = (): PlannerFields['talk'] => ({ nextId: 1, enquiries: [], promises: [], questions: [] });

export { chatWith, drawIn, isIdleInCompany } from './bot/chatting.ts';
export { dropFavour, isFreeFor, meet } from './bot/favours.ts';
export { sayTo } from './bot/speaking.ts';
export { commandFor } from './planner/address.ts';
export { promise } from './planner/promises.ts';
export { MODEL_MEANINGS } from './planner/questions.ts';
export { reply, timeOfDay } from './reply.ts';
export type { Hearing, Prepared, Reply } from './state.ts';
export { understand } from './understanding/understand.ts';

export const talk: Feature = {
  name: 'talk',
  version: 2,
  migrations: [
    {
      change:
        'Bots keep conversations, and a character can follow another. A whisper no longer has a message of its own.',
      character: withNewFields({ follows: null }),
      bot: withNewFields({ talk: null, swayed: [] }),
      planner: withNewFields({ talk: newPlannerTalk() }),
      message: upFrom(z.looseObject({ type: z.literal('whispered'), who: z.number() }), ({ who }) => ({
        type: 'hushed',
        who,
        ticket: null,
      })),
    },
  ],
  dependsOn: ['friends', 'chat', 'parties', 'travel', 'groups'],
  state: {
    character: { schema: talkCharacterSchema, initial: () => ({ follows: null }) },
    bot: { schema: talkPilotSchema, initial: () => ({ talk: null, swayed: [] }) },
    planner: { schema: talkPlannerSchema, initial: () => ({ talk: newPlannerTalk() }) },
  },
  schemas: {
    commands: followCommandSchema,
    internalCommands: typingCommandSchema,
    messages: talkMessageSchema,
    inputs: modelAnswerSchema,
    steps: converseStepSchema,
  },
  typed: TALK_ENTRIES,
  events: TALK_EVENTS,
  commands: { follow, typing },
  overrides: { walk: steering('walk'), stop: steering('stop'), attack: steering('attack') },
  on: {
    spoke: passOn,
    attended(zone, character) {
      if (character.follows) keepFollowing(zone, character, character.follows);
    },
    uprooted(character) {
      character.follows = null;
    },
    realmParts: () => ({ heard: [] }),
    loggedIn(_realm, _member, character) {
      character.follows = null;
    },
    deciding: heedPromise,
    prepareReply,
    thinking: answerWhatIsDue,
  },
  jobs: [{ owner: 'planner', run: runTalkJobs }],
  messages: {
    character: TALK_MESSAGES,
    transient: ['canvassed', 'hushed'],
    realm: { heard: (realm, heard) => realm.heard.push(heard) },
    planner: {
      bid: takeBid,
      promise: (planner, bot, { person }) => promise(planner, bot, person, null, 1),
      'on-behalf': (planner, _bot, { person, command }) => commandFor(planner, person, command),
    },
  },
  concerns: [
    { before: 'follow', concern: doingFavour },
    { before: 'follow', concern: listening },
  ],
  steps: { converse: conversing },
  notices: TALK_NOTICES,
  consoleLines: [UNDERSTAND],
  inputs: {
    'model-answer'({ planner }, { question, meaning, text }) {
      settleQuestion(planner, question, meaning, text);
      return accepted();
    },
  },
  reconcile({ snapshot, content }) {
    for (const pilot of pilotsIn(snapshot))
      if (pilot.talk?.favour && !content.maps.has(pilot.talk.favour.to.map)) pilot.talk.favour = null;
  },
  chaos: { commands: { follow: (pick) => ({ type: 'follow', target: pick.entity('character') }) } },
};
