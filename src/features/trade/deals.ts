import type { LineKey } from '../../content/line-keys.ts';
import type { Command } from '../../protocol/commands.ts';
import { holdsItems, isNothing } from '../../rules/goods.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { sayTo } from '../talk/index.ts';
import type { Deal } from './haggling.ts';
import type { BarterView } from './protocol.ts';

/** Lays out both sides of an agreed deal. The person still has to agree to them. */
export function carryOutDeal(bot: Bot, deal: Deal, barter: BarterView): void {
  const { context, self, pilot } = bot;
  const onBehalf = (command: Command): void =>
    bot.tellPlanner({ type: 'on-behalf', bot: self.id, person: deal.person, command });
  if (barter.stage !== 'open') {
    pilot.offeredIn = 0;
    onBehalf({ type: 'barter', target: self.id });
    return;
  }
  const [goods, zen] = [
    { zen: 0, items: [{ item: deal.item, count: deal.count }] },
    { zen: deal.price * deal.count, items: [] },
  ];
  const [own, theirs] = deal.side === 'sell' ? [goods, zen] : [zen, goods];
  const person = { id: deal.person, name: barter.name };
  const callOff = (key: LineKey): void => {
    pilot.deal = null;
    context.send({ type: 'barter-cancel' });
    sayTo(bot, person, { key, values: {} });
  };
  if (isNothing(barter.offer)) {
    const isLaidOut = !context.send({ type: 'barter-offer', ...own });
    if (isLaidOut && isNothing(barter.theirOffer)) onBehalf({ type: 'barter-offer', ...theirs });
    if (isLaidOut) sayTo(bot, person, { key: 'answer.yes.confirm', values: {} });
    else callOff('answer.no.deal');
  } else if (barter.theyAgreed) {
    const isKept = barter.theirOffer.zen >= theirs.zen && holdsItems(barter.theirOffer.items, theirs);
    if (!isKept || context.send({ type: 'barter-agree', round: barter.round })) callOff('answer.no.mismatch');
  }
}
