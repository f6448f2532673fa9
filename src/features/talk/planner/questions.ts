// Lines that are left to a language model. It is asked outside the tick, and its answer is an input.
import type { Meaning } from '../../../content/schema/talk.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { ticks } from '../../../kernel/time.ts';
import { plainText } from '../../../rules/speech.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { refusalForText } from '../../chat/index.ts';
import { reply } from '../reply.ts';
import type { Hearing } from '../state.ts';
import { understandAs } from '../understanding/understand.ts';
import { address } from './address.ts';

const MOST_AT_ONCE = 8;

/** All that a model may take a line for. None of them has a bot give or do anything. */
export const MODEL_MEANINGS: readonly Meaning[] = [
  'greet',
  'farewell',
  'laugh',
  'ask-name',
  'ask-origin',
  'ask-likes',
  'ask-wellbeing',
  'ask-joke',
  'ask-topics',
  'ask-bot',
  'ask-activity',
  'ask-plan',
  'ask-why',
  'ask-gear',
  'ask-where',
  'ask-advice',
  'ask-quest',
  'ask-build',
  'ask-boss',
  'ask-price',
  'ask-siege',
  'ask-news',
  'ask-opinion',
];

/** False if there is no model, or it has enough to do. */
export function askModel(planner: Planner, bot: BotRecord, hearing: Hearing): boolean {
  const {
    state: { talk },
    realm,
  } = planner;
  const { url, timeoutSeconds } = realm.settings.talk.model;
  if (
    url === null ||
    talk.questions.length >= MOST_AT_ONCE ||
    talk.questions.some((other) => other.hearing.speaker.id === hearing.speaker.id)
  )
    return false;
  const id = talk.nextId++;
  talk.questions.push({ id, bot: bot.id, hearing, until: realm.tick + ticks(timeoutSeconds) });
  address(planner, bot, hearing, { isAddressed: true, question: id });
  return true;
}

/** An answer that comes too late finds no question, and is dropped. */
export function settleQuestion(planner: Planner, id: number, meaning: Meaning, text: string): void {
  const { questions } = planner.state.talk;
  const question = questions.find((each) => each.id === id);
  const bot = question && planner.get(question.bot);
  if (question) removeFrom(questions, question);
  if (!question || !bot) return;
  const { hearing } = question;
  const terms = { isAddressed: true, isLate: true };
  const words = plainText(text);
  if (MODEL_MEANINGS.includes(meaning))
    address(planner, bot, { ...hearing, understanding: understandAs(planner.content, hearing.text, meaning) }, terms);
  else if (meaning !== 'none' || refusalForText(words)) address(planner, bot, hearing, terms);
  else
    address(planner, bot, hearing, {
      ...terms,
      prepared: reply('answer.model', 'the language model chose the words', { text: words }),
    });
}

export function expireQuestions(planner: Planner): void {
  for (const { id } of planner.state.talk.questions.filter(({ until }) => until <= planner.realm.tick))
    settleQuestion(planner, id, 'none', '');
}
