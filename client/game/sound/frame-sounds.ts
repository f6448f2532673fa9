// What the player hears of a frame.
import { clamp, distance, type Point } from '../../../src/kernel/geometry.ts';
import type { Cue, GameEvent } from '../../../src/protocol/events.ts';
import type { CharacterView } from '../../../src/protocol/views.ts';
import type { SoundName } from './sounds.ts';

/** `news` is told to the player, `own` is their fight, and `passing` is anyone else's. */
export type Rank = 'news' | 'own' | 'passing';

export interface Heard {
  name: SoundName;
  rank: Rank;
  volume: number;
  pan: number;
}

export type Listener = Pick<CharacterView, 'id' | 'name' | 'x' | 'y'>;

const EARSHOT_TILES = 14;
const PASSING_VOLUME = 0.4;

function direct(name: SoundName, rank: Rank = 'news'): Heard {
  return { name, rank, volume: 1, pan: 0 };
}

function overheard(name: SoundName, place: Point | undefined, me: Listener): Heard | null {
  const nearness = place ? 1 - distance(me, place) / EARSHOT_TILES : 0;
  if (!place || nearness <= 0) return null;
  const rightward = place.x - me.x - (place.y - me.y);
  return { name, rank: 'passing', volume: PASSING_VOLUME * nearness, pan: clamp(rightward / EARSHOT_TILES, -0.8, 0.8) };
}

function ofCue(cue: Cue, me: Listener, places: ReadonlyMap<number, Point>): Heard | null {
  if (cue.type === 'damage') return cue.target === me.id && cue.amount > 0 ? direct('hurt', 'own') : null;
  if (cue.type === 'level-up') return cue.source === me.id ? direct('level-up') : null;
  if (cue.type !== 'strike') return null;
  const isOwn = cue.source === me.id || cue.target === me.id;
  return isOwn ? direct(cue.visual, 'own') : overheard(cue.visual, places.get(cue.source), me);
}

function ofEvent(event: GameEvent, me: Listener, atCastle: boolean): Heard | null {
  const ifOwn = (name: SoundName): Heard | null => (event.actor === me.name ? direct(name) : null);
  switch (event.type) {
    case 'LOOT':
      return ifOwn(event.items.length > 0 ? 'goods' : 'coins');
    case 'BOUGHT':
    case 'SOLD':
    case 'REPAIRED':
    case 'BOUNTY_PAID':
    case 'BARTER_DONE':
      return ifOwn('coins');
    case 'GATHERED':
    case 'CRAFTED':
    case 'FISHED':
    case 'BOUNTY_TAKEN':
      return ifOwn('goods');
    case 'BOUNTY_MET':
      return ifOwn('achievement');
    case 'BOSS_KILLED':
      return direct('achievement');
    case 'DEATH':
      return ifOwn('death');
    case 'CHAT':
      return event.channel === 'whisper' && event.actor !== me.name ? direct('whisper') : null;
    case 'INVITE_SENT':
    case 'GUILD_INVITED':
    case 'GUILD_APPLIED':
    case 'DUEL_OFFERED':
    case 'BARTER_ASKED':
      return event.target === me.name ? direct('invitation') : null;
    case 'QUEUE_OFFER':
      return direct('invitation');
    case 'SIEGE_STATE':
      return event.state === 'Start' ? direct('horn') : null;
    case 'CROWN_CAPTURED':
    case 'SIEGE_ENDED':
      return atCastle ? direct('horn') : null;
    case 'GATE_MOVED':
      return atCastle ? direct('gate') : null;
    case 'STRUCTURE_DESTROYED':
      return atCastle ? direct('collapse') : null;
    case 'MACHINE_FIRED':
      return event.actor === me.name ? direct('catapult', 'own') : overheard('catapult', event, me);
    default:
      return null;
  }
}

/** The loudest first, and news before blows. */
export function heardIn(
  { cues, events }: { cues: readonly Cue[]; events: readonly GameEvent[] },
  me: Listener,
  places: ReadonlyMap<number, Point>,
  atCastle: boolean,
): Heard[] {
  return [...events.map((event) => ofEvent(event, me, atCastle)), ...cues.map((cue) => ofCue(cue, me, places))]
    .filter((heard) => heard !== null)
    .sort((a, b) => b.volume - a.volume);
}
