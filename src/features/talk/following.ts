// A character keeps up with another, so that being led takes no steering.

import { within } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { travelGraphOf } from '../../nav/travel-graph.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { CommandOf, CommandType } from '../../protocol/commands.ts';
import { standDown } from '../../rules/condition.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../rules/ranges.ts';
import type { CheckResult, Rule } from '../../sim/zone/commands/check.ts';
import { unableToAct } from '../../sim/zone/commands/check.ts';
import { seenBy } from '../../sim/zone/movement/sight.ts';
import { closeIn, headFor } from '../../sim/zone/movement/walking.ts';
import type { Zone } from '../../sim/zone/zone.ts';

type Following = NonNullable<Character['follows']>;

/** The answer takes a few ticks, and a second request would bring it back. */
const ASKS_EVERY = ticks(1);
const KEEPS_WITHIN = 2;
const LOOKS_EVERY = ticks(0.4);
/** Long enough to walk to the portal that the leader has taken, or to wait for the next ferry. */
const PATIENCE = ticks(120);

export const follow: Rule<'follow'> = (zone, actor, { target }) => {
  const leader = seenBy(zone, actor, target);
  if (leader?.kind !== 'character') return 'no-target';
  if (leader === actor) return 'yourself';
  return (
    unableToAct(actor) ??
    (() => {
      standDown(actor);
      actor.follows = sighting(zone, leader);
    })
  );
};

function sighting({ tick }: Zone, { id, map, x, y }: Readonly<Character>): Following {
  return { leader: id, map, x, y, until: tick + PATIENCE, asksAt: tick };
}

/** Has a command that steers the character end its following. */
export function steering<T extends CommandType>(
  type: T,
): (zone: Zone, actor: Character, command: CommandOf<T>) => CheckResult | undefined {
  return (zone, actor, command) => {
    const rule: Rule<T> | undefined = actor.follows ? zone.rules.commands[type] : undefined;
    const result = rule?.(zone, actor, command);
    if (typeof result !== 'function') return result;
    return () => {
      actor.follows = null;
      result();
    };
  };
}

export function keepFollowing(zone: Zone, character: Character, follows: Following): void {
  if (character.life !== 'alive' || zone.tick >= follows.until) {
    character.follows = null;
    return;
  }
  zone.bodies.wake(character, zone.tick + LOOKS_EVERY);
  if (character.ride || character.task) return;
  const leader = seenBy(zone, character, follows.leader);
  if (leader?.kind === 'character' && !leader.ride) {
    character.follows = sighting(zone, leader);
    if (character.stance === 'peace') closeIn(zone, character, leader, KEEPS_WITHIN);
  } else if (follows.map === character.map) goAfter(zone, character, follows, zone.bodies.character(follows.leader));
}

/** By the portal or ferry that the leader was last seen at. It pays for neither. */
function goAfter(zone: Zone, character: Character, lastSeen: Following, leader: Character | undefined): void {
  const ways = travelGraphOf(zone.content)
    .departures(zone.map.id)
    .filter(({ link }) => link.kind !== 'taxi');
  const way =
    leader && !leader.ride ? undefined : ways.find(({ from }) => within(lastSeen, from.stop, SERVICE_RANGE + 2));
  if (!way || !within(character, way.from.stop, TOUCH_RANGE)) headFor(zone, character, way?.from.stop ?? lastSeen);
  else if (zone.tick >= lastSeen.asksAt) {
    lastSeen.asksAt = zone.tick + ASKS_EVERY;
    zone.outbox.messages.push({
      type: 'command',
      who: character.id,
      command: { type: 'travel', link: way.link.id, price: 0 },
      ticket: null,
    });
  }
}
