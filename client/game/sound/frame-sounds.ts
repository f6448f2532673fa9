// What the player hears of a frame.
import { clamp, distance, type Point } from '../../../src/kernel/geometry.ts';
import type { Cue, GameEvent } from '../../../src/protocol/events.ts';
import type { CharacterView } from '../../../src/protocol/views.ts';
import { SOUNDS } from './sounds.ts';
import type { Sound } from './synth.ts';

/** `news` is told to the player, `own` is their fight, and `passing` is anyone else's. */
export type Rank = 'news' | 'own' | 'passing';

export interface SoundCue {
  sound: Sound;
  rank: Rank;
  volume: number;
  pan: number;
}

export type Listener = Pick<CharacterView, 'id' | 'name' | 'x' | 'y'>;

const EARSHOT_TILES = 14;
const PASSING_VOLUME = 0.4;

export function direct(sound: Sound, rank: Rank = 'news'): SoundCue {
  return { sound, rank, volume: 1, pan: 0 };
}

export function overheard(sound: Sound, place: Point | undefined, me: Listener): SoundCue | null {
  const nearness = place ? 1 - distance(me, place) / EARSHOT_TILES : 0;
  if (!place || nearness <= 0) return null;
  const rightward = place.x - me.x - (place.y - me.y);
  return {
    sound,
    rank: 'passing',
    volume: PASSING_VOLUME * nearness,
    pan: clamp(rightward / EARSHOT_TILES, -0.8, 0.8),
  };
}

function ofCue(cue: Cue, me: Listener, places: ReadonlyMap<number, Point>): SoundCue | null {
  if (cue.type === 'damage') return cue.target === me.id && cue.amount > 0 ? direct(SOUNDS.hurt, 'own') : null;
  if (cue.type === 'level-up') return cue.source === me.id ? direct(SOUNDS['level-up']) : null;
  if (cue.type !== 'strike') return null;
  const isOwn = cue.source === me.id || cue.target === me.id;
  return isOwn ? direct(SOUNDS[cue.visual], 'own') : overheard(SOUNDS[cue.visual], places.get(cue.source), me);
}

function ofEvent(event: GameEvent, me: Listener): SoundCue | null {
  if (event.actor !== me.name) return null;
  switch (event.type) {
    case 'LOOT':
      return direct(event.items.length > 0 ? SOUNDS.goods : SOUNDS.coins);
    case 'BOUGHT':
    case 'SOLD':
    case 'REPAIRED':
      return direct(SOUNDS.coins);
    case 'DEATH':
      return direct(SOUNDS.death);
    default:
      return null;
  }
}

/** The loudest first, and news before blows. */
export function soundsIn(
  { cues, events }: { cues: readonly Cue[]; events: readonly GameEvent[] },
  me: Listener,
  places: ReadonlyMap<number, Point>,
  ofFeatures: (event: GameEvent) => SoundCue | null,
): SoundCue[] {
  return [
    ...events.map((event) => ofFeatures(event) ?? ofEvent(event, me)),
    ...cues.map((cue) => ofCue(cue, me, places)),
  ]
    .filter((soundCue) => soundCue !== null)
    .sort((a, b) => b.volume - a.volume);
}
