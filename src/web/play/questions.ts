import { composed } from '../../kernel/names.ts';
import type { PlayHost } from '../../play/host.ts';
import { rejectionOf } from '../../protocol/typed/words.ts';
import type { Question } from '../../protocol/wire/client-messages.ts';
import type { WireMessage } from '../../protocol/wire/deltas.ts';

/** Rejects with a `Rejection` if there is no answer. */
export async function answerTo(
  { realm: { engine }, prices, chronicle, battles }: PlayHost,
  asker: number,
  question: Question,
): Promise<WireMessage> {
  const { request } = question;
  if (question.type === 'market') return { type: 'market', request, ...(await engine.market(prices, question.item)) };
  if (question.type === 'chronicle')
    return { type: 'chronicle', request, ...(await engine.chronicle(chronicle, asker, question)) };
  if (question.type === 'battle')
    return { type: 'battle', request, report: await engine.battle(battles, question.before) };
  if (question.type === 'who')
    return { type: 'people', request, total: 0, people: [], ...engine.who(asker, composed(question.text)) };
  const card = engine.card(asker, question.name);
  if (!card) throw rejectionOf(engine.find(question.name) ? 'not-a-bot' : 'unknown-character');
  return { type: 'card', request, card };
}
