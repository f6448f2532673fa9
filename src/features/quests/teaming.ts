// A bot asks a person who is on the same quest to do it together.
import { z } from 'zod';
import { ticks } from '../../kernel/time.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { feelingFor } from '../../sim/bots/pilot/bot.ts';
import { attempt, errand, face, pause } from '../../sim/bots/pilot/errands/steps.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import { teamOf } from '../../sim/zone/zone.ts';
import { sayTo } from '../talk/index.ts';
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
  sayTo(bot, fellow, { key: 'answer.quest.together', values: { name: fellow.name, quest: quest.title.en } });
  return errand(
    `asking ${fellow.name} along`,
    face(fellow),
    pause(bot, 1, 2),
    attempt({ type: 'invite', name: String(fellow.id) }),
    pause(bot, 6, 10),
  );
}

declare module '../../sim/extensions.ts' {
  interface SharedFields extends z.output<typeof questSharedSchema> {}
}
