// Greetings that a bot begins by itself.
import type { Intent } from '../../../../content/schema/bots.ts';
import { YARDS_PER_TILE } from '../../../../kernel/geometry.ts';
import { ask } from '../../../../kernel/hooks.ts';
import { between, chance, pick } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import { LIKING } from '../../acquaintances.ts';
import { type Bot, concernInHand, concernOf, feelingFor, isSettled } from '../bot.ts';
import { encounterWith, metWithin, noteMeeting, noticeTiles } from './manners.ts';
import { line } from './speech.ts';

const AT_EASE: readonly Intent[] = ['social', 'leisure', 'rest'];
/** The chance, at each look around, for the most sociable of bots. */
const GREETING_ODDS = 0.4;
const LINE_ODDS = 0.35;
/** So that a crowd does not do nothing but wave. */
const REST_AFTER_GREETING = ticks(90);
const FRIEND_AGAIN_SECONDS = 1800;

function isFree(bot: Bot): boolean {
  const { pilot, context, self } = bot;
  const occupied =
    pilot.manners.encounter || context.team || self.task || self.stance !== 'peace' || self.pose === 'sleep';
  return (
    !occupied &&
    ask(bot.hooks.opponentOf, bot) === undefined &&
    isSettled(bot) &&
    concernInHand(bot)?.kind === 'routine'
  );
}

function isAtEase(bot: Bot): boolean {
  return AT_EASE.includes(bot.pilot.orders.intent) && concernOf(bot.pilot) === 'activity' && isFree(bot);
}

/** Every half minute or so, it looks for someone to greet. */
export function lookAround(bot: Bot): void {
  const { pilot, context } = bot;
  pilot.manners.looksAt = context.tick + between(pilot.random, ticks(20), ticks(40));
  if (!isFree(bot) || greetFriend(bot)) return;
  if (isAtEase(bot) && chance(pilot.random, GREETING_ODDS * pilot.personality.sociability)) greetNeighbour(bot);
}

function greetFriend(bot: Bot): boolean {
  const { pilot, context, self, settings } = bot;
  const friend = pilot.memory.find(
    (known) =>
      context.contact(known.id, noticeTiles(bot))?.faction === self.faction &&
      feelingFor(bot, known.id) >= LIKING &&
      context.tick - known.at >= ticks(settings.encounters.samePairEverySeconds) &&
      !metWithin(bot, known.id, 'greeting', FRIEND_AGAIN_SECONDS),
  );
  if (!friend) return false;
  noteMeeting(bot, { id: friend.id, kind: 'greeting', began: context.tick, gestured: context.tick });
  const words =
    settings.chatter > 0 ? line(bot.peer(friend.id) ? 'talk.friend' : 'answer.friend', { name: friend.name }) : null;
  pilot.manners.encounter = encounterWith(friend.id, 'wave', context.tick, words);
  return true;
}

/** The lower id begins, and reserves both. */
function greetNeighbour(bot: Bot): void {
  const { pilot, context, self, settings } = bot;
  const { greetingYards, greetingSeconds, samePairEverySeconds } = settings.encounters;
  const tiles = greetingYards / YARDS_PER_TILE;
  const peers = context
    .charactersNear(tiles)
    .filter(({ id, faction }) => id > self.id && faction === self.faction && context.contact(id, tiles))
    .flatMap(({ id }) => bot.peer(id) ?? [])
    .filter((peer) => isAtEase(peer) && !metWithin(bot, peer.self.id, 'greeting', samePairEverySeconds));
  const peer = pick(pilot.random, peers);
  if (!peer) return;
  const until = context.tick + ticks(greetingSeconds);
  const words = chance(pilot.random, LINE_ODDS * settings.chatter) ? line('talk.greeting') : null;
  const answerAt = context.tick + between(pilot.random, 10, 25);
  pilot.manners.encounter = { partner: peer.self.id, emote: 'wave', gestureAt: context.tick, line: words, until };
  peer.pilot.manners.encounter = {
    partner: self.id,
    emote: pick(pilot.random, ['wave', 'bow']) ?? 'bow',
    gestureAt: answerAt,
    line: null,
    until,
  };
  for (const [one, other] of [
    [bot, peer],
    [peer, bot],
  ] as const) {
    noteMeeting(one, { id: other.self.id, kind: 'greeting', began: context.tick, gestured: context.tick });
    one.pilot.manners.looksAt = until + REST_AFTER_GREETING;
  }
  peer.wake(context.tick + 1);
}
