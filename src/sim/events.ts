// Lets features hear of events.

import type { HookLists } from '../kernel/hooks.ts';
import type { Announcement, GameEvent } from '../protocol/events.ts';

/** An event that a listener causes is heard too, but not without end. */
const MOST_ROUNDS = 4;

export function hear<Owner, T extends GameEvent['type']>(
  hooks: HookLists<EventHooks<Owner>>,
  owner: Owner,
  type: T,
  event: GameEvent & { type: T },
): void {
  const listeners: readonly EventHooks<Owner>[T][] | undefined = hooks[type];
  if (listeners) for (const listener of listeners) listener(owner, event);
}

/** For each of them, and each that is added meanwhile. */
export function forEachEvent(announcements: readonly Announcement[], work: (event: GameEvent) => void): void {
  for (let round = 0, next = 0; round < MOST_ROUNDS && next < announcements.length; round++) {
    const fresh = announcements.slice(next);
    next = announcements.length;
    for (const { event } of fresh) work(event);
  }
}

/** Each is called at the end of its owner's tick, for the events of its type. */
export type EventHooks<Owner> = { [T in GameEvent['type']]: (owner: Owner, event: GameEvent & { type: T }) => void };
