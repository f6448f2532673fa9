// Things that bots do together. One begins, and those beside it join in.

import type { Point } from '../../kernel/geometry.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { assume, errand, face, gesture, pause, say, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../sim/bots/pilot/errands/walking.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand, Step } from '../../sim/bots/pilot/state.ts';
import { drawIn, isIdleInCompany } from '../talk/index.ts';

const JOINS_WITHIN = 4;
const MOST_JOINING = 4;
const DUEL_SEEN_WITHIN = 12;

function companyOf(bot: Bot): Bot[] {
  const near = bot.context.charactersNear(JOINS_WITHIN).filter(({ faction }) => faction === bot.self.faction);
  return near
    .flatMap(({ id }) => bot.peer(id) ?? [])
    .filter((peer) => peer.pilot.orders.intent === 'social' && isIdleInCompany(peer))
    .slice(0, MOST_JOINING);
}

export function toast(bot: Bot): Errand | null {
  const company = companyOf(bot);
  if (company.length === 0) return null;
  for (const peer of company)
    drawIn(
      peer,
      errand(
        `drinking with ${bot.self.name}`,
        face(bot.self),
        pause(peer, 2, 3),
        gesture('cheer'),
        say(line('chat.cheers'), 0.6),
        pause(peer, 4, 8),
      ),
    );
  return errand(
    'proposing a toast',
    assume('stand'),
    say(line('chat.toast'), 2),
    pause(bot, 2, 2),
    gesture('cheer'),
    pause(bot, 4, 8),
  );
}

/** All begin and end on the same beat. */
export function roundDance(bot: Bot): Errand | null {
  const company = companyOf(bot);
  if (company.length === 0) return null;
  const length = pause(bot, 15, 30);
  const steps = (toward: Point): Step[] => [
    face(toward),
    pause(bot, 2, 2),
    assume('dance'),
    { ...length },
    assume('stand'),
    gesture('bow'),
  ];
  for (const peer of company)
    drawIn(peer, errand(`dancing in step with ${bot.self.name}`, { type: 'wait', ticks: 1 }, ...steps(bot.self)));
  return errand(
    'leading a dance',
    { type: 'wait', ticks: 2 },
    say(line('chat.dance'), 1),
    ...steps(company[0]?.self ?? bot.self),
  );
}

export function watchDuel(bot: Bot): Errand | null {
  const duellist = bot.context.charactersNear(DUEL_SEEN_WITHIN).find(({ duel }) => duel?.stage === 'on');
  if (!duellist) return null;
  return errand(
    `watching ${duellist.name}'s duel`,
    walkTo(roomNear(bot, duellist, 5)),
    face(duellist),
    pause(bot, 1, 3),
    say(line('chat.onlooker', { name: duellist.name }), 0.6),
    gesture('cheer'),
    pause(bot, 5, 10),
  );
}
