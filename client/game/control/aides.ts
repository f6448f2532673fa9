import type { Bounty } from '../../../src/features/bounties/protocol.ts';
import { isMet } from '../../../src/features/bounties/rules.ts';
import type { Send } from '../session/connection.ts';
import { dealingNews } from '../world/dealing-news.ts';
import type { World } from '../world/world.ts';
import type { Controls } from '../game.ts';
import { toBoard, toQuarry } from '../features/travel/search.ts';
import { Guide } from '../hints/hints.ts';
import { Trip } from '../features/travel/trip.ts';

/** What acts for the player, on top of the controls. */
export interface Aides {
  trip: Trip;
  guide: Guide;
  /** For questions, whose replies are not for the journal. */
  ask: Send;
  /** Leads to where a bounty is done, or once it is met, to a board. */
  pursue: (bounty: Bounty) => void;
}

/** The realm refuses an ignored character's invitations. Duels and trades are the zone's, which has no such list. */
function turnAwayIgnored({ self, contacts }: World, send: Send): void {
  const { challenge, barter } = self.value;
  const { ignored } = contacts.value;
  if (challenge && ignored.includes(challenge.name))
    void send({ type: 'command', command: { type: 'decline', offer: 'duel' } });
  if (barter?.stage === 'asked' && ignored.includes(barter.name))
    void send({ type: 'command', command: { type: 'barter-cancel' } });
}

/** They follow the world's frames for as long as it lasts. */
export function aidesFor(
  world: World,
  send: Send,
  { orders, legs, journal, windows, dealings, combat }: Controls,
): Aides {
  const trip = new Trip(world, orders, legs, journal);
  const guide = new Guide(world, windows);
  world.onFrame(({ events, self, boards }, newMap) => {
    const { name } = world.me.value;
    trip.advance(newMap);
    guide.advance(events);
    if (self || boards?.contacts) turnAwayIgnored(world, send);
    for (const event of events) {
      const line = dealingNews(world, event, name);
      if (line) journal.write(line);
      if (event.type === 'CHAT' && event.channel === 'whisper' && event.actor === name) journal.markRead('whispers');
    }
  });
  const pursue = (bounty: Bounty): void => {
    if (isMet(bounty)) trip.start(toBoard(world, dealings));
    else if (bounty.kind === 'dungeon') windows.open('dungeons');
    else trip.start(toQuarry(world, { dealings, combat }, bounty));
  };
  return { trip, guide, ask: send, pursue };
}
