// What people hear who stand in the capitals' squares for half an hour.
import { loadPack } from '../../src/content/pack/load-pack.ts';
import { settingsSchema } from '../../src/content/settings.ts';
import { Engine } from '../../src/game/engine.ts';
import { ticks } from '../../src/kernel/time.ts';
import { isAmong } from '../../src/play/views/audience.ts';
import { SmallTalkFilter } from '../../src/play/views/small-talk.ts';
import type { GameEvent } from '../../src/protocol/events.ts';

type Chat = Extract<GameEvent, { type: 'CHAT' }>;

export interface Heard {
  place: string;
  /** All that is said within its hearing, and what its client is sent of that. */
  said: Chat[];
  shown: Chat[];
}

const SETTLING = ticks(180);
const LISTENING = ticks(1800);

export function listen(seed: number): Heard[] {
  const [content, settings] = [loadPack(), settingsSchema.parse({})];
  const engine = Engine.create(
    { content, settings },
    { seed, clock: Date.parse('2027-01-04T18:22Z'), bots: 1000, catalog: content.catalog },
  );
  const capitals = [...content.maps.values()].filter(({ kind }) => kind === 'capital');
  const listeners = capitals.flatMap(({ id: map, territory, spots }) => {
    const square = spots.find(({ kind }) => kind === 'square');
    if (!square) return [];
    const faction = content.factions.has(territory) ? territory : content.staging.faction;
    const heard: Heard = { place: `${map}/${square.id}`, said: [], shown: [] };
    const filter = new SmallTalkFilter(settings.bots.smallTalkPerMinute, settings.bots.repeatAfterSeconds);
    return {
      heard,
      filter,
      listener: { id: 0, faction, whereabouts: { zone: map, map, phase: 0, x: square.x, y: square.y } },
    };
  });
  while (engine.tick < SETTLING + LISTENING) {
    for (const { event, audience } of engine.step().announcements) {
      if (event.type !== 'CHAT' || engine.tick < SETTLING) continue;
      for (const { heard, filter } of listeners.filter(({ listener }) => isAmong(audience, listener))) {
        heard.said.push(event);
        if (filter.admits(event, engine.tick)) heard.shown.push(event);
      }
    }
  }
  return listeners.map(({ heard }) => heard);
}
