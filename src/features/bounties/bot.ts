// Bots take bounties for what they are about to do anyway.

import { z } from 'zod';
import { nearest, within } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { SERVICE_RANGE } from '../../rules/ranges.ts';
import { goalOf } from '../../sim/bots/orders.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { attempt, errand, face, pause, say, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../sim/bots/pilot/errands/walking.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import { flyIfFar } from '../flight/index.ts';
import { type Bounty, MOST_BOUNTIES } from './protocol.ts';
import { isMet, offersAt } from './rules.ts';

const VISITS_EVERY = ticks(900);
const LOOKS_EVERY = ticks(60);
const WORTH_THE_WALK = 60;
const KIND_FOR: Partial<Record<string, Bounty['kind']>> = {
  adventure: 'kill',
  profession: 'gather',
  instance: 'dungeon',
};

/** A walk to a board, if that owes it something or has work of its kind. */
export function visitBoard(bot: Bot): Errand | undefined {
  const { context, self, pilot } = bot;
  if (context.tick < pilot.boardAt) return undefined;
  pilot.boardAt = context.tick + LOOKS_EVERY;
  const board = nearest(
    self,
    context.fixtures.townsfolk.filter(({ npc }) => npc.board),
  );
  if (!board || !within(self, board, WORTH_THE_WALK)) return undefined;
  const goal = goalOf(pilot.orders);
  const suits = ({ kind, map }: Readonly<Bounty>): boolean => kind === KIND_FOR[goal.intent] && map === goal.place;
  const met = self.bounties.filter(isMet);
  const open = self.bounties.filter((bounty) => !isMet(bounty));
  const fresh = offersAt(context.content, context.map, self).filter(
    (offer) => suits(offer) && !open.some(({ id }) => id === offer.id),
  );
  if (met.length === 0 && (fresh.length === 0 || open.some(suits))) return undefined;
  const stale = open
    .filter((bounty) => !suits(bounty))
    .slice(0, Math.max(0, open.length + fresh.length - MOST_BOUNTIES));
  const deeds = [
    ...met.map(({ id }) => attempt({ type: 'bounty-claim', bounty: id })),
    ...stale.map(({ id }) => attempt({ type: 'bounty-drop', bounty: id })),
    ...fresh.map(({ id }) => attempt({ type: 'bounty-take', bounty: id })),
  ];
  pilot.boardAt = context.tick + VISITS_EVERY;
  pilot.unsorted = true;
  const stand = roomNear(bot, board, SERVICE_RANGE - 1.5);
  return errand(
    'reading the bounty board',
    ...flyIfFar(bot, stand),
    walkTo(stand),
    face(board),
    pause(bot, 2, 5),
    ...deeds,
    say(line('talk.bounty'), 0.1),
  );
}

/** The spots where it has monsters left to slay. */
export function wantedAt({ self }: Bot, spot: string): boolean {
  return self.bounties.some((bounty) => bounty.spot === spot && bounty.map === self.map && !isMet(bounty));
}

export const bountyPilotSchema = z.strictObject({
  /** When it next thinks of the bounty board. */
  boardAt: z.number(),
});

declare module '../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof bountyPilotSchema> {}
}
