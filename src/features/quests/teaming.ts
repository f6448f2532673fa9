// A bot asks a person who is on the same quest to do it together.
import { z } from 'zod';
import { ticks } from '../../kernel/time.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { feelingFor } from '../../sim/bots/pilot/bot.ts';
import { errand, face, pause } from '../../sim/bots/pilot/errands/steps.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import type { ReportHandlers } from '../../sim/bots/planner/rules.ts';
import { teamOf } from '../../sim/zone/zone.ts';
import { sayAs } from '../chat/index.ts';
import { claimApproach } from '../ties/index.ts';
import { FELLOWS_WITHIN, fellowsOf } from './zone.ts';

/** However many bots share a person's quest, one asks in this time. */
const ASKS_EVERY = ticks(1200);
const LEAST_SOCIABILITY = 0.3;

export const questSharedSchema = z.strictObject({
  /** The people on this map who have lately been asked along. */
  askedAlong: z.array(z.strictObject({ person: z.number(), at: z.number() })),
});

export function inviteFellow(bot: Bot): Errand | undefined {
  const { context, pilot, shared } = bot;
  if (context.team || pilot.personality.sociability < LEAST_SOCIABILITY) return undefined;
  if (context.charactersNear(FELLOWS_WITHIN).every(({ id }) => bot.peer(id))) return undefined;
  const found = context
    .look(fellowsOf)
    .find(
      ({ fellow: { id, life } }) =>
        !bot.peer(id) &&
        life === 'alive' &&
        feelingFor(bot, id) >= 0 &&
        !shared.askedAlong.some(({ person, at }) => person === id && context.tick < at + ASKS_EVERY) &&
        !context.look((zone) => teamOf(zone, id)),
    );
  if (!found) return undefined;
  const { fellow, quest } = found;
  const recent = shared.askedAlong.filter(({ at }) => context.tick < at + ASKS_EVERY);
  shared.askedAlong = [...recent, { person: fellow.id, at: context.tick }];
  bot.tellPlanner({ type: 'fellow-found', bot: bot.self.id, person: fellow.id, quest: quest.title.en });
  return errand(`asking ${fellow.name} along`, face(fellow), pause(bot, 7, 12));
}

export const fellowReportSchema = z.strictObject({
  type: z.literal('fellow-found'),
  bot: z.number(),
  person: z.number(),
  quest: z.string(),
});

/** Only the realm knows whether the person has just been approached by another, or wants to be left alone. */
export const askFellow: NonNullable<ReportHandlers['fellow-found']> = (planner, bot, { person, quest }) => {
  const fellow = planner.realm.roster.get(person);
  if (!fellow || !claimApproach(planner.realm, bot.id, fellow)) return;
  sayAs(planner, bot, 'answer.quest.together', { name: fellow.summary.name, quest }, 'say');
  planner.command(bot, { type: 'invite', name: String(person) });
};

declare module '../../protocol/extensions.ts' {
  interface Messages {
    questTeaming: z.output<typeof fellowReportSchema>;
  }
}

declare module '../../sim/extensions.ts' {
  interface SharedFields extends z.output<typeof questSharedSchema> {}
}
