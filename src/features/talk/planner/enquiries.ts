// A line to nobody in particular is answered by the keenest of the bots that heard it.
import type { Meaning } from '../../../content/schema/talk.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { ReportHandlers } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Hearing } from '../state.ts';
import { address } from './address.ts';

/** A message takes a tick each way. */
const BIDDING_TICKS = 3;
/** Two may answer these. For anything else one is enough. */
const SHARED: readonly Meaning[] = ['greet', 'farewell', 'ask-wellbeing', 'ask-news', 'sell', 'buy'];

export function canvass(planner: Planner, hearing: Hearing, bots: readonly BotRecord[]): void {
  if (bots.length === 0) return;
  const { talk } = planner.state;
  const id = talk.nextId++;
  talk.enquiries.push({ id, hearing, closesAt: planner.realm.tick + BIDDING_TICKS, bids: [] });
  for (const bot of bots)
    planner.outbox.messages.push({
      type: 'canvassed',
      who: bot.id,
      ticket: null,
      enquiry: id,
      hearing: structuredClone(hearing),
    });
}

export const takeBid: NonNullable<ReportHandlers['bid']> = (
  { state },
  _bot,
  { enquiry, bot, eagerness, isInThread },
) => {
  state.talk.enquiries.find(({ id }) => id === enquiry)?.bids.push({ bot, eagerness, isInThread });
};

export function closeEnquiries(planner: Planner): void {
  const {
    state: { talk },
    realm: { tick },
  } = planner;
  for (let enquiry = talk.enquiries[0]; enquiry && enquiry.closesAt <= tick; enquiry = talk.enquiries[0]) {
    talk.enquiries.shift();
    const { hearing, bids } = enquiry;
    bids.sort((a, b) => Number(b.isInThread) - Number(a.isInThread) || b.eagerness - a.eagerness || a.bot - b.bot);
    const answers = SHARED.includes(hearing.understanding.meaning) && !bids[0]?.isInThread ? 2 : 1;
    for (const bot of bids.slice(0, answers).flatMap((bid) => planner.get(bid.bot) ?? []))
      address(planner, bot, hearing);
  }
}
