import type { Content } from '../../content/content.ts';
import type { Siege } from '../../content/schema/siege.ts';
import type { Settings } from '../../content/settings.ts';
import type { WorldMap } from '../../content/world-map.ts';
import type { Navigator } from '../../nav/navigator.ts';
import { type Body, type Character, summaryOf } from '../../protocol/bodies.ts';
import type { Audience, Cue, GameEvent } from '../../protocol/events.ts';
import type { Outbox } from '../../protocol/messages.ts';
import type { BossMechanic, NpcBehaviour, Plugin, PluginCommand, ZoneTools } from '../../plugins/api.ts';
import { EARSHOT } from '../../rules/ranges.ts';
import type { Bodies } from './bodies/bodies.ts';
import type { Fixtures } from './bodies/fixtures.ts';
import type { Notice } from './views/notices.ts';
import type { PartyCardIndex } from '../../features/parties/zone/card-index.ts';
import type { CastleState, ZoneState } from './state.ts';

export interface Castle {
  readonly siege: Siege;
  readonly state: CastleState;
  /** Whether a structure has fallen in this tick, so that the terrain is out of date. */
  shaken: boolean;
}

/** What content and players name, from the built-in plug-in and the realm's own. */
export interface Rulebook {
  readonly plugins: readonly Plugin[];
  readonly commands: ReadonlyMap<string, PluginCommand>;
  readonly behaviours: ReadonlyMap<string, NpcBehaviour>;
  readonly mechanics: ReadonlyMap<string, BossMechanic>;
}

/** One running map. It knows nothing of other zones or of the realm, and reaches them only through its outbox. */
export interface Zone {
  readonly content: Content;
  readonly settings: Settings;
  readonly rulebook: Rulebook;
  /** The zone as the rulebook's entries are given it. */
  readonly tools: ZoneTools;
  /** As it is now, with its closed gates. */
  map: WorldMap;
  navigator: Navigator;
  readonly castle: Castle | null;
  readonly fixtures: Fixtures;
  readonly state: ZoneState;
  readonly bodies: Bodies;
  readonly parties: PartyCardIndex;
  // The rest lasts one tick.
  tick: number;
  /** Tiles that searches may still look at. */
  pathBudget: number;
  outbox: Outbox;
  cues: Cue[];
  notices: Notice[];
}

export function announce(zone: Zone, event: GameEvent, audience: Audience): void {
  zone.outbox.announcements.push({ event, audience });
}

/** Announces something to one character alone. */
export function tell(zone: Zone, character: Character, event: GameEvent): void {
  announce(zone, event, { kind: 'characters', ids: [character.id] });
}

export function tellMap(zone: Zone, event: GameEvent): void {
  announce(zone, event, { kind: 'zone', zone: zone.state.id });
}

export function earshotOf(zone: Zone, { phase, x, y }: Body): Audience {
  return { kind: 'near', zone: zone.state.id, phase, x, y, tiles: EARSHOT };
}

/** Lets the realm know of a change to a character's summary. */
export function reportChange(zone: Zone, character: Character): void {
  zone.outbox.messages.push({ type: 'summary', summary: summaryOf(character) });
}
