import type { Content } from '../../content/content.ts';
import type { Settings } from '../../content/settings.ts';
import type { WorldMap } from '../../content/world-map.ts';
import type { HookLists } from '../../kernel/hooks.ts';
import { ask } from '../../kernel/hooks.ts';
import type { Navigator } from '../../nav/navigator.ts';
import { type Body, type Character, summaryOf } from '../../protocol/bodies.ts';
import type { Audience, Cue, GameEvent } from '../../protocol/events.ts';
import type { Outbox } from '../../protocol/messages.ts';
import type { ZoneTools } from '../../protocol/zone-tools.ts';
import { EARSHOT } from '../../rules/ranges.ts';
import type { ZoneParts } from '../extensions.ts';
import type { Bodies } from './bodies/bodies.ts';
import type { Fixtures } from './bodies/fixtures.ts';
import type { Team, ZoneHooks } from './hooks.ts';
import type { ZoneRules } from './rules.ts';
import type { ZoneState } from './state.ts';
import type { Notice } from './views/notices.ts';

/** One running map. It knows nothing of other zones or of the realm, and reaches them only through its outbox. */
export interface Zone extends ZoneParts {
  readonly content: Content;
  readonly settings: Settings;
  readonly rules: ZoneRules;
  /** The rules' hooks, at hand. */
  readonly hooks: HookLists<ZoneHooks>;
  /** What monsters' behaviours and mechanics work with. */
  readonly tools: ZoneTools;
  /** As it is now, with any barriers in it. */
  map: WorldMap;
  navigator: Navigator;
  readonly fixtures: Fixtures;
  readonly state: ZoneState;
  readonly bodies: Bodies;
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

export function teamOf(zone: Zone, character: number): Team | undefined {
  return ask(zone.hooks.teamOf, zone, character);
}
