import { findPlace } from '../content/content.ts';
import { quote } from '../content/pack/problems.ts';
import { MAX_MAP_SIDE } from '../content/world-map.ts';
import { parseTypedCommand } from '../game/typed-commands.ts';
import { YARDS_PER_TILE } from '../kernel/geometry.ts';
import type { Staging } from '../protocol/inputs.ts';
import { Rejection, readNumber, rejectionOf, type Words } from '../protocol/typed/words.ts';
import type { View } from '../protocol/views.ts';
import { residentCalled } from '../sim/console-line.ts';
import type { Inspection } from '../sim/engine/api.ts';
import type { ConsoleHost } from './host.ts';
import type { ConsoleAction, ConsoleLine } from './line.ts';

const LAST_TILE = MAX_MAP_SIDE - 1;
const MOST_ITEMS = 1_000_000;
const LAST_PHASE = 1_000_000;
const LONGEST_PASSAGE_TICKS = 4;

type Stager = (host: ConsoleHost) => Staging;

function inspect(host: ConsoleHost, who: string): Inspection {
  const inspection = host.realm.engine.inspect(residentCalled(host, who).id);
  if (!inspection) throw rejectionOf('unknown-character');
  return inspection;
}

/** Waits for someone who is between maps to arrive. */
async function viewOf({ realm }: ConsoleHost, id: number): Promise<View> {
  for (let waited = 0; waited <= LONGEST_PASSAGE_TICKS && realm.engine.find(id)?.online; waited++) {
    const view = realm.engine.view(id);
    if (view) return view;
    await realm.nextTick();
  }
  throw rejectionOf('offline');
}

function staging(
  keywords: string,
  operands: string,
  summary: string,
  readStager: (words: Words) => Stager,
): ConsoleLine {
  return {
    keywords,
    usage: `${keywords} WHO ${operands}`.trim(),
    summary,
    read(words: Words): ConsoleAction {
      const who = words.next('WHO');
      const stager = readStager(words);
      return (host) => host.realm.demand({ type: 'stage', who: residentCalled(host, who).id, staging: stager(host) });
    },
  };
}

function always(change: Staging): Stager {
  return () => change;
}

function readDestination(words: Words): Stager {
  if (words.accept('near')) {
    const other = words.next('WHO');
    const yards = readNumber('YARDS', words.next('YARDS'), 0, MAX_MAP_SIDE * YARDS_PER_TILE);
    return (host) => {
      const { map, x, y } = inspect(host, other);
      return { type: 'place', map, x: Math.round(x + yards / YARDS_PER_TILE), y };
    };
  }
  const id = words.id('PLACE');
  const tile = words.done ? null : { x: words.integer('X', 0, LAST_TILE), y: words.integer('Y', 0, LAST_TILE) };
  return ({ realm }) => {
    const place = findPlace(realm.engine.content.maps, id);
    if (!place) throw new Rejection('unknown-place', `There is no place ${quote(id)}.`);
    const { map } = place;
    const { x, y } = tile ?? place;
    if (x < map.width && y < map.height) return { type: 'place', map: map.id, x, y };
    throw new Rejection('out-of-range', `X Y: must lie on the map, which is ${map.width} by ${map.height} tiles`);
  };
}

function presence(type: 'login' | 'logout', summary: string): ConsoleLine {
  return {
    keywords: type,
    usage: `${type} WHO`,
    summary,
    read(words: Words): ConsoleAction {
      const who = words.next('WHO');
      return (host) => host.realm.demand({ type, who: residentCalled(host, who).id });
    },
  };
}

export const STAGING: readonly ConsoleLine[] = [
  staging(
    'place',
    'PLACE | MAP X Y | near WHO YARDS',
    'Moves someone to the nearest tile where one can stand. "near" means due east.',
    readDestination,
  ),
  staging('give', 'ITEM COUNT', 'Puts items in a bag.', (words) =>
    always({ type: 'give', item: words.id('ITEM'), count: words.integer('COUNT', 1, MOST_ITEMS) }),
  ),
  staging('kill', '', 'Kills someone.', () => always({ type: 'kill' })),
  staging('revive', '', 'Brings someone back to life.', () => always({ type: 'revive' })),
  staging('phase', 'N', 'Moves someone to a phase. Only those in the same phase see each other.', (words) =>
    always({ type: 'phase', phase: words.integer('N', 0, LAST_PHASE) }),
  ),
  presence('logout', 'Takes someone out of the world at once, even from a fight.'),
  presence('login', 'Brings someone back into the world.'),
  {
    keywords: 'as',
    usage: 'as WHO /COMMAND',
    summary: 'Sends a player\'s command. "help /" lists them.',
    read(words, plugins): ConsoleAction {
      const who = words.next('WHO');
      const resolve = parseTypedCommand(words.rest('/COMMAND'), plugins);
      return async (host) => {
        const { realm } = host;
        const { id } = residentCalled(host, who);
        const view = await viewOf(host, id);
        return realm.demand({ type: 'command', who: id, command: resolve({ content: realm.engine.content, view }) });
      };
    },
  },
  {
    keywords: 'inspect',
    usage: 'inspect WHO',
    summary: "Shows someone's place, health, belongings and intent.",
    read(words: Words): ConsoleAction {
      const who = words.next('WHO');
      return (host) => inspect(host, who);
    },
  },
];
